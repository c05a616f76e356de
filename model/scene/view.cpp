#include "model/scene/view.hpp"

#include "model/scene/naming.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr auto overlays = std::to_array<OverlayInfo>({
    {Overlay::Grid, "grid", "Grid", "The lines between cells"},
    {Overlay::Chunks, "chunks", "Chunks", "The chunks that the file stores, or else blocks of 32 x 32 cells"},
    {Overlay::Colliders, "colliders", "Colliders", "Every collider, coloured by physics layer"},
    {Overlay::Outline, "outline", "Outline", "The solid ground as one contour, with tiny steps and gaps marked"},
    {Overlay::Points, "points", "Points", "Points, paths, shapes, refs, and entities that have no sprite"},
    {Overlay::Nodes, "nodes", "Nodes", "Areas and emitters"},
    {Overlay::Particles, "particles", "Particles", "What the emitters show at this time"},
    {Overlay::Bounds, "bounds", "Bounds", "The map's frame, and each entity's box and position"},
    {Overlay::Labels, "labels", "Labels", "The names of entities, points, nodes and colliders"},
    {Overlay::Findings, "findings", "Findings", "A marker at each error and warning that has a place"},
    {Overlay::Placeholders, "placeholders", "Placeholders",
     "A crossed box for each tile or sprite that cannot be drawn"},
    {Overlay::Cells, "cells", "Cells", "Cells that are painted with numbers, in their colours"},
    {Overlay::Roles, "roles", "Roles", "What the game's rules make solid, deadly, a ladder and so on"},
    {Overlay::Notes, "notes", "Notes", "The notes that are not ticked off"},
});

} // namespace

std::span<const OverlayInfo> allOverlays() {
    return overlays;
}

Overlay overlayNamed(std::string_view name) {
    return overlays[Naming(overlays, &OverlayInfo::name).require("--overlay", name).front()].overlay;
}

std::vector<std::string> OverlaySet::names() const {
    std::vector<std::string> result;
    for (const OverlayInfo& info : overlays)
        if (has(info.overlay))
            result.emplace_back(info.name);
    return result;
}

} // namespace tilescope
