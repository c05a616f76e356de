#pragma once

#include "model/reach/free_space.hpp"

namespace tilescope {

/// Says why a target was missed, where a measurement shows it. All that it is given must outlive it.
class CauseFinder {
public:
    /// The answer must have its ground and its unvisited floors.
    CauseFinder(const Mover& mover, const FreeSpace& space, const Reach& reach);

    /// `target` is what the character's box had to touch, in map pixels.
    std::optional<Reach::Cause> causeOf(const Rect& target) const;

private:
    // These work in world pixels.
    std::optional<Reach::Cause> narrowPlaceOn(std::span<const Vec2> airPath) const;
    /// The room between the solids on both sides of a point, along an axis, if that is less than the body needs.
    std::optional<double> tightRoomAt(Vec2 point, int axis) const;
    /// The first unvisited floor that the body would need on its way.
    std::optional<Rect> floorOn(std::span<const Vec2> bodyPath) const;
    enum class Approach { Touch, StandOn };
    std::optional<Reach::Cause> jumpFallingShort(Approach approach, const Rect& box) const;
    /// How far across a jump has carried when it comes down to `rise` above its start, or else at its peak.
    double carryTo(double rise) const;

    const Mover& mover_;
    const FreeSpace& space_;
    const Reach& reach_;
    RectIndex unvisited_;
    /// The height of a jump after each step from its peak on, and the number of steps to that peak.
    std::vector<double> descent_;
    std::size_t stepsToPeak_ = 0;
};

} // namespace tilescope
