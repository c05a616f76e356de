#pragma once

#include "model/reach/reach.hpp"

#include <bitset>

namespace tilescope {

/// Where the feet have been, in a sparse raster, and which targets each part of it is close to. In map pixels.
class Coverage {
public:
    /// `box` is the character's, around its feet. `pitch` is the side of a raster cell.
    Coverage(const Rect& box, double pitch, std::span<const Landmark> targets, double within);

    /// Returns the targets that the box comes near enough to. The list lasts until the next call.
    std::span<const std::uint32_t> visit(Vec2 feet);

    struct Miss {
        double distance = std::numeric_limits<double>::infinity();
        Vec2 feet{0, 0};
    };
    /// Exact for a close one, and else to within a raster cell.
    Miss nearestTo(std::size_t target) const;
    /// All that the box has covered.
    std::vector<Rect> swept() const;
    /// How much has been visited, as an area.
    double area() const { return static_cast<double>(blocks_.size()) * side * side * pitch_ * pitch_; }

private:
    static constexpr int side = 16;
    struct Block {
        Cell position{0, 0};
        std::bitset<std::size_t{side} * side> visited;
        std::vector<std::uint32_t> targets;
    };

    Rect areaOf(Cell first, int cells) const {
        return Rect::at(origin_.value_or(Vec2{0, 0}) + Vec2(first) * pitch_, Vec2{cells * pitch_});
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
    std::unordered_map<std::uint64_t, Block> blocks_;
    Block* last_ = nullptr;
    std::vector<std::uint32_t> touched_;
};

} // namespace tilescope
