#include "model/scene/shell_word.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace tilescope {

using platform::Shell;

std::string shellWord(std::string_view word, Shell shell) {
    const std::string_view signs = shell == Shell::Posix ? "_-./=,:+@" : "_-./=:+\\";
    const auto plain = [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || signs.find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, plain))
        return std::string(word);
    // PowerShell also ends a string at the typographic quotes.
    constexpr std::array<std::string_view, 5> quotes{"'", "‘", "’", "‚", "‛"};
    std::string quoted = "'";
    for (; !word.empty(); word.remove_prefix(1)) {
        if (shell == Shell::Posix && word.front() == '\'')
            quoted += "'\\'";
        for (const std::string_view quote : quotes)
            if (shell == Shell::PowerShell && word.starts_with(quote))
                quoted += quote;
        quoted += word.front();
    }
    return quoted + "'";
}

std::string shellOption(std::string_view name, std::string_view value, Shell shell) {
    return shell == Shell::Posix ? fmt::format("{}={}", name, shellWord(value, shell))
                                 : shellWord(fmt::format("{}={}", name, value), shell);
}

} // namespace tilescope
