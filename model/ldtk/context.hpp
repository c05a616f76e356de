#pragma once

#include "model/ldtk/definitions.hpp"
#include "model/ldtk/tiles.hpp"

namespace tilescope::ldtk {

/// What the project file says of a level's place among the others.
struct LevelHead {
    struct Neighbour {
        /// Its iid, or before 1.0 its uid.
        Id level;
        std::string direction;
    };

    /// Its world's position in "worlds"; nothing if it is among the root's own "levels".
    std::optional<std::size_t> world;
    std::optional<Uid> uid;
    Vec2 at{0, 0};
    int depth = 0;
    /// Nothing if it has no list.
    std::optional<std::vector<Neighbour>> neighbours;
    Source source;
};

/// A reference, which can be checked only once every level has been read.
struct PendingRef {
    /// Nothing for the field of a level.
    std::optional<std::size_t> entity;
    std::size_t map = 0;
    const FieldDefinition* field = nullptr;
    /// The ids of the entity, and of the level and layer that it is said to be in.
    Id target, level, layer;
    /// That of the field's value, which learns here whether it fits.
    std::shared_ptr<PropertyTyping> typing;
};

/// What the parts of the reader share.
struct Context {
    Context(Reading& source, const Field& defs, std::string_view projectFolder, TileLooks& allLooks)
        : reading(source), folder(projectFolder), definitions(source, defs, folder), looks(allLooks) {}

    Reading& reading;
    /// That of the project file, which every path is relative to.
    std::string folder;
    Definitions definitions;
    TileLooks& looks;
    TilePlacer tiles{definitions.sheets, looks};
    /// One for each of `Project::maps`.
    std::vector<LevelHead> levels;
    std::vector<PendingRef> refs;
    /// Stand-ins for the definitions that entities name in vain.
    std::map<std::string, EntityKind> missingKinds;
    /// Whether every level's layers could be read.
    bool isWhole = true;

    Project& project() const { return reading.project(); }
};

} // namespace tilescope::ldtk
