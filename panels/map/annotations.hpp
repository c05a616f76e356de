#pragma once

#include "panels/state/workspace.hpp"

// What the window draws over the map and a screenshot leaves out.
namespace tilescope {

/// The hovered and selected outlines, and the current tool's probe, ruler or region.
void drawAnnotations(const Workspace& workspace, const std::optional<Item>& hovered);
/// Text on a dark plate, at a position in the window.
void drawPlate(Vec2 corner, std::string_view text);
/// The selected node, if it is an emitter on the map that is shown.
std::optional<std::size_t> selectedEmitter(const Workspace& workspace);

} // namespace tilescope
