#pragma once

#include "model/movement/mover.hpp"

#include <set>

namespace tilescope {

/// The space of one map in which the feet of a character that could fly would fit, with all doors shut. It tells
/// whether a further move could find anything that a search has not. For the mode `standard`, and in world pixels.
class RoomShape {
public:
    /// Names a part of that space that hangs together, either within the map's frame or in the margin outside it.
    using Part = std::uint32_t;

    explicit RoomShape(const Mover& mover);

    double bodyWidth() const { return bodyWidth_; }
    /// Nothing inside a solid, and on a map that is too large. Feet beyond the margin count as on its edge.
    std::optional<Part> partAt(Vec2 feet) const;
    /// The stretches of floor within the frame.
    const std::vector<std::pair<Rect, Part>>& floors() const { return floors_; }
    /// Each a part within the frame, and a part in another map that it opens into.
    const std::set<std::pair<Part, Part>>& doorways() const { return doorways_; }

private:
    std::size_t indexOf(Cell square) const {
        return static_cast<std::size_t>(square.y) * (lines_[0].size() - 1) + square.x;
    }
    Cell squareAt(Vec2 point) const;
    Vec2 middleOf(Cell square) const;
    void findParts(const Mover& mover);

    double bodyWidth_;
    /// For each axis, where some piece of the terrain begins or ends. So a square between them is all of one kind.
    std::array<std::vector<double>, 2> lines_;
    std::vector<std::optional<Part>> parts_;
    std::vector<std::pair<Rect, Part>> floors_;
    std::set<std::pair<Part, Part>> doorways_;
};

} // namespace tilescope
