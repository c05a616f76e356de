#pragma once

#include "model/movement/body.hpp"
#include "model/movement/solids.hpp"

namespace tilescope {

/// The runtime's questions about a body among the solids near it. Positions are the feet, in world pixels.
class Surroundings {
public:
    Surroundings(const Solids& solids, const Body& body) : solids_(solids), body_(body) {}

    /// The questions that follow must be about feet within `reach` of `feet`, on each axis.
    void lookAround(Vec2 feet, Vec2 reach);
    /// For when the solids have changed.
    void forget() { seen_ = {}; }

    // Each gives a solid that the body overlaps, or null.
    const Solid* any(Vec2 feet) const;
    /// Leaves out one-way shapes.
    const Solid* solid(Vec2 feet) const;
    /// Counts a one-way shape if the feet came from a height of at most its top plus `slack`.
    const Solid* blocked(Vec2 feet, double from, double slack = oneWaySlack) const;
    /// In the runtime's order: by row, column, layer and shape.
    std::vector<const Solid*> all(Vec2 feet) const;

    struct GroundSearch {
        double up = 0, down = 0;
        /// The height that the feet came from. Without it, one-way shapes are left out.
        std::optional<double> from;
        double steepestDegrees = 0;
    };
    /// The height of the highest floor under the body's left side, middle or right side.
    std::optional<double> ground(Vec2 feet, const GroundSearch& search) const;

private:
    static constexpr double oneWaySlack = 0.5;

    bool isNear(const Solid& solid, const Rect& area, Cell margin) const;
    bool touches(const Solid& solid, Vec2 feet) const;
    template <class Counts>
    const Solid* find(Vec2 feet, Counts counts) const;

    const Solids& solids_;
    const Body& body_;
    Rect seen_;
    std::vector<const Solid*> near_;
};

} // namespace tilescope
