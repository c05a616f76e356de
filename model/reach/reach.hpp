#pragma once

#include "model/base/progress.hpp"
#include "model/geometry/rect_index.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/mover.hpp"

namespace tilescope {

/// The inputs of a walk file.
struct SavedWalk {
    std::string name;
    std::vector<Hold> inputs;
};

/// What to search for. Lengths are map pixels.
struct ReachQuery {
    static constexpr std::uint64_t usualBudget = 500'000'000;
    /// What to do if neither the walk nor the map gives a start.
    enum class NoStart { Refuse, Guess };

    std::size_t map = 0;
    /// Never null.
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>();
    /// Gives the character, its settings and its start. Its inputs are not used.
    Walk walk;
    NoStart noStart = NoStart::Refuse;
    std::vector<Landmark> targets;
    /// Ground is a trap if no way leads from it to any of these, nor back to the start.
    std::vector<Landmark> goals;
    /// How near the character's box must come to a target or a goal.
    double within = 0;
    /// The most steps to try.
    std::uint64_t budget = usualBudget;
    /// Also search with a player that is this much weaker, and stronger.
    std::optional<double> slackPercent;
    /// They are played first, and a target that one of them touches is reached whatever the search finds.
    std::vector<SavedWalk> savedWalks;

    /// With the map's usual targets and goals, and the project's saved walks.
    static ReachQuery usual(const Project& project, std::size_t map, std::shared_ptr<const Rules> rules, Walk walk);
};

/// Where a character can get to. Lengths are map pixels.
struct Reach {
    /// Inputs that take the character's feet from the start to `at`.
    struct Way {
        Vec2 at{0, 0};
        std::vector<Hold> inputs;
    };
    /// What keeps the character from a target.
    struct Cause {
        enum class Kind { Narrow, High, Far, Enclosed };
        Kind kind = Kind::Enclosed;
        Vec2 at{0, 0};
        /// A clause, with the measurements.
        std::string message;
    };
    /// How the answer for a target changes with the slack.
    enum class Margin {
        /// It does not, or there is no slack.
        Clear,
        /// Only the weaker player misses it.
        Tight,
        /// Only the stronger player gets there.
        Nearly,
        /// That search stopped at its budget.
        Unknown
    };
    struct Target {
        Landmark landmark;
        bool reached = false;
        /// To the target if it was reached, and else to the nearest place that the search came to.
        Way way;
        /// From the character's box at the end of that way.
        double distance = 0;
        /// Only for a miss, and only where it is plain.
        std::optional<Cause> cause;
        Margin margin = Margin::Clear;
        /// The name of the walk that the way is taken from, if the search did not find it.
        std::optional<std::string> savedWalk;
    };
    /// A dead end.
    struct Trap {
        /// It ends where the character first stands in the trap.
        Way way;
        /// Where it last stood outside.
        Vec2 from{0, 0};
        Rect area;
    };
    /// An opening through which the character leaves the map.
    struct Fall {
        enum class Kind { Floor, Wall, Roof, LeftEnd, RightEnd, Unpainted, Bounds };
        Kind kind = Kind::Floor;
        /// In `area`, which is the opening.
        Vec2 at{0, 0};
        Rect area;
        /// Through the opening, and on until the character is off the map.
        Way way;
    };
    /// Something low that stops the character as it walks.
    struct Snag {
        Way way;
        /// As `Solid::thing`.
        Item thing;
        double height = 0;
    };
    /// Rectangles with an index over them.
    struct Region {
        std::vector<Rect> parts;
        RectIndex index;

        static Region of(std::vector<Rect> parts);
    };

    std::size_t map = 0;
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>();
    /// With its start filled in, and without inputs.
    Walk walk;
    std::string character;
    /// Of the thing at the start, if there is one.
    std::optional<std::string> startName;
    bool startGuessed = false;
    /// The names of the query's goals. Unless one was reached, traps are measured against the start alone.
    std::vector<std::string> goals;
    bool goalReached = false;
    /// The names of the adjoining maps that it can go into. Each counts as a goal.
    std::vector<std::string> entered;
    std::optional<double> slackPercent;

    bool standIn = false;
    /// False for an answer from saved walks alone, which knows nothing but the targets that those reach.
    bool searched = true;
    /// The budget ran out, so a target that was not reached may only not have been tried yet.
    bool partial = false;
    /// Whether causes and unvisited floors were looked for. They are not in a partial answer, or on too large a map.
    bool surveyed = false;
    std::uint64_t steps = 0;
    /// Positions that are nearer to each other than this, across and up, were taken for the same.
    Vec2 resolution{0, 0};

    std::vector<Target> targets;
    std::vector<Trap> traps;
    std::vector<Fall> falls;
    std::vector<Snag> snags;
    /// Floors with room to stand, open to the air that the character got to, on which it never stood.
    std::vector<Rect> unvisited;
    /// Where the character's box can be, to within the resolution; and the lines on which its feet can stand.
    Region space, ground;

    Walk walkOf(const Way& way) const;
};

constexpr std::string_view nameOf(Reach::Cause::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"narrow", "high", "far", "enclosed"};
    return names[static_cast<std::size_t>(kind)];
}

/// Tries inputs with the real step function. The same query always gives the same result. Throws `Error` for a name
/// that matches nothing or a start that leads nowhere, and `Cancelled` if `progress` says so.
Reach findReach(const Project& project, const ReachQuery& query, Progress& progress);

/// What the query's saved walks show, with no search. It is partial unless they reach every target. Throws as
/// `findReach` does.
Reach reachBySavedWalks(const Project& project, const ReachQuery& query);

} // namespace tilescope
