#pragma once

#include "model/reach/block_grid.hpp"
#include "model/reach/reach.hpp"
#include "model/reach/routes.hpp"

#include <bitset>

namespace tilescope {

/// Where the feet have been, in a sparse raster, and which targets each part of it is close to. In map pixels.
class Coverage {
public:
    /// `box` is the character's, around its feet. `pitch` is the side of a raster cell.
    Coverage(const Rect& box, double pitch, std::span<const Rect> targets, double within);

    /// Returns the targets that the box comes near enough to. The list lasts until the next call.
    std::span<const std::uint32_t> visit(Vec2 feet, const Routes::Maker& route);

    /// To the nearest place to a target that was not reached: exactly if that is close, and else to within two cells.
    Routes::Index routeToward(std::size_t target) const;
    /// All that the box has covered, as rectangles that do not overlap.
    std::vector<Rect> swept() const;
    /// Visits the middle of each cell that the feet have been in, in no particular order.
    void forEachPlace(const std::function<void(Vec2)>& take) const;
    /// Of the feet, loosely.
    Rect bounds() const;
    double pitch() const { return pitch_; }
    std::size_t blockCount() const { return blocks_.size(); }
    /// How much has been visited, as an area.
    double area() const { return static_cast<double>(blocks_.size()) * side * side * pitch_ * pitch_; }

private:
    static constexpr int side = 16;
    struct Block {
        Cell position{0, 0};
        std::bitset<std::size_t{side} * side> visited;
        /// A route into each square of 2 x 2 cells. They are kept only while some target has not been reached.
        std::array<Routes::Index, std::size_t{side} * side / 4> routes{};
        std::vector<std::uint32_t> targets;

        static int squareOf(int slot) { return slot / side / 2 * (side / 2) + slot % side / 2; }
    };
    struct Miss {
        double distance = std::numeric_limits<double>::infinity();
        Routes::Index route = Routes::start;
    };

    Rect areaOf(Cell first, int cells) const {
        return Rect::at(origin_.value_or(Vec2{0, 0}) + Vec2(first) * pitch_, Vec2{cells * pitch_});
    }
    Vec2 middleOf(const Block& block, int slot) const {
        return areaOf(block.position * side + Cell{slot % side, slot / side}, 1).centre();
    }
    Block& blockAt(Cell position);

    Rect box_;
    double pitch_, within_;
    /// The first place visited, which keeps the raster's coordinates small.
    std::optional<Vec2> origin_;
    /// For each target, the feet at which the box touches it.
    std::vector<Rect> zones_;
    RectIndex zoneIndex_;
    std::vector<Miss> misses_;
    std::size_t unreached_;
    BlockGrid<Block> blocks_;
    std::vector<std::uint32_t> touched_;
};

} // namespace tilescope
