#include "model/diff/tile_changes.hpp"

#include "model/diff/fact_text.hpp"
#include "model/diff/place_changes.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// One side of a pair of layers.
struct TileSide {
    const Scene& scene;
    std::size_t layerIndex;
    /// For each tile kind, a number that is equal on both sides if the tiles look alike.
    std::span<const std::size_t> looks;

    const Layer& layer() const { return scene.map().layers[layerIndex]; }
    const TileKind& kindOf(const TileSpot& spot) const { return scene.map().tileKinds[spot.kind]; }
    Rect areaOf(const TileSpot& spot) const { return tileBounds(kindOf(spot), spot.corner); }
    std::optional<Value> textOf(const std::optional<TileSpot>& spot) const {
        if (!spot)
            return std::nullopt;
        const std::vector<KindIndex> stack =
            spot->free ? std::vector{spot->kind} : layer().grid.stackAt(layer().lattice.slotOf(spot->cell));
        return listText(
            stack, [&](KindIndex kind) { return tileText(*scene.project, scene.map().tileKinds[kind]); }, " + ");
    }
};

struct TileComparison {
    TileSide before, after;
    /// From a cell of the old layer to the same one of the new.
    Cell shift;
    const Change& base;
    ChangeLog& log;

    Change& record(const std::optional<TileSpot>& old, const std::optional<TileSpot>& now) const {
        const ChangeType oneSided = now ? ChangeType::Added : ChangeType::Removed;
        Change& change =
            log.add(base, old && now ? ChangeType::Changed : oneSided, before.textOf(old), after.textOf(now));
        const TileSpot& spot = now ? *now : *old;
        change.kind = "tile";
        change.layer = after.layer().name;
        const Cell moved = now ? Cell{0, 0} : shift;
        change.cell = spot.cell + moved;
        change.area = tileBounds((now ? after : before).kindOf(spot),
                                 spot.corner + Vec2(moved) * after.layer().lattice.cellSize + after.layer().offset);
        if (now)
            change.item = TileRef{after.scene.mapIndex, after.layerIndex, *now};
        return change;
    }

    /// Cell by cell, since a cell's slot depends on the size of some maps.
    void compareGrids() const {
        const Layer& oldLayer = before.layer();
        const Layer& newLayer = after.layer();
        std::optional<Cell> last;
        newLayer.grid.forEach(CellRange::all(), [&](Cell slot, KindIndex kind) {
            const Cell cell = newLayer.lattice.cellOf(slot);
            if (std::exchange(last, cell) == cell)
                return;
            const auto old = oldLayer.kindAt(cell - shift);
            if (oldLayer.grid.hasStacks() || newLayer.grid.hasStacks()
                    ? looksAt(before, cell - shift) != looksAt(after, cell)
                    : !old || before.looks[*old] != after.looks[kind])
                record(cellSpot(oldLayer, cell - shift), cellSpot(newLayer, cell));
        });
        last.reset();
        oldLayer.grid.forEach(CellRange::all(), [&](Cell slot, KindIndex kind) {
            if (std::exchange(last, slot) != slot && !newLayer.kindAt(oldLayer.lattice.cellOf(slot) + shift))
                record(gridSpot(oldLayer, slot, kind), std::nullopt);
        });
    }

    static std::vector<std::size_t> looksAt(const TileSide& side, Cell cell) {
        std::vector<std::size_t> looks;
        for (const KindIndex kind : side.layer().grid.stackAt(side.layer().lattice.slotOf(cell)))
            looks.push_back(side.looks[kind]);
        return looks;
    }

    /// Free tiles have no ids, so they are matched by position.
    void compareFreeTiles() const {
        struct Stack {
            std::vector<std::size_t> old, added;
        };
        std::vector<FreeTile> oldTiles = before.layer().freeTiles;
        for (FreeTile& tile : oldTiles)
            tile.corner += Vec2(shift) * after.layer().lattice.cellSize;
        const std::vector<FreeTile>& newTiles = after.layer().freeTiles;
        const auto placeOf = [](const FreeTile& tile) { return std::pair(tile.corner.y, tile.corner.x); };
        std::multimap<std::pair<std::pair<double, double>, std::size_t>, std::size_t> unmatched;
        for (std::size_t index = 0; index < oldTiles.size(); ++index)
            unmatched.emplace(std::pair(placeOf(oldTiles[index]), before.looks[oldTiles[index].kind]), index);
        std::map<std::pair<double, double>, Stack> stacks;
        std::vector<std::optional<std::size_t>> oldRanks(newTiles.size());
        for (std::size_t index = 0; index < newTiles.size(); ++index) {
            const std::pair key(placeOf(newTiles[index]), after.looks[newTiles[index].kind]);
            if (const auto same = unmatched.lower_bound(key); same != unmatched.end() && same->first == key)
                oldRanks[index] = unmatched.extract(same).mapped();
            else
                stacks[key.first].added.push_back(index);
        }
        for (const auto& [key, index] : unmatched)
            stacks[key.first].old.push_back(index);
        for (auto& [position, stack] : stacks)
            std::ranges::sort(stack.old);
        const auto at = [](const TileSide& side, const std::vector<std::size_t>& tiles, std::size_t index) {
            return index < tiles.size() ? std::optional(freeSpot(side.layer(), tiles[index])) : std::nullopt;
        };
        for (const auto& [position, stack] : stacks)
            for (std::size_t index = 0; index < std::max(stack.old.size(), stack.added.size()); ++index)
                record(at(before, stack.old, index), at(after, stack.added, index));
        compareOrder(oldRanks);
    }

    void compareOrder(std::span<const std::optional<std::size_t>> oldRanks) const {
        const auto spotOf = [&](std::size_t index) { return freeSpot(after.layer(), index); };
        const auto areaOf = [&](std::size_t index) { return after.areaOf(spotOf(index)); };
        for (const auto& [front, back] : overtakers(
                 oldRanks, [&](std::size_t index) { return after.layer().index.freeTiles.meeting(areaOf(index)); },
                 [&](std::size_t a, std::size_t b) { return overlap(areaOf(a), areaOf(b)); })) {
            Change& change = record(spotOf(front), spotOf(front));
            change.aspect = "draw order";
            change.before.reset();
            change.after = fmt::format("now in front of the tile at {}", exactText(spotOf(back).corner));
        }
    }
};

} // namespace

void compareTiles(const Edition& oldEdition, const Scene& before, const Edition& newEdition, const Scene& after,
                  std::span<const Pairing> layers, const Change& base, ChangeLog& log) {
    std::map<std::string, std::size_t> numbers;
    const auto looksOf = [&](const Edition& edition, const Map& map) {
        std::vector<std::size_t> looks;
        looks.reserve(map.tileKinds.size());
        for (const TileKind& kind : map.tileKinds)
            looks.push_back(numbers.try_emplace(tileKey(edition, kind), numbers.size()).first->second);
        return looks;
    };
    const std::vector<std::size_t> oldLooks = looksOf(oldEdition, before.map());
    const std::vector<std::size_t> newLooks = looksOf(newEdition, after.map());
    for (const Pairing& pair : layers) {
        if (pair.before && pair.after) {
            const TileComparison comparison{{before, *pair.before, oldLooks},
                                            {after, *pair.after, newLooks},
                                            cellShift(before.map(), after.map(), *pair.after),
                                            base,
                                            log};
            comparison.compareGrids();
            comparison.compareFreeTiles();
        }
    }
}

} // namespace tilescope
