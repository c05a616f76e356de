#pragma once

#include "model/findings/finding.hpp"
#include "model/project/file_record.hpp"
#include "model/project/format.hpp"
#include "model/project/map.hpp"

#include <unordered_map>

namespace tilescope {

class FileTree;

/// Something that a Lost ref can point at.
struct RefTarget {
    enum class Kind { Entity, Point, Collider, Map, Definition };
    Kind kind = Kind::Entity;
    std::size_t map = 0;
    std::size_t index = 0;
};

/// All that an export holds. Immutable once loaded, and shared as `shared_ptr<const Project>`.
struct Project {
    Format format;
    std::string name;
    std::vector<Map> maps;
    /// The map whose file was opened, or else the first.
    std::size_t startMap = 0;
    std::vector<Tileset> tilesets;
    std::vector<EntityDefinition> definitions;
    /// The clips that have a name in some file.
    std::vector<std::shared_ptr<const Clip>> clips;
    std::vector<PhysicsGroup> physics;
    std::vector<Character> characters;
    std::vector<ShapeFile> shapeFiles;
    std::vector<ParticlePreset> presets;
    std::vector<std::unique_ptr<const Image>> images;
    std::unordered_multimap<Id, RefTarget> refTargets;

    /// By path.
    std::vector<FileRecord> files;
    /// What the readers met. `checkProject` gives these and the rest.
    FindingSink readerFindings;
    /// For reading a file again, to show its text.
    std::shared_ptr<const FileTree> tree;

    const EntityDefinition* definitionOf(const Entity& entity) const {
        return entity.definition ? &definitions[*entity.definition] : nullptr;
    }
};

} // namespace tilescope
