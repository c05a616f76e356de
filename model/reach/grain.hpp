#pragma once

#include "model/base/hash.hpp"
#include "model/movement/mover.hpp"
#include "model/reach/flight_set.hpp"

#include <unordered_map>

// The search for the mode `standard` cannot try every state, so it takes those in one bucket for the same.
namespace tilescope {

/// World pixels that stand for a cell: its side, unless the character is of quite another size.
double searchUnit(const Mover& mover);

/// Whether a search goes on from here with every move at hand: it is on the ground or a ladder, with nothing under way
/// and no button down.
inline bool isFooting(const Stance& stance) {
    const MoveState& moves = stance.moves;
    return (stance.onGround || moves.climbing) && moves.dashSteps == 0 && moves.lockedSteps == 0 && !moves.heldJump &&
           !moves.heldDash;
}

/// Whether it can come to a stop on the ground. A slide off a ledge is no place to be trapped in.
bool canStop(const Mover& mover, Stance stance);

/// The buckets of footings: a stride of ground or a patch of a ladder, at one of a few speeds.
class GroundGrain {
public:
    /// A column, a row, and a kind: 32 for each band of speed, 8 for each `AtDevice`, and a bit each for a ladder, the
    /// ground and an edge.
    using Key = std::array<int, 3>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return hashMix(packed({key[0], key[1]}), static_cast<std::uint64_t>(key[2]));
        }
    };
    /// That of an array calls `memcmp`, which a search spends a twentieth of its time in.
    struct KeyEqual {
        bool operator()(const Key& one, const Key& other) const {
            return one[0] == other[0] && one[1] == other[1] && one[2] == other[2];
        }
    };
    template <class Value>
    using KeyMap = std::unordered_map<Key, Value, KeyHash, KeyEqual>;
    /// A footing at the very edge of a ledge or against a wall is kept beside the one that a whole stride reaches.
    enum class Fit { Stride, Edge };

    explicit GroundGrain(const Mover& mover);

    Key keyOf(const Stance& stance, Fit fit) const;
    static bool isAtEdge(const Key& key) { return (key[2] & 1) != 0; }
    /// The keys of the bucket that is `columns` to the right of this one, at every speed up to a run and with either
    /// fit.
    std::vector<Key> keysBeside(const Key& key, int columns) const;
    double pitch() const { return pitch_; }
    /// Whether the speed of one step on the ground depends on that of the last.
    bool hasInertia() const { return hasInertia_; }

private:
    double pitch_, ladderPitch_, runSpeed_;
    bool hasInertia_;
};

/// The buckets of flights: a square of the map, a band of speed on each axis, and what is left of each move.
class AirGrain {
public:
    /// What a step found beside the character, which opens further moves.
    struct Beside {
        bool wall = false, ladder = false;
    };

    /// Each degree of `fineness` halves the buckets.
    AirGrain(const Mover& mover, int fineness);

    /// A state also stands for those that differ only in having fewer jumps or no dash left.
    FlightSet::Key keyOf(const Stance& stance, Beside beside) const;
    double pitch() const { return pitch_; }

private:
    const StandardMoves& moves_;
    double pitch_;
    /// World pixels a second.
    Vec2 speedBand_;
};

} // namespace tilescope
