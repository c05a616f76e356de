#pragma once

#include "model/base/progress.hpp"
#include "model/geometry/rect_index.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/playfield.hpp"

namespace tilescope {

/// The inputs of a walk file.
struct SavedWalk {
    std::string name;
    std::vector<Hold> inputs;
};

/// What to search for. Lengths are map pixels.
struct ReachQuery {
    /// In a world, each map adds to the usual budget.
    static constexpr std::uint64_t usualBudget = 500'000'000, budgetPerMap = 20'000'000;
    /// What to do if neither the walk nor the map gives a start.
    enum class NoStart { Refuse, Guess };

    std::size_t map = 0;
    /// Never null.
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>();
    /// Gives the character, its settings and its start. Its inputs are not used.
    Walk walk;
    NoStart noStart = NoStart::Refuse;
    std::vector<Landmark> targets;
    /// Ground is a trap if no way leads from it to any of these; or, if none is reached, back to the start.
    std::vector<Landmark> goals;
    /// Whether it follows warps and neighbours into other maps. If not, leaving for one counts as getting to a goal.
    bool world = false;
    /// How near the character's box must come to a target or a goal.
    double within = 0;
    /// The most steps to try.
    std::uint64_t budget = usualBudget;
    /// Also search with a player that is this much weaker, and stronger.
    std::optional<double> slackPercent;
    /// They are played first, and a target that one of them touches is reached whatever the search finds.
    std::vector<SavedWalk> savedWalks;
};

/// Where a character can get to. Each result is in the pixels of the map that its way ends on.
struct Reach {
    /// Inputs that take the character's feet from the start to `at`.
    struct Way {
        Vec2 at{0, 0};
        std::vector<Hold> inputs;
        std::size_t map = 0;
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
        /// From the character's box at the end of that way. It is infinite if no way was found into the target's map.
        double distance = 0;
        /// Only for a miss, and only where it is plain.
        std::optional<Cause> cause;
        Margin margin = Margin::Clear;
        /// The name of the walk that the way is taken from, if the search did not find it.
        std::optional<std::string> savedWalk;
        /// For a miss that open doors would mend: those on the way to it that never opened.
        std::vector<Item> blockedBy;
    };
    /// The step of a walk from which no way back was found.
    struct Misstep {
        enum class Kind { Drop, Door, Pickup, Warp };
        Kind kind = Kind::Drop;
        /// Counted as the walk's events are.
        std::size_t step = 0;
        /// The feet before it.
        Place place;
        /// The device, unless it is a drop.
        std::optional<Item> thing;
    };
    /// A dead end, for a character that holds what it does on arriving there.
    struct Trap {
        /// It ends where the character first stands in the trap.
        Way way;
        Misstep misstep;
        Rect area;
        /// Of what opens a door or changes a move, a name for each that it holds.
        std::vector<std::string> holding;
        /// The same for people.
        std::string holdingText;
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
    /// A map that the character gets into.
    struct Room {
        std::size_t map = 0;
        /// Rooms open up in the order of this, which is 0 for those that need no pickup or door first.
        std::size_t stage = 0;
        /// Where the character's box can be, to within the resolution; and the lines on which its feet can stand.
        Region space, ground;
    };
    /// A pickup or a door that decides progress, or a goal.
    struct Milestone {
        Role role = Role::Pickup;
        /// What it gives or needs, or the goal's name.
        std::string name;
        Landmark place;
        /// False for a door that the character comes to and never opens.
        bool isPassed = true;
        /// The earlier ones that lead directly to it, by their positions in the list.
        std::vector<std::size_t> after;
    };

    /// Where it starts.
    std::size_t map = 0;
    bool world = false;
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
    /// The names of the other maps that it can go into. Unless it searched the world, each counts as a goal.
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
    /// On the first map: floors with room to stand, open to the air that the character got to, on which it never stood.
    std::vector<Rect> unvisited;
    /// In the order of opening up, so that the first is where it starts. It is empty only if there was no search.
    std::vector<Room> rooms;
    std::vector<Milestone> milestones;

    Walk walkOf(const Way& way) const;
    /// Null unless it gets into that map.
    const Room* roomOf(std::size_t other) const;
};

constexpr std::string_view nameOf(Reach::Cause::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"narrow", "high", "far", "enclosed"};
    return names[static_cast<std::size_t>(kind)];
}

constexpr std::string_view nameOf(Reach::Misstep::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"drop", "door", "pickup", "warp"};
    return names[static_cast<std::size_t>(kind)];
}

/// Whether the real game, from there, ends alive where the way says.
bool replays(const Playfield& playfield, const Situation& from, const Reach::Way& way);

} // namespace tilescope
