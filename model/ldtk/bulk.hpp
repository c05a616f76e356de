#pragma once

#include "model/json/field.hpp"
#include "model/project/cell_grid.hpp"

#include <map>
#include <unordered_map>

namespace tilescope::ldtk {

/// What a stored tile shows.
struct TileLook {
    /// Its corner on the sheet, and its id there. One of them is always set.
    std::optional<Cell> source;
    std::optional<int> id;
    /// Bit 0 mirrors x, and bit 1 mirrors y.
    int flips = 0;
    double alpha = 1;

    bool operator==(const TileLook&) const = default;
};

/// Numbers the distinct looks of a project.
class TileLooks {
public:
    std::uint32_t numberOf(const TileLook& look);
    const TileLook& operator[](std::uint32_t number) const { return looks_[number]; }

private:
    struct Hash {
        std::size_t operator()(const TileLook& look) const;
    };

    std::vector<TileLook> looks_;
    std::unordered_map<TileLook, std::uint32_t, Hash> numbers_;
};

struct StoredTile {
    /// In the layer's pixels.
    Cell corner{0, 0};
    /// Into `TileLooks`.
    std::uint32_t look = 0;
    /// Its position in the file's array.
    std::uint32_t entry = 0;
    /// For an auto tile: the cell where its rule matched, counted in rows.
    std::optional<std::int32_t> cause;
};

/// The cells of a layer, before its definition is known.
class StoredCells {
public:
    /// Sets cells in a row from the position `first` on. 0 is the value of an empty cell.
    void set(std::size_t first, std::span<const std::int32_t> values);
    /// One past the last position that was set.
    std::size_t size() const { return codes_.size(); }
    /// Whether some cells were left empty, since a `CellGrid` cannot tell so many values apart.
    bool hasTooManyValues() const { return hasTooManyValues_; }
    /// Fills in the grid's codes and types, as far as its size goes. The types have only their values and counts.
    void moveInto(CellGrid& grid);

private:
    CellGrid::Code codeOf(std::int32_t value);

    /// As `CellGrid::codes`, but numbered in the order in which the values first occur.
    std::vector<CellGrid::Code> codes_;
    std::map<std::int32_t, CellGrid::Code> codeOfValue_;
    bool hasTooManyValues_ = false;
};

/// Takes the tiles and cells of one file while it is parsed, since they are most of it and would not fit in its tree.
class Bulk {
public:
    Bulk(const JsonFile& file, TileLooks& looks) : file_(file), looks_(looks) {}

    /// They must not outlive this.
    std::vector<BulkRoute> routes();
    // What went by of an array.
    std::vector<StoredTile> takeTiles(const Field& array);
    StoredCells takeCells(const Field& array);
    /// Must be called when a level's nodes are dropped from the tree, since others will take their places.
    void clear();

private:
    /// What has been gathered for each array, with the last one at hand.
    template <class Content>
    struct ByArray {
        std::map<JsonTree::NodeIndex, Content> all;
        std::pair<const JsonTree::NodeIndex, Content>* last = nullptr;

        Content& of(JsonTree::NodeIndex array) {
            if (last == nullptr || last->first != array)
                last = &*all.try_emplace(array).first;
            return last->second;
        }
        Content take(const Field& array) { return array.isArray() ? std::move(of(array.index())) : Content{}; }
    };

    void addTile(const Field& tile);
    void addCell(const Field& cell);
    void addSparseCell(const Field& cell);

    const JsonFile& file_;
    TileLooks& looks_;
    ByArray<std::vector<StoredTile>> tiles_;
    ByArray<StoredCells> cells_;
};

} // namespace tilescope::ldtk
