#pragma once

#include "model/base/color.hpp"
#include "model/base/lookup.hpp"
#include "model/json/field.hpp"

namespace tilescope::ldtk {

/// The number by which a project names a definition or a level.
using Uid = std::int64_t;

// These three give nothing for a value that is absent or null.
std::optional<Uid> uidIn(const Field& field);
std::optional<std::int64_t> countIn(const Field& field);
/// "#rrggbb", or the same as an integer.
std::optional<Color> colorIn(const Field& field);

/// Kept between 0 and 1.
double fractionIn(const Field& field, double fallback);
/// Two members, such as "pivotX" and "pivotY".
Vec2 pairIn(const Field& owner, std::string_view x, std::string_view y, Vec2 fallback = {0, 0});
std::vector<std::string> textsIn(const Field& array);
/// The members that LDtk's schema does not have, as text. `known` lists those that it has, between spaces, less the
/// derived ones, whose keys start with "__".
Properties unknownMembers(const Field& owner, std::string_view known);

/// The enumerator at whose position in `names` the field's text is, if it is there.
template <class Enum>
std::optional<Enum> choiceIn(const Field& field, std::span<const std::string_view> names) {
    const auto index = indexWhere(names, [&](std::string_view name) { return name == field.asText(); });
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

} // namespace tilescope::ldtk
