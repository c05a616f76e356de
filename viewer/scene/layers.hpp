#pragma once

#include "model/scene/scene.hpp"
#include "viewer/scene/letterer.hpp"
#include "viewer/scene/mosaic.hpp"

namespace tilescope {

/// Draws one layer's pictures, tiles and entities.
void drawLayer(Painter& painter, const Scene& scene, std::size_t index, Mosaic& mosaic, Letterer& letterer);

/// A definition's sprites, with `place` taking the entity's pixels to the map.
void drawSprites(Painter& painter, const EntityDefinition& definition, const Transform& place, Moment moment,
                 Cell stagger = {0, 0}, Ink ink = {}, Sampling sampling = Sampling::Crisp);
/// What a clip shows at a time within it, with `place` taking the frame's pixels to the map.
void drawClip(Painter& painter, const Clip& clip, double timeMs, const Transform& place = {}, Ink ink = {});

/// A crossed box for each tile, sprite and picture that cannot be drawn, and for each entity without a layer.
void drawPlaceholders(Painter& painter, const Scene& scene);

/// Whether `drawPlaceholders` has anything to draw on the map, with all of its layers shown.
bool hasPlaceholders(const Project& project, const Map& map);

} // namespace tilescope
