#pragma once

#include "model/rules/rules.hpp"

#include <map>
#include <set>

namespace tilescope {

/// The things of a project that agree in one key, such as the tiles of one class.
struct Cohort {
    TableKind kind = TableKind::Tiles;
    /// The key is "layer", "class", "definition" and so on; or a property that is true, or "value" for a layer's cells.
    std::string key;
    /// What says what they are: the key's value, or the property's name.
    std::string label;
    std::vector<std::string> conditions;
    /// Of cells.
    std::string layer;
    /// Of the tiles of a layer: the properties that are true of that layer.
    std::set<std::string> layerFlags;
    std::size_t count = 0, withColliders = 0;
    /// How many each map has.
    std::map<std::size_t, std::size_t> maps;
    /// Each entity, point or node.
    std::vector<Item> things;

    bool isFlag() const { return key == label; }
    /// "12 tiles in 3 maps"
    std::string tally() const;
};

/// In the order in which they first occur.
std::vector<Cohort> censusOf(const Project& project);

} // namespace tilescope
