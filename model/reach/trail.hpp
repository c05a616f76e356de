#pragma once

#include "model/movement/solids.hpp"
#include "model/reach/routes.hpp"

#include <unordered_set>

namespace tilescope {

/// Where one flood has stood and flown, by which it finds what it has nearly come to. In world pixels.
class Trail {
public:
    /// The first arrival in a small square of the air.
    struct Mark {
        Vec2 feet{0, 0};
        /// The footing that the flight left.
        std::uint32_t origin = 0;
        Routes::Index route = Routes::start;
    };

    /// `unit` is about a cell.
    explicit Trail(double unit) : unit_(unit) {}

    bool isNew(Vec2 feet) const { return !marks_.contains(packed(squareAt(feet))); }
    void mark(const Mark& mark);
    void stand(Vec2 feet);

    /// Whether it has stood on a short stretch of floor, or within about a cell of it on the same level.
    bool hasStoodOn(const Rect& floor) const;
    /// The marks within `reach()` of `zone`, the nearest first.
    std::vector<Mark> marksNear(const Rect& zone) const;
    double reach() const { return squaresInBlock * unit_ / 2; }
    /// Of the marks.
    const Rect& bounds() const { return bounds_; }

private:
    static constexpr int squaresInBlock = 8;
    static constexpr double levelPitch = 2;

    Cell squareAt(Vec2 feet) const { return CellRange::cellAt(feet / (unit_ / 2)); }

    double unit_;
    std::unordered_set<std::uint64_t> marks_, stood_;
    /// The marks by squares of `reach()`.
    std::unordered_map<std::uint64_t, std::vector<Mark>> blocks_;
    Rect bounds_;
};

} // namespace tilescope
