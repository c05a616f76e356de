#pragma once

#include "model/inspect/description.hpp"

namespace tilescope {

/// Everything at a point, by shape rather than by opaque pixel: the tiles, entities and images of the layers shown,
/// front to back, and then their cells, colliders, points and nodes. Points and paths are hit within `reach`.
std::vector<Item> pick(const Scene& scene, Vec2 point, double reach = pointReach);

/// What a click can mean: only what the scene's overlays show, and small marks before what lies under them.
/// Cells that are not shown come last.
std::vector<Item> pickVisible(const Scene& scene, Vec2 point, double reach);

/// The hit after `current`, so that repeated clicks go down through the stack and start again.
std::optional<Item> nextBeneath(std::span<const Item> hits, const std::optional<Item>& current);

/// What has this outline on the scene's map, as `outlineOf` gives it.
std::optional<Item> itemOutlined(const Scene& scene, std::span<const Polygon> outline);

/// Of the maps that the scene shows, the one whose ground holds the point: the scene's own, or else the front one.
std::optional<std::size_t> mapAt(const Scene& scene, Vec2 point);

} // namespace tilescope
