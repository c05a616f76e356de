#pragma once

#include "model/inspect/description.hpp"

namespace tilescope {

enum class ChangeType { Added, Removed, Changed, Moved, Renamed };
std::string_view nameOf(ChangeType type);

/// One difference in meaning between two exports.
struct Change {
    /// "tile", "cell", "entity", "property", "collider", "point", "node", "layer", "map", "tileset", "image",
    /// "definition", "clip", "physics", "character", "collision", "preset", "group", "type" or "world".
    std::string_view kind;
    ChangeType type = ChangeType::Changed;
    /// Empty where they do not apply. For a property, `id` and `owner` are those of what has it.
    std::string map, layer, id, name, owner;
    /// Which aspect changed, such as "rotation".
    std::string aspect;
    std::optional<Cell> cell;
    std::optional<Value> before, after;
    /// Into the new project's maps.
    std::optional<std::size_t> mapIndex;
    /// Where it is on that map, and where it was if it moved; else empty.
    Rect area, oldArea;
    /// In the new project.
    std::optional<Item> item;
    /// What follows from it, and is not listed apart: tiles that the editor's rules redrew, or the same change to a
    /// shared layer in the other maps.
    std::vector<Change> folded;
};

/// Matches things by id and tiles by what they draw. Editor state, file names and packing are no change.
std::vector<Change> diffProjects(const Project& before, const Project& after);

/// One line, without the map.
std::string describe(const Change& change);

/// A line of a summary: one change, or many that are alike.
struct ChangeGroup {
    std::string map;
    ChangeType type = ChangeType::Changed;
    std::string text;
    /// Positions in the list of changes.
    std::vector<std::size_t> members;
};
/// Folds runs of more than a few alike changes into one line each.
std::vector<ChangeGroup> summarize(std::span<const Change> changes);

} // namespace tilescope
