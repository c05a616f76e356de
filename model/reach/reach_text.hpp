#pragma once

#include "model/reach/reach.hpp"

// What a search found, in words, for the command, the window and the report alike.
namespace tilescope {

/// One result of a search, for a list.
struct ReachLine {
    /// A place that must not be reached is `Avoided`, or else `Broken`: a sequence break.
    enum class Kind { Reached, Missed, Unknown, Trap, Fall, Snag, Unvisited, Lost, Gained, Avoided, Broken };
    Kind kind = Kind::Reached;
    std::string text;
    /// What to look at.
    Rect area;
    /// Into the `Reach`. For a target that was not reached it leads to the nearest place; null for a floor.
    const Reach::Way* way = nullptr;
    /// False for a sum over the whole map.
    bool isAboutOnePlace = true;
    /// The one that has the area.
    std::size_t map = 0;
};
/// Reached, missed, avoided or broken; or unknown if the search stopped early.
ReachLine::Kind kindOf(const Reach& reach, const Reach::Target& target);
/// The targets, traps, falls, snags and unvisited floors, in that order.
std::vector<ReachLine> linesOf(const Project& project, const Reach& reach);

/// Which character, start and goal were taken, in sentences.
std::string setupOf(const Reach& reach);
/// "3 of 4 targets reached; 1 trap, 0 falls, 2 snags, 1 unvisited floor"
std::string summaryOf(const Reach& reach);
/// How fine the search was, and what it does not show, in sentences.
std::string caveatOf(const Reach& reach);
/// How far a search got that stopped at its budget, in a sentence without its full stop.
std::string partialText(const Reach& reach);
/// The names of what traps were measured against.
std::vector<std::string> goalNamesOf(const Reach& reach);

// Each a clause.
std::string describe(const Project& project, const Reach& reach, const Reach::Trap& trap);
std::string describe(const Reach::Fall& fall);

/// "Takes red key", "Opens a door with red key" or "Gets to Exit".
std::string describe(const Reach::Milestone& milestone);
/// "pickup", "door", "shut door" or "goal"
std::string_view kindTextOf(const Reach::Milestone& milestone);
/// For a picture of the order: the column of each, which is after those that lead to it, and its row.
std::vector<Cell> layoutOf(std::span<const Reach::Milestone> milestones);

/// A point of an answer, with the name of its map if that searched the world.
std::string placeText(const Project& project, const Reach& reach, Place place);
/// To a tenth of a pixel: "3,4.5".
std::string roughly(Vec2 point);
/// To a tenth of a pixel, or finer if that would read as nothing. Never 0.
double roundedLength(double pixels);
/// So rounded: "16 px", "0.02 px".
std::string lengthText(double pixels);

} // namespace tilescope
