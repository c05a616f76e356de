#pragma once

#include "model/inspect/item.hpp"

#include <functional>

// Ways to find items: all of them, by source, and by position.
namespace tilescope {

/// Visits everything that has a name or an id: all but the tiles on maps and the colliders of tiles and entities.
void forEachItem(const Project& project, const std::function<void(const Item&)>& visit);

/// The item that a place in a file belongs to: the innermost whose own source holds it, or else the file.
/// `place` finds a tile without searching its layer.
std::optional<Item> itemAt(const Project& project, const Source& source,
                           const std::optional<Place>& place = std::nullopt);
/// The tile that is drawn on top at a point of a layer, which leaves out the layer's shift.
std::optional<TileRef> tileAt(const Project& project, LayerRef layer, Vec2 point);

} // namespace tilescope
