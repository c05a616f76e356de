#include "model/game/vocabulary.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <algorithm>

namespace tilescope {

Wording::Wording(std::string_view name) {
    const auto isIn = [](char letter, char first, char last) { return letter >= first && letter <= last; };
    std::vector<std::string> parts(1);
    for (char last = ' '; const char letter : name) {
        if (letter == '\'')
            continue;
        const bool isLetter = isIn(letter, 'a', 'z') || isIn(letter, 'A', 'Z');
        if (!parts.back().empty() && (!isLetter || (isIn(letter, 'A', 'Z') && isIn(last, 'a', 'z'))))
            parts.emplace_back();
        if (isLetter)
            parts.back() += letter;
        last = letter;
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        words_.push_back(lowercase(parts[index]));
        if (index > 0)
            words_.push_back(lowercase(parts[index - 1] + parts[index]));
    }
}

bool Wording::has(std::string_view words) const {
    return std::ranges::any_of(words_, [&](std::string_view word) {
        return !word.empty() && (hasWord(words, word) || (word.size() > 2 && word.ends_with('s') &&
                                                          hasWord(words, word.substr(0, word.size() - 1))));
    });
}

} // namespace tilescope
