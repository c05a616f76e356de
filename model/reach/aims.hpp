#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

/// Something that a search in `standard` tries harder for, once it has come near. In world pixels.
struct Aim {
    enum class Kind {
        /// A short stretch of floor to land on, at one of its ends or else within it.
        FloorEnd,
        Floor,
        /// A ladder or a spring.
        Aid,
        Target,
        /// A goal, or a map that adjoins.
        Goal
    };

    Kind kind = Kind::Floor;
    /// The feet at which it is met.
    Rect zone;
    /// Of a target: its position in the query.
    std::size_t target = 0;

    bool isFloor() const { return kind == Kind::FloorEnd || kind == Kind::Floor; }
};

/// The floors, ladders and springs.
std::vector<Aim> terrainAimsOf(const Mover& mover);
/// All of a level's, whether or not a search has come to them.
std::vector<Aim> aimsOf(const SearchState& state);

} // namespace tilescope
