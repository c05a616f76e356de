#include "model/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tilescope {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto blank = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    while (!text.empty() && blank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && blank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

bool hasWord(std::string_view words, std::string_view word) {
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1))
        if (const std::size_t end = at + word.size();
            (at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    return false;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < parts.size(); ++i)
        result.append(i == 0 ? "" : separator).append(parts[i]);
    return result;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

std::optional<double> parseNumber(std::string_view text) {
    const auto number = parseWhole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::vector<double>> parseNumbers(std::string_view text, std::size_t count) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ',')) {
        const auto number = parseNumber(part);
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

std::string brief(double number) {
    return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0); // adding zero turns -0 into 0
}

std::string pointText(glm::dvec2 point) {
    return fmt::format("{},{}", brief(point.x), brief(point.y));
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
    if (count == 1)
        return fmt::format("1 {}", singular);
    return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string inQuotes(std::string_view text) {
    return fmt::format("\"{}\"", text);
}

std::string sizeText(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    if (bytes < 1024)
        return fmt::format("{} B", bytes);
    return bytes < 1 << 20 ? fmt::format("{:.1f} KiB", size / 1024) : fmt::format("{:.1f} MiB", size / (1 << 20));
}

bool matchesWildcards(std::string_view pattern, std::string_view text) {
    std::size_t at = 0;
    // Where the pattern goes on after its last star so far, and where the text that it tried for that begins.
    std::optional<std::pair<std::size_t, std::size_t>> retry;
    for (std::size_t read = 0; read < text.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            retry = {++at, read};
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == text[read])) {
            ++at;
            ++read;
        } else if (retry) {
            at = retry->first;
            read = ++retry->second;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

} // namespace tilescope
