#pragma once

#include "model/geometry/polygon.hpp"
#include "model/project/image.hpp"
#include "model/project/property.hpp"

namespace tilescope {

/// Lost: a layer lists the layers that it accepts.
struct LayerFilter {
    std::int64_t index = 0;
    std::vector<std::int64_t> collidesWith;
};

/// tilemap-editor: a body accepts those whose layer has a bit of its mask.
struct BitFilter {
    std::uint32_t layer = 1;
    std::uint32_t mask = 0xFFFFFFFF;
    auto operator<=>(const BitFilter&) const = default;
};

enum class GroupKind { Layer, Character, Tiles, Regions, Hitboxes };

/// Colliders that collide alike: a row and a column of the physics matrix.
struct PhysicsGroup {
    std::string name;
    GroupKind kind = GroupKind::Layer;
    std::variant<LayerFilter, BitFilter> filter;
    Source source;
};

enum class ShapeKind {
    Polygonal,
    Rectangle,
    Circle,
    Capsule,
    /// It retraces its steps, and has no inside.
    Polyline
};

constexpr std::string_view nameOf(ShapeKind shape) {
    constexpr std::array<std::string_view, 5> names{"polygon", "rectangle", "circle", "capsule", "polyline"};
    return names[static_cast<std::size_t>(shape)];
}

struct Collider {
    /// In its owner's pixels. Round shapes are approximated.
    Polygon points;
    ShapeKind shape = ShapeKind::Polygonal;
    bool oneWay = false;
    /// Into `Project::physics`; nothing if the layer that it names is undefined.
    std::optional<std::size_t> group;
    Id id;
    std::string name;
    std::string type;
    Properties properties;
    Source source;
};

/// A tilemap-editor character's body.
struct Character {
    std::string name;
    /// Measured from the corner of the image that was open in the editor, often a whole sheet.
    Collider body;
    /// One frame of the character's art, if the project lets us tell which.
    Piece art;
    /// Takes `body` onto `art`.
    Vec2 artShift{0, 0};
    Source source;
};

enum class ShapeFileKind { Tiles, Regions };

/// The shapes of one tile or object region.
struct ShapeEntry {
    std::string name;
    /// Tiles only.
    std::int64_t variant = 0;
    /// Regions only, in sheet pixels. Their colliders have this offset applied.
    Rect region;
    std::vector<Collider> colliders;
    Source source;
};

/// A tilemap-editor collision file, which may or may not belong to a tileset.
struct ShapeFile {
    /// The image stem in the file's name.
    std::string stem;
    std::string tilesetName;
    ShapeFileKind kind = ShapeFileKind::Tiles;
    Size tileSize{0, 0};
    std::vector<ShapeEntry> entries;
    Source source;
};

} // namespace tilescope
