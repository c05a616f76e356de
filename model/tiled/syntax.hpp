#pragma once

#include "model/base/color.hpp"
#include "model/json/field.hpp"

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope::tiled {

// Where XML and JSON spell one thing in two ways.

/// The child elements named `element`, or the entries of the array `key`.
std::vector<Field> listOf(const Field& owner, std::string_view element, std::string_view key);

/// The same for elements that XML wraps in one named `key`.
std::vector<Field> wrappedListOf(const Field& owner, std::string_view element, std::string_view key);

/// "#RRGGBB" or "#AARRGGBB"; the sign is optional.
std::optional<Color> parseTiledColor(std::string_view text);

/// Nothing if the field is missing or empty. A wrong value is reported.
std::optional<Color> colorOf(const Field& field);

/// `x` and `y` are the keys of its two parts.
Vec2 pairOf(const Field& owner, std::string_view x, std::string_view y, Vec2 fallback = {0, 0});

/// The position of the field's text among `words`. Another word is reported, and counts as missing.
std::size_t choiceOf(const Field& field, std::initializer_list<std::string_view> words, std::size_t fallback = 0);

/// Of a tile or an object, for which only Tiled 1.9 writes "class".
std::string classOf(const Field& tileOrObject);

/// Empty for none, and for the 0 that stands for none.
Id idOf(const Field& owner);

/// The members that Tiled's manual does not have, as text. `known` lists those that it has, between spaces.
Properties unknownFields(const Field& owner, std::string_view known);

/// Whether the path leads into Tiled's own program.
bool isBuiltIn(std::string_view path);

} // namespace tilescope::tiled
