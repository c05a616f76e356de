#pragma once

#include <optional>
#include <random>
#include <string>

namespace tilescope::fuzz {

/// Changes one value of a JSON or XML text and keeps its syntax, which changes to bytes rarely manage. Nothing for any
/// other text.
std::optional<std::string> withValueChanged(std::string text, std::mt19937& random);

/// A JSON text with most entries of its lists left out. Now and then LDtk's definitions stay, since all else refers to
/// them.
std::string abridged(const std::string& json, std::mt19937& random);

} // namespace tilescope::fuzz
