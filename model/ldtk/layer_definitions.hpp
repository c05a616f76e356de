#pragma once

#include "model/ldtk/sheets.hpp"

namespace tilescope::ldtk {

struct LayerDefinition {
    /// What a layer has where it does not say so itself.
    std::string name, type;
    int gridSize = 16;
    double opacity = 1;
    Vec2 offset{0, 0};
    std::optional<Uid> tileset;

    /// From -1 to 1; 0 is none.
    Vec2 parallax{0, 0};
    bool parallaxScales = true;
    Vec2 tilePivot{0, 0};
    std::map<std::int64_t, CellType> values;
    std::vector<std::string> requiredTags, excludedTags;

    /// The other layers that its rules look at.
    std::vector<Uid> inputs;
    /// How many cells from its own a rule looks.
    int ruleReach = 0;
    /// Differs for rules that differ.
    std::string rules;
    /// What each of its layers shows and compares as `Layer::extras`.
    Properties extras;
};

LayerDefinition readLayerDefinition(const Field& field, const Sheets& sheets);

} // namespace tilescope::ldtk
