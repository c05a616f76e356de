#pragma once

#include "model/inspect/description.hpp"

#include <functional>

// Ways to find an item: by its source, and by position.
namespace tilescope {

/// The item that a place in a file belongs to: the innermost whose own source holds it, or else the file.
/// `place` finds a tile without searching its layer.
std::optional<Item> itemAt(const Project& project, const Source& source,
                           const std::optional<Place>& place = std::nullopt);
/// The tile that is drawn on top at a point of a layer, which leaves out the layer's shift.
std::optional<TileRef> tileAt(const Project& project, LayerRef layer, Vec2 point);

} // namespace tilescope
