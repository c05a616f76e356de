#include "model/base/spelling.hpp"

#include "model/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>
#include <vector>

namespace tilescope {
namespace {

/// Levenshtein's distance, a row at a time.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t changed = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({changed, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> choices) {
    assert(!choices.empty());
    return *std::ranges::min_element(
        choices, {}, [typed = folded(word)](std::string_view choice) { return editDistance(typed, folded(choice)); });
}

std::string adviceOn(std::string_view word, std::span<const std::string_view> choices) {
    return fmt::format("the nearest is \"{}\", and the choices are {}", nearestWord(word, choices),
                       fmt::join(choices, ", "));
}

} // namespace tilescope
