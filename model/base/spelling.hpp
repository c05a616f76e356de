#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tilescope {

/// The choice that the fewest added, dropped or changed letters turn `word` into. Letter case does not count, and a tie
/// goes to the earlier one. There must be a choice.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> choices);

/// How a message about an unknown word ends: `the nearest is "b", and the choices are a, b`.
std::string adviceOn(std::string_view word, std::span<const std::string_view> choices);

} // namespace tilescope
