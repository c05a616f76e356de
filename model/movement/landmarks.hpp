#pragma once

#include "model/rules/role_shapes.hpp"

namespace tilescope {

/// A place to start from or to get to. In map pixels.
struct Landmark {
    std::string name;
    Id id;
    /// Its own type, its definition's name, and a node's group.
    std::string type, definition, group;
    /// As its file gives it.
    Vec2 at{0, 0};
    /// Of no size for a point.
    Rect box;
    /// Nothing for a position that was typed.
    std::optional<Item> item;
    /// Whether it is on a hidden layer.
    bool hidden = false;
    /// What the game's rules make of it. Terrain is what they make solid or deadly.
    bool isStart = false, isGoal = false, isTerrain = false;

    std::size_t map = 0;
    /// Of a target: whether it fails a command to miss it, or to get there.
    enum class Demand { None, Required, Avoided };
    Demand demand = Demand::None;

    static Landmark ofPosition(Vec2 position, std::size_t map = 0);
    /// Whether a player might want to get there, so that a miss is worth telling of.
    bool isWorthReaching() const { return isGoal || !(hidden || isTerrain); }
    Vec2 feet() const { return {box.centre().x, box.max.y}; }
};

/// The entities, points and nodes of a map, but for emitters; and whatever else the rules make a start or a goal.
std::vector<Landmark> landmarksOf(const Project& project, std::size_t map, const Rules& rules);
/// The things that the rules give `role`, which is `Start` or `Goal`.
std::vector<Landmark> markedPlaces(const RoleShapes& shapes, Role role);
/// `text` is "X,Y", which is a place on `map`; or a name or an id; failing those a definition, a type or a group.
std::vector<Landmark> landmarksMatching(std::span<const Landmark> all, std::string_view text, std::size_t map);
/// The same, but never empty: throws `Error` with `option` and the choices.
std::vector<Landmark> landmarksNamed(std::span<const Landmark> all, std::string_view option, std::string_view text,
                                     std::size_t map = 0);

// What is taken where the user names nothing. Names match in any letter case.
/// The starts of the rules; or else those of type spawn; or else those named or typed spawn, start, entry or player.
std::vector<Landmark> usualStarts(std::span<const Landmark> all);
/// The goals of the rules; or else those named or typed exit, goal or finish.
std::vector<Landmark> usualGoals(std::span<const Landmark> all);
/// The goals of the rules; or else all that are worth reaching.
std::vector<Landmark> usualTargets(std::span<const Landmark> all);
/// Whether the rules name any goal among these.
bool hasRuledGoal(std::span<const Landmark> all);

/// The one place that `text` names, or without it the only usual start. Throws `Error` with the choices.
Landmark startAmong(std::span<const Landmark> all, const std::optional<std::string>& text);

} // namespace tilescope
