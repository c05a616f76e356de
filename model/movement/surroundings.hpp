#pragma once

#include "model/movement/body.hpp"
#include "model/movement/solids.hpp"
#include "model/movement/square_slots.hpp"

#include <algorithm>
#include <span>

namespace tilescope {

/// The runtime's questions about a body among the solids near it. Positions are the feet, in world pixels.
class Surroundings {
public:
    Surroundings(const Solids& solids, const Body& body) : solids_(solids), body_(body) {}

    /// The questions that follow must be about feet within `reach` of `feet`, on each axis.
    void lookAround(Vec2 feet, Vec2 reach);
    /// For when the solids have changed.
    void forget() { squares_.clear(); }
    /// Whether the body keeps a pixel away from the box of every solid, wherever in this area its feet are.
    bool isClear(const Rect& feet) {
        const Rect swept = sweptBy(feet);
        return std::ranges::none_of(solidsAround(swept),
                                    [&](const Solid* solid) { return solid->bounds.meets(swept); });
    }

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

    /// The solids around one square of a grid, kept for the next steps there.
    struct Square {
        Rect seen;
        std::vector<const Solid*> solids;
    };

    Rect sweptBy(const Rect& feet) const { return {body_.boxAt(feet.min).min - 1.0, body_.boxAt(feet.max).max + 1.0}; }
    /// Those that meet the area, and some more.
    std::span<const Solid* const> solidsAround(const Rect& area);
    bool isNear(const Solid& solid, const Rect& area, Cell margin) const;
    bool touches(const Solid& solid, Vec2 feet) const;
    template <class Counts>
    const Solid* find(Vec2 feet, Counts counts) const;

    const Solids& solids_;
    const Body& body_;
    SquareSlots<Square, 128, 32> squares_;
    std::vector<const Solid*> near_;
};

} // namespace tilescope
