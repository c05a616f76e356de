#pragma once

#include "model/findings/finding.hpp"
#include "model/project/file_record.hpp"
#include "model/project/format.hpp"
#include "model/project/map.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace tilescope {

class FileTree;

/// Something that a ref can point at.
struct RefTarget {
    enum class Kind { Entity, Point, Collider, Map, Definition };
    Kind kind = Kind::Entity;
    std::size_t map = 0;
    std::size_t index = 0;
};

/// Maps that lie side by side. Each has its place in `Map::inWorld`.
struct World {
    /// Empty unless the editor gives it one, which outlasts a rename.
    Id id;
    std::string name;
    /// Into `Project::maps`, back to front.
    std::vector<std::size_t> maps;
    Source source;
    /// Whether the places of its maps follow from their order alone.
    bool isLinear = false;
    /// The same maps by their depths. It is empty if they all have one.
    std::map<int, std::vector<std::size_t>> mapsByDepth;

    std::span<const std::size_t> mapsAt(int depth) const { return mapsByDepth.empty() ? maps : mapsByDepth.at(depth); }
};

/// All that an export holds. Immutable once loaded, and shared as `shared_ptr<const Project>`.
struct Project {
    Format format;
    std::string name;
    std::vector<Map> maps;
    /// The map whose file was opened, or else the first.
    std::size_t startMap = 0;
    /// Whether it was the file of that map's world that was opened.
    bool startsWithWorld = false;
    std::vector<World> worlds;
    /// Whether layers are defined once for all maps, so that one edit to a layer changes every map.
    bool sharesLayers = false;
    std::vector<Tileset> tilesets;
    std::vector<CustomType> types;
    std::vector<EntityDefinition> definitions;
    /// The clips that have a name in some file.
    std::vector<std::shared_ptr<const Clip>> clips;
    std::vector<PhysicsGroup> physics;
    std::vector<Character> characters;
    std::vector<ShapeFile> shapeFiles;
    std::vector<ParticlePreset> presets;
    std::vector<std::unique_ptr<const Image>> images;
    /// Sprite sheets that each export trims and packs anew, so that a rectangle says nothing of what a frame shows.
    /// Null stands for such a sheet that is missing.
    std::set<const Image*> packedSheets;
    std::unordered_multimap<Id, RefTarget> refTargets;

    /// By path.
    std::vector<FileRecord> files;
    /// What the readers met. `checkProject` gives these and the rest.
    FindingSink readerFindings;
    /// For reading a file again, to show its text.
    std::shared_ptr<const FileTree> tree;

    bool isWhole() const { return std::ranges::none_of(maps, &Map::deferred); }
    const EntityDefinition* definitionOf(const Entity& entity) const {
        return entity.definition ? &definitions[*entity.definition] : nullptr;
    }
};

} // namespace tilescope
