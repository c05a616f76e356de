#include "model/json/non_finite.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <limits>

namespace tilescope {
namespace {

bool overflows(std::string_view number) {
    const std::size_t exponent = number.find('e');
    const bool isTiny = exponent != std::string_view::npos && number.substr(exponent + 1).starts_with('-');
    double value = 0;
    return !isTiny &&
           std::from_chars(number.data(), number.data() + number.size(), value).ec == std::errc::result_out_of_range;
}

} // namespace

void NonFiniteDisguise::endWord() {
    const std::size_t sign = word_.starts_with('-') ? 1 : 0;
    const bool isNumber = word_.size() > sign && std::isdigit(static_cast<unsigned char>(word_[sign])) != 0;
    if (isNumber)
        std::ranges::replace(word_, 'E', 'e');
    if (word_ == "NaN")
        word_ = "0E0";
    else if (std::string_view(word_).substr(sign) == "Infinity" || (isNumber && overflows(word_)))
        word_.replace(sign, std::string::npos, "1E" + std::string(word_.size() - sign - 2, '0'));
    ready_ += word_;
    word_.clear();
}

void NonFiniteDisguise::take(char letter) {
    if (!inString_ &&
        (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '+' || letter == '.')) {
        word_ += letter;
        return;
    }
    endWord();
    ready_ += letter;
    inString_ = inString_ != (letter == '"' && !escaped_);
    escaped_ = inString_ && letter == '\\' && !escaped_;
}

std::size_t NonFiniteDisguise::read(std::span<char> buffer) {
    for (std::size_t count = 1; ready_.empty() && count > 0;) {
        count = source_.read(buffer);
        for (const char letter : buffer.first(count))
            take(letter);
        if (count == 0)
            endWord();
    }
    const std::size_t count = ready_.copy(buffer.data(), buffer.size());
    ready_.erase(0, count);
    return count;
}

std::optional<double> NonFiniteDisguise::undo(double value, std::string_view text) {
    if (text.find('E') == std::string_view::npos)
        return std::nullopt;
    return value == 0 ? std::numeric_limits<double>::quiet_NaN() : value * std::numeric_limits<double>::infinity();
}

} // namespace tilescope
