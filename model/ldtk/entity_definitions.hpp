#pragma once

#include "model/ldtk/field_definitions.hpp"

namespace tilescope::ldtk {

/// How many instances of an entity there may be.
struct EntityLimit {
    enum class Scope { Layer, Level, World };

    std::size_t most = 0;
    Scope scope = Scope::Level;
};

constexpr std::string_view nameOf(EntityLimit::Scope scope) {
    constexpr std::array<std::string_view, 3> names{"layer", "level", "world"};
    return names[static_cast<std::size_t>(scope)];
}

/// What the reader needs of an entity's definition, beyond the `EntityDefinition`.
struct EntityKind {
    /// Into `Project::definitions`.
    std::size_t definition = 0;
    FieldSet fields;
    std::vector<std::string> tags;
    /// That of a new instance, but for `stored`, `outline` and `art`.
    Figure figure;
    Vec2 pivot{0, 0};
    std::optional<SheetRect> tile;
    /// How any tile is shown; it has no piece.
    BoxArt art;
    /// The sizes that an instance may have.
    Rect sizes = Rect::everywhere();
    bool mayBeOutside = false, isInToc = false;
    std::optional<EntityLimit> limit;
};

/// Also adds the `EntityDefinition` to the project.
EntityKind readEntityKind(const Field& field, const Enums& enums, Sheets& sheets, Project& project);

/// The figure of an entity of some size, which shows `tile` if there is one. Its position is its pivot.
Figure figureOf(const EntityKind& kind, Vec2 size, Vec2 pivot, const std::optional<SheetRect>& tile, Color color,
                Sheets& sheets);

} // namespace tilescope::ldtk
