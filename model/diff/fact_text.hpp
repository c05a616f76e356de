#pragma once

#include "model/base/text.hpp"
#include "model/project/project.hpp"

// Parts of a project as text that is equal exactly when they mean the same, and that a reader can follow.
namespace tilescope {

template <class Range, class Text>
std::string listText(const Range& range, Text text, std::string_view separator = "; ") {
    std::vector<std::string> parts;
    for (const auto& element : range)
        parts.push_back(text(element));
    return join(parts, separator);
}

std::string rectText(PixelRect rect);
std::string polygonText(const Polygon& polygon, Vec2 origin = {0, 0});
/// These two are empty, or start with a blank.
std::string flipText(Flip flip);
std::string propertiesText(Properties properties);

std::string filterText(const Project& project, const Collider& collider);
std::string collidersText(const Project& project, std::span<const Collider> colliders);
/// What a tile or an object plays, by its rectangles: a change to the sheet's pixels is reported for the image.
std::string framesText(const Look& look);
/// For `Facts::content`.
std::string contentText(const Layer& layer);

/// How a tile looks, in words. With `TilesetBy::Identity` it stays the same when the tileset is renamed or renumbered.
enum class TilesetBy { Identity, Name };
std::string tileText(const Project& project, const TileKind& kind, TilesetBy naming);

} // namespace tilescope
