#pragma once

#include "model/inspect/table.hpp"
#include "model/walk/walk.hpp"

#include <filesystem>

// What a game says about itself in its tilescope.json: what things mean, and how the player moves.
namespace tilescope {

enum class Role : std::uint8_t { Solid, OneWay, Nothing, Deadly, Ladder, Spring, Start, Goal, Pickup, Door, Warp };
constexpr std::array<std::string_view, 11> roleNames{"solid", "one-way", "nothing", "deadly", "ladder", "spring",
                                                     "start", "goal",    "pickup",  "door",   "warp"};

constexpr std::string_view nameOf(Role role) {
    return roleNames[static_cast<std::size_t>(role)];
}
/// Whether it only marks a place, and so adds to a thing's other role.
constexpr bool marksPlace(Role role) {
    return role == Role::Start || role == Role::Goal;
}
constexpr bool blocksMoves(Role role) {
    return role == Role::Solid || role == Role::OneWay;
}
constexpr bool isDevice(Role role) {
    return role == Role::Pickup || role == Role::Door || role == Role::Warp;
}

/// Gives a role to the rows that `list` would print.
struct Rule {
    // Texts in these three may hold {NAME}, which stands for that key or property of the row.
    struct Pickup {
        std::string gives;
        /// Names and values, as `applySetting` takes them.
        std::vector<std::pair<std::string, std::string>> settings;
    };
    struct Door {
        std::string needs;
        bool spends = false;
    };
    struct Warp {
        std::optional<std::string> map, to;
        bool needsUse = false;
    };
    struct Spring {
        /// Upward, in world pixels a second.
        double speed = 0;
    };

    Role role = Role::Nothing;
    TableKind kind = TableKind::Tiles;
    /// As they were typed. All must hold.
    std::vector<std::string> conditions;
    /// In the pixels of a thing's cell or box. It replaces the thing's own shape.
    std::optional<Polygon> shape;
    std::variant<std::monostate, Spring, Pickup, Door, Warp> details;
    /// In the file, from 1.
    std::uint64_t line = 0;

    /// "tiles with class = spikes"
    std::string selection() const;
};

/// Which findings count, and which fail.
struct CheckSettings {
    std::vector<Code> ignored;
    std::optional<Severity> failOn;
    /// Relative to the rules file.
    std::optional<std::string> baseline;
};

/// What a search can find besides a missed target, and a command can be told to fail on.
enum class Flaw { Trap, Fall, Snag, Tight };
constexpr std::array<std::string_view, 4> flawNames{"trap", "fall", "snag", "tight"};

/// What is asked of a search, by the names that people type: the options of `reach`, or an entry of `tests`.
struct ReachRequest {
    std::optional<std::string> from;
    std::vector<std::string> targets, goals, avoided;
    /// Whether the search follows warps and neighbours into other maps.
    bool world = false;
    std::optional<double> slackPercent;
    std::vector<Flaw> failOn;
    /// A trap or a fall whose area holds one of these points is known, and does not fail.
    std::vector<Vec2> accepted;
};

/// One entry of `tests`.
struct TestEntry {
    /// Names and patterns. Those of files are relative to the rules file.
    std::vector<std::string> maps, walks, pictures;
    ReachRequest request;
    std::vector<std::string> with, without;
    /// In the file, from 1.
    std::uint64_t line = 0;

    bool searches() const { return !maps.empty() || request.world; }
};

enum class MapSide { Left, Right, Top, Bottom };
constexpr std::array<std::string_view, 4> mapSideNames{"left", "right", "top", "bottom"};

/// Immutable once read, and shared as `shared_ptr<const Rules>`. The default is a game that says nothing.
struct Rules {
    CheckSettings check;
    /// What a walk has unless it says otherwise. It has no inputs.
    Walk player;
    bool hasPlayer = false;
    /// The sides of every map's frame that are solid.
    std::vector<MapSide> walls;
    /// Whether a character can leave a map for one that adjoins it. In a file, the default is true.
    bool neighbours = false;
    /// A later one replaces an earlier one's role for the same thing.
    std::vector<Rule> rules;
    std::vector<TestEntry> tests;
    /// Whether tilescope made them up, for a project that has no file.
    bool isGuessed = false;

    /// Those of a project that has no file.
    static Rules none(const Format& format);
};

} // namespace tilescope
