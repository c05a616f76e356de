#pragma once

#include "model/base/value.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tilescope {

class FindingSink;
struct Emitter;
struct EmitterSetting;
struct Project;
struct SheetTileRef;

/// The engine whose own rules of movement and collision tilescope follows.
enum class Runtime {
    /// The editor has none, so tilemap-parser's movement stands in.
    Unknown,
    TilemapParser,
    /// Many engines read the format, so the movement that most of them share stands in.
    Various
};

/// Some bits of a packed tile number.
struct BitField {
    /// For JSON, and for people.
    std::string_view key, title;
    int first = 0, count = 1;

    std::uint64_t in(std::uint64_t number) const { return number >> first & ((std::uint64_t{1} << count) - 1); }
};

/// What an editor calls things, and the few jobs that only its reader can do once a project is loaded. All else that
/// differs between formats is data in the `Project`, so that nothing asks which editor wrote one.
struct Format {
    struct Words {
        std::string_view editor;
        /// "export" or "project".
        std::string_view project;
        std::string_view entity;
        std::string_view definition;
        /// The heading of a map's entities.
        std::string_view placedEntities;
        /// The number by which a map names a tile, and the one by which its tileset does.
        std::string_view tileNumber, localTile;
        /// The heading of the rules that choose a tile by its neighbours; empty if they are not shown.
        std::string_view terrain;
        /// Where a property comes from that a thing sets itself.
        std::string_view ownProperty = "placement";
        /// What holds layers; empty if nothing does.
        std::string_view layerGroup;
        /// The key of an id in the file: of a thing that is placed, and of a definition.
        std::string_view idKey = "id", definitionIdKey = "id";
    };

    /// The numbers by which a map names tiles.
    struct TileNumbers {
        /// From the lowest up. Empty if the number is not packed.
        std::span<const BitField> bits;
        std::optional<SheetTileRef> (*tileOf)(const Project& project, std::size_t map, std::uint64_t number) = nullptr;
        std::optional<std::uint64_t> (*numberOf)(const Project& project, std::size_t map,
                                                 const SheetTileRef& tile) = nullptr;

        int bitCount() const { return bits.empty() ? 64 : bits.back().first + bits.back().count; }
        /// "0x00ff", with as many digits as the bits take.
        std::string hex(std::uint64_t number) const { return fmt::format("{:#0{}x}", number, bitCount() / 4 + 2); }
        bool holds(std::uint64_t number) const { return bits.empty() || number >> bitCount() == 0; }
    };

    /// For trying out other values of an emitter. A format that has no emitters leaves these null.
    struct EmitterSyntax {
        /// The settings that are no defaults, as they would stand in a file.
        std::string (*spell)(std::span<const EmitterSetting> settings) = nullptr;
        /// What the runtime makes of the settings.
        Emitter (*interpret)(std::span<const EmitterSetting> settings) = nullptr;
    };

    /// As `info` prints it.
    std::string_view id;
    Words words;
    TileNumbers tileNumbers;
    Runtime runtime = Runtime::Unknown;
    EmitterSyntax emitters;
    /// The format's own checks of a whole project, if it has any. They give no errors.
    void (*check)(const Project& project, FindingSink& sink) = nullptr;
};

} // namespace tilescope
