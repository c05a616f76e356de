#pragma once

#include "model/reading/reading.hpp"
#include "model/tiled/object_data.hpp"
#include "model/tiled/type_library.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace tilescope::tiled {

/// How a tileset's tiles are put on a map.
struct TileStyle {
    Vec2 offset{0, 0};
    /// The point of a tile object's box that its position names, from 0 to 1 on each axis. Nothing leaves it to the
    /// map.
    std::optional<Vec2> anchor;
    /// In a cell, a tile takes the size of the cell rather than its own.
    bool takesCellSize = false;
    bool keepsAspect = false;

    /// By how much a picture is stretched to fill a box.
    Vec2 scaleFor(Vec2 picture, Vec2 box) const {
        const Vec2 scale = box / picture;
        return keepsAspect ? Vec2(std::min(scale.x, scale.y)) : scale;
    }
};

/// An object that others are copies of.
struct Template {
    ObjectData object;
    std::shared_ptr<const Properties> properties;
    /// The file of the tileset that its gid counts in; empty if it has none, or that is missing.
    std::string tileset;
    std::int64_t firstGid = 1;
};

/// What entities must have in common to share a definition.
struct Likeness {
    const Types* types = nullptr;
    std::string className;
    const Template* original = nullptr;
    /// The tileset and the id in it.
    std::optional<std::pair<std::size_t, std::int64_t>> tile;
    /// The sprite's transform and opacity.
    std::array<double, 7> placement{};

    auto operator<=>(const Likeness&) const = default;
};

/// What the parts of the reader share, so that each file is read once.
struct Context {
    Reading& reading;
    TypeLibrary types;
    /// Into `Project::tilesets`.
    std::map<std::string, std::size_t> tilesetsByPath;
    /// One for each of `Project::tilesets`.
    std::vector<TileStyle> styles;
    /// Nothing for one that is broken.
    std::map<std::string, std::optional<Template>> templates;
    /// Into `Project::definitions`.
    std::map<Likeness, std::size_t> definitions;

    Project& project() const { return reading.project(); }
};

} // namespace tilescope::tiled
