#pragma once

#include "model/base/color.hpp"
#include "model/project/figure.hpp"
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
        const Vec2 across = turn.xAxis * stretch.x;
        const Vec2 down = turn.yAxis * stretch.y;
        return flip.diagonal ? Transform{down, across, position} : Transform{across, down, position};
    }
};

struct Sprite {
    std::string name;
    Look look;
    /// Set if it is cut from a tileset.
    std::optional<std::size_t> tileset;
    /// Set if it shows one whole tile of that: the tile's place on the sheet.
    std::optional<PixelRect> onSheet;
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

/// What entities of one kind have in common.
struct EntityDefinition {
    Id id;
    std::string name;
    std::string type;
    /// Whether the project defines it. Otherwise its reader made it for the entities that are alike.
    bool declared = false;
    /// Back to front.
    std::vector<Sprite> sprites;
    std::vector<Collider> colliders;
    std::vector<PropertyDeclaration> declarations;
    /// Where its entities take properties from, if it has no `declarations`.
    Inheritance inherited;
    /// Nothing if the editor knows of none.
    std::optional<List> tags;
    /// That of a new entity, if its entities have figures and it is declared.
    std::shared_ptr<const Figure> figure;
    /// What else the file says of it, which is shown and compared but has no other effect.
    Properties extras;
    /// Empty if nothing in any file stands for it.
    Source source;

    /// Whether the values of its entities are still to be converted to the types of `declarations`.
    bool convertsValues() const { return declared && inherited.empty(); }
};

/// An entity on a map.
struct Entity {
    Id id;
    std::string name;
    /// Nothing where the file names one that does not exist.
    std::optional<std::size_t> definition, layer;
    Pose pose;
    double zIndex = 0;
    bool visible = true;
    /// Set if it has a shape of its own, rather than only what its definition gives it.
    std::shared_ptr<const Figure> figure;
    Properties properties;
    std::vector<Reference> refs;
    Source source;

    /// What orders it on a layer that sorts by y.
    double depth() const { return figure ? figure->stored.y : pose.position.y; }
};

} // namespace tilescope
