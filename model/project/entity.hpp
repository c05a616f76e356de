#pragma once

#include "model/base/color.hpp"
#include "model/project/tileset.hpp"

namespace tilescope {

enum class Blend { Normal, Add, Multiply, Screen, Overlay };

constexpr std::array<std::string_view, 5> blendNames{"normal", "add", "multiply", "screen", "overlay"};
constexpr std::string_view nameOf(Blend blend) {
    return blendNames[static_cast<std::size_t>(blend)];
}

/// A position, and how something is turned and stretched about it.
struct Pose {
    Vec2 position{0, 0};
    /// Degrees, clockwise on screen.
    double rotation = 0;
    Vec2 scale{1, 1};
    Flip flip;

    /// Scales, flips, rotates, then moves.
    Transform transform() const {
        const Vec2 stretch = scale * Vec2{flip.x ? -1 : 1, flip.y ? -1 : 1};
        const Transform turn = rotation == 0 ? Transform{} : Transform::rotation(rotation);
        return {turn.xAxis * stretch.x, turn.yAxis * stretch.y, position};
    }
};

struct Sprite {
    std::string name;
    Look look;
    /// Set if it is cut from a tileset.
    std::optional<std::size_t> tileset;
    /// Of the origin, within the entity.
    Pose pose;
    /// From 0 to 1 across the full frame.
    Vec2 origin{0, 0};
    Color tint;
    Blend blend = Blend::Normal;
    double zIndex = 0;
    /// Fields that are shown but not applied, because their meaning is not published.
    Properties unapplied;
    Source source;

    /// From frame pixels to the entity's.
    Transform transform() const { return pose.transform() * Transform::translation(-origin * look.size); }
};

/// A Lost entity file, or what tilemap-editor objects that look alike have in common.
struct EntityDefinition {
    Id id;
    std::string name;
    std::string type;
    /// Back to front.
    std::vector<Sprite> sprites;
    std::vector<Collider> colliders;
    std::vector<PropertyDeclaration> declarations;
    /// An object takes properties from its tileset and its tile instead of from declarations.
    std::optional<std::size_t> tileset;
    std::shared_ptr<const TileDefinition> tile;
    Source source;
};

/// A Lost entity or a tilemap-editor object on a map.
struct Entity {
    Id id;
    std::string name;
    /// Nothing where the file names one that does not exist.
    std::optional<std::size_t> definition, layer;
    Pose pose;
    double zIndex = 0;
    Properties properties;
    std::vector<Reference> refs;
    Source source;
};

} // namespace tilescope
