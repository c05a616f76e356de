#pragma once

#include <string_view>

namespace tilescope {

/// What an editor's format can express, and what it calls things. Each reader fills one in; all else asks here, and
/// never which editor wrote a project.
struct Format {
    struct Words {
        std::string_view editor;
        /// "export" or "project".
        std::string_view project;
        std::string_view entity;
        std::string_view definition;
        /// The heading of a map's entities.
        std::string_view placedEntities;
        /// The number by which a map names a tile.
        std::string_view tileNumber;
        /// The heading of the rules that choose a tile by its neighbours.
        std::string_view terrain;
    };

    /// As `info` prints it.
    std::string_view id;
    Words words;

    /// No path may lead out of the project's root, even in a folder.
    bool selfContained = false;
    /// Maps, layers, tilesets and entities have ids that are unique within their kind, and outlast a rename.
    bool stableIds = false;
    /// Entities are instances of definitions that declare typed properties, and may refer to things by id. Otherwise
    /// they are crops of a tileset, and take its properties.
    bool declaresEntities = false;
    /// Entities and sprites can be turned, scaled, tinted and ordered.
    bool posesEntities = false;
    /// Layers have an offset, parallax, a tint and a blend mode, rather than opacity and a switch for collision.
    bool layerEffects = false;
    /// A map has one cell size, a frame and a render scale.
    bool framesMaps = false;
    /// A tile id holds the tile's place in its sheet, as `LostTileId` decodes it.
    bool packsTileIds = false;
    /// Each export trims and packs the sprite sheets anew, so a rectangle says nothing of what a frame shows.
    bool packsSheets = false;
    /// The project names its physics layers. Otherwise each collision file has bits of its own.
    bool namesPhysicsLayers = false;
    /// Tilescope knows the runtime, tilemap-parser, and can tell what a game will make of the files.
    bool knownRuntime = false;
};

} // namespace tilescope
