#pragma once

#include "model/base/text.hpp"
#include "model/diff/edition.hpp"

// Parts of a project as text that is equal exactly when they mean the same, and that a reader can follow.
namespace tilescope {

template <class Range, class Text>
std::string listText(const Range& range, Text text, std::string_view separator = "; ") {
    std::vector<std::string> parts;
    for (const auto& element : range)
        parts.push_back(text(element));
    return join(parts, separator);
}

/// To twelve digits: all that a user can have meant, and none of the noise of arithmetic.
std::string exactText(double number);
std::string exactText(Vec2 point);
std::string exactText(const Rect& rect);
/// Strings are quoted, and 5.0 is 5.
std::string typedText(const Value& value);
std::string rectText(PixelRect rect);
/// Whichever vertex it starts at, and whichever way it winds.
std::string polygonText(Polygon polygon, Vec2 origin = {0, 0});
/// These two are empty, or start with a blank.
std::string flipText(Flip flip);
std::string propertiesText(Properties properties);

std::string filterText(const Project& project, const Collider& collider);
std::string collidersText(const Project& project, std::span<const Collider> colliders);
/// What a tile or an object plays, by its rectangles: a change to the sheet's pixels is reported for the image.
std::string framesText(const Look& look);
/// How a tile looks, for a reader.
std::string tileText(const Project& project, const TileKind& kind);
/// Equal on both sides if the tiles are cut alike from one sheet, however they are numbered.
std::string tileKey(const Edition& edition, const TileKind& kind);

} // namespace tilescope
