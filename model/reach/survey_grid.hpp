#pragma once

#include "model/movement/mover.hpp"

namespace tilescope {

/// The size, in world pixels, of the squares in which a level's shape is measured. It divides a cell evenly, so that
/// whole tiles are exact, and is at most a quarter of a cell and of the body.
inline Vec2 surveyPitch(const Mover& mover) {
    constexpr double mostToACell = 64;
    const Vec2 cell = mover.solids().cellSize();
    const Vec2 body = mover.actor().body.size();
    const auto pitch = [&](int axis) {
        return cell[axis] / std::clamp(std::ceil(4 * cell[axis] / std::min(body.x, body.y)), 4.0, mostToACell);
    };
    return {pitch(0), pitch(1)};
}

/// The first lane that the range from `least` to `most` enters, and the one after the last. Lane `n` runs from `n` to
/// `n + 1`, and there are those from 0 to `count - 1`.
inline std::pair<int, int> lanesEntered(double least, double most, int count) {
    constexpr double speck = 1e-6;
    return {static_cast<int>(std::clamp<double>(std::floor(least + speck), 0, count)),
            static_cast<int>(std::clamp<double>(std::ceil(most - speck), 0, count))};
}

/// Calls `visit(lane, least, most)` for each of `count` lanes across `axis` that an edge passes through, with the range
/// of its other coordinate there.
template <class Visitor>
void forEachLane(Vec2 from, Vec2 to, int axis, int count, Visitor visit) {
    if (from[axis] > to[axis])
        std::swap(from, to);
    const auto otherAt = [&](double along) {
        const double share = std::clamp((along - from[axis]) / (to[axis] - from[axis]), 0.0, 1.0);
        return from[1 - axis] + share * (to[1 - axis] - from[1 - axis]);
    };
    const auto [first, end] = lanesEntered(from[axis], to[axis], count);
    for (int lane = first; lane < end; ++lane) {
        const bool isAlongLane = from[axis] == to[axis];
        const double one = isAlongLane ? from[1 - axis] : otherAt(lane);
        const double other = isAlongLane ? to[1 - axis] : otherAt(lane + 1);
        visit(lane, std::min(one, other), std::max(one, other));
    }
}

} // namespace tilescope
