#pragma once

#include "model/ldtk/bulk.hpp"
#include "model/ldtk/sheets.hpp"

namespace tilescope::ldtk {

/// All that decides how a layer's tiles are cut and placed.
struct TileStyle {
    std::optional<Uid> tileset;
    int gridSize = 16;
    std::array<double, 2> pivot{};
    bool isAuto = false;

    auto operator<=>(const TileStyle&) const = default;
};

/// Puts tiles on layers. Each distinct tile is made once for all the maps of a project.
class TilePlacer {
public:
    TilePlacer(Sheets& sheets, const TileLooks& looks) : sheets_(sheets), looks_(looks) {}

    /// They are drawn in the order given. Maps must be filled one after another, each with its own `mapIndex`.
    void place(std::span<const StoredTile> tiles, const TileStyle& style, Layer& layer, Map& map, std::size_t mapIndex);

private:
    struct Known {
        std::shared_ptr<const TileKind> kind;
        /// Whether it covers one cell exactly when it is at a cell's corner.
        bool fillsCell = false;
        /// The last map that had it, and its position in that map's list.
        std::optional<std::size_t> map;
        KindIndex index = 0;
    };

    TileKind kindOf(const TileLook& look, const TileStyle& style);

    Sheets& sheets_;
    const TileLooks& looks_;
    /// By the number of the look.
    std::map<TileStyle, std::vector<Known>> known_;
};

} // namespace tilescope::ldtk
