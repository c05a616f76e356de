#pragma once

#include "model/base/overloaded.hpp"
#include "model/base/unicode.hpp"
#include "model/geometry/rect.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/properties.hpp"
#include "model/project/property.hpp"
#include "model/rules/role_shapes.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace tilescope {

using Json = nlohmann::ordered_json;

/// A whole number is written without a fraction.
inline Json jsonOf(double number) {
    return std::trunc(number) == number && std::abs(number) < 9e15 ? Json(static_cast<std::int64_t>(number))
                                                                   : Json(number);
}

/// To a millionth of a pixel, which hides the specks that a rotation leaves.
inline Json jsonOf(Vec2 point) {
    return Json::array({jsonOf(std::round(point.x * 1e6) / 1e6), jsonOf(std::round(point.y * 1e6) / 1e6)});
}

/// [x, y, width, height]
inline Json jsonOf(const Rect& rect) {
    Json numbers = jsonOf(rect.min);
    for (const Json& side : jsonOf(rect.size()))
        numbers.push_back(side);
    return numbers;
}

inline Json jsonOf(const Value& value) {
    return match(
        value, [](std::monostate) { return Json(); },
        [](const JsonText& text) {
            return Json::accept(text.json) ? Json::parse(text.json) : Json(text.json);
        }, // as NaN is not
        [&](const List&) { return Json::parse(textOf(value)); },
        [&](const Record&) { return Json::parse(textOf(value)); }, [](const auto& scalar) { return Json(scalar); });
}

template <class Range, class Convert>
Json arrayOf(const Range& range, Convert convert) {
    Json array = Json::array();
    for (const auto& element : range)
        array.push_back(convert(element));
    return array;
}

inline void addSource(Json& object, const Source& source) {
    object["file"] = source.file;
    object["pointer"] = source.pointer;
}

/// Which thing a character met: its id or its cell, and where it is defined.
inline void addThing(Json& object, const Project& project, const Item& thing) {
    const Description description = describe(project, thing);
    if (const TileRef* tile = tileOf(thing))
        object["cell"] = {tile->spot.cell.x, tile->spot.cell.y};
    else if (const auto* cell = std::get_if<CellRef>(&thing))
        object["cell"] = {cell->cell.x, cell->cell.y};
    else if (!description.id.empty() && !std::holds_alternative<MapRef>(thing))
        object["id"] = description.id;
    addSource(object, description.source);
}

/// File names need not be UTF-8; such bytes are replaced. What could steer a terminal is escaped.
inline std::string dump(const Json& json, int indent = -1) {
    return withControlsReplaced(json.dump(indent, ' ', false, Json::error_handler_t::replace), [](char32_t character) {
        return character == '\n' ? "\n" : fmt::format("\\u{:04x}", std::uint32_t{character});
    });
}

inline void print(std::ostream& out, const Json& json) {
    out << dump(json, 2) << '\n';
}

} // namespace tilescope
