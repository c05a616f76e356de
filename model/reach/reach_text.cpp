#include "model/reach/reach_text.hpp"

#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/run.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// "A", "B" or "C", with no more than a few spelled out.
std::string anyOf(std::span<const std::string> names) {
    constexpr std::size_t most = 4;
    std::vector<std::string> quoted;
    std::ranges::transform(names.first(std::min(names.size(), most)), std::back_inserter(quoted), inQuotes);
    if (names.size() > most)
        quoted.push_back(fmt::format("{} more", names.size() - most));
    return join(quoted, " or ");
}

std::string marginText(const Reach& reach, const Reach::Target& target) {
    const std::string other =
        fmt::format("a player {} % {}", brief(reach.slackPercent.value_or(0)), target.reached ? "weaker" : "stronger");
    switch (target.margin) {
    case Reach::Margin::Tight: return fmt::format("; tight, since no way was found for {}", other);
    case Reach::Margin::Nearly: return fmt::format("; nearly, since {} gets there", other);
    case Reach::Margin::Unknown: return fmt::format("; the search for {} stopped early", other);
    case Reach::Margin::Clear: break;
    }
    return "";
}

/// With no more than a few spelled out.
std::string doorsText(const Project& project, const Reach& reach, std::span<const Item> doors) {
    constexpr std::size_t most = 3;
    std::vector<std::string> names;
    for (const Item& door : doors.first(std::min(doors.size(), most))) {
        const std::size_t map = mapOf(door).value();
        names.push_back(fmt::format("{} at {}", nameOfThing(project, door),
                                    placeText(project, reach, {map, boundsOf(Scene::of(project, map), door).min})));
    }
    if (doors.size() > most)
        names.push_back(fmt::format("{} more", doors.size() - most));
    return join(names, " and ");
}

std::string missText(const Project& project, const Reach& reach, const Reach::Target& target) {
    if (!target.blockedBy.empty())
        return "no way found: it is shut off by " + doorsText(project, reach, target.blockedBy);
    if (std::isinf(target.distance))
        return reach.roomOf(target.landmark.map) == nullptr ? "no way found into its map" : "no way found";
    return fmt::format("no way found{}; the nearest miss is {}, from {}",
                       target.cause ? ": " + target.cause->message : "", lengthText(target.distance),
                       roughly(target.way.at));
}

ReachLine lineOf(const Project& project, const Reach& reach, const Reach::Target& target) {
    using enum ReachLine::Kind;
    const Landmark& landmark = target.landmark;
    const std::string place = placeText(project, reach, {landmark.map, landmark.at});
    const std::string name = landmark.item ? fmt::format("{}{} at {}", inQuotes(landmark.name),
                                                         landmark.id.empty() ? "" : " " + landmark.id, place)
                                           : place;
    const ReachLine::Kind kind = kindOf(reach, target);
    std::string verdict = reach.searched ? "unknown, since the search stopped early" : "not known before a search";
    if (target.reached)
        verdict =
            fmt::format("{}reached in {:.1f} s", kind == Broken ? "must not be reached, but is " : "",
                        static_cast<double>(reach.walkOf(target.way).stepCount()) * reach.walk.motion.stepSeconds);
    else if (kind == Missed)
        verdict = missText(project, reach, target);
    else if (kind == Avoided)
        verdict = "must not be reached, and no way was found";
    if (target.savedWalk)
        verdict += ", by the saved walk " + inQuotes(*target.savedWalk);
    return {kind, name + ": " + verdict + marginText(reach, target), landmark.box, &target.way, true, landmark.map};
}

} // namespace

ReachLine::Kind kindOf(const Reach& reach, const Reach::Target& target) {
    using enum ReachLine::Kind;
    const bool isAvoided = target.landmark.demand == Landmark::Demand::Avoided;
    if (target.reached)
        return isAvoided ? Broken : Reached;
    return reach.partial ? Unknown : (isAvoided ? Avoided : Missed);
}

std::string placeText(const Project& project, const Reach& reach, Place place) {
    return roughly(place.at) + (reach.world ? " in " + inQuotes(project.maps[place.map].name) : "");
}

std::string roughly(Vec2 point) {
    return pointText(rounded(point * 10.0) / 10.0);
}

double roundedLength(double pixels) {
    const double parts = pixels < 0.095 ? 1000 : 10;
    return std::max(1.0, std::round(pixels * parts)) / parts;
}

std::string lengthText(double pixels) {
    return brief(roundedLength(pixels)) + " px";
}

std::string describe(const Project& project, const Reach& reach, const Reach::Trap& trap) {
    using enum Reach::Misstep::Kind;
    const Reach::Misstep& misstep = trap.misstep;
    std::string deed = "leaves the ground";
    if (misstep.thing)
        deed = fmt::format("{} {}", misstep.kind == Door ? "opens" : (misstep.kind == Warp ? "enters" : "takes"),
                           nameOfThing(project, *misstep.thing));
    std::string holding;
    if (!reach.milestones.empty() || !trap.holding.empty())
        holding = fmt::format(", and is left holding {}", trap.holding.empty() ? "nothing" : trap.holdingText);
    return fmt::format(
        "once it {} at {}{}, no way was found {}{}; the dead end is {:.0f} by {:.0f} px", deed,
        misstep.place.map == trap.way.map ? roughly(misstep.place.at) : placeText(project, reach, misstep.place),
        holding, reach.goalReached ? "on to " + anyOf(reach.goals) : "back to the start",
        reach.entered.empty() || reach.world ? "" : " or into another map", trap.area.size().x, trap.area.size().y);
}

std::string describe(const Reach::Milestone& milestone) {
    if (milestone.role == Role::Door)
        return (milestone.isPassed ? "Opens a door with " : "Never opens a door that needs ") + milestone.name;
    return (milestone.role == Role::Goal ? "Gets to " : "Takes ") + milestone.name;
}

std::string_view kindTextOf(const Reach::Milestone& milestone) {
    return milestone.isPassed ? nameOf(milestone.role) : "shut door";
}

std::vector<Cell> layoutOf(std::span<const Reach::Milestone> milestones) {
    std::vector<Cell> places;
    std::map<int, int> rowsTaken;
    for (const Reach::Milestone& milestone : milestones) {
        int column = 0;
        for (const std::size_t earlier : milestone.after)
            column = std::max(column, places[earlier].x + 1);
        places.emplace_back(column, rowsTaken[column]++);
    }
    return places;
}

std::string describe(const Reach::Fall& fall) {
    using enum Reach::Fall::Kind;
    const Vec2 size = fall.area.size();
    switch (fall.kind) {
    case Floor: return fmt::format("it drops out of the map through a gap {} wide", lengthText(size.x));
    case Wall: return fmt::format("it leaves the map through an opening in the wall, {} high", lengthText(size.y));
    case Roof: return fmt::format("it leaves the map through an opening in the roof, {} wide", lengthText(size.x));
    case LeftEnd: return "it drops out of the map at the left end of the ground";
    case RightEnd: return "it drops out of the map at the right end of the ground";
    case Unpainted: return "it steps off the painted tiles";
    case Bounds: break;
    }
    return "it walks out past the bounds of the tiles";
}

std::vector<ReachLine> linesOf(const Project& project, const Reach& reach) {
    using enum ReachLine::Kind;
    std::vector<ReachLine> lines;
    lines.reserve(reach.targets.size());
    for (const Reach::Target& target : reach.targets)
        lines.push_back(lineOf(project, reach, target));
    const auto add = [&](ReachLine::Kind kind, std::string_view title, const Reach::Way& way, Vec2 at,
                         const std::string& text) {
        lines.push_back({kind, fmt::format("{} at {}: {}", title, placeText(project, reach, {way.map, at}), text),
                         Rect::around(at, 0), &way, true, way.map});
    };
    for (const Reach::Trap& trap : reach.traps) {
        add(Trap, reach.milestones.empty() ? "Trap" : "Soft-lock", trap.way, trap.way.at,
            describe(project, reach, trap));
        if (trap.misstep.place.map == trap.way.map)
            lines.back().area.include(trap.misstep.place.at);
    }
    for (const Reach::Fall& fall : reach.falls)
        add(Fall, "Fall", fall.way, fall.at, describe(fall));
    for (const Reach::Snag& snag : reach.snags)
        add(Snag, "Snag", snag.way, snag.way.at,
            fmt::format("{} stands out {}, and stops it", nameOfThing(project, snag.thing), lengthText(snag.height)));
    for (const Rect& floor : reach.unvisited)
        lines.push_back({Unvisited,
                         fmt::format("Unvisited floor from {} to {}: no way was found onto it",
                                     roughly(rounded(floor.min)), roughly(rounded(floor.max))),
                         floor, nullptr, true, reach.map});
    return lines;
}

std::vector<std::string> goalNamesOf(const Reach& reach) {
    return reach.goalReached || !reach.searched ? reach.goals : std::vector<std::string>{"start"};
}

std::string setupOf(const Reach& reach) {
    std::string text =
        fmt::format("{} in the mode {}, from {}{}.", reach.walk.size ? "A plain box" : inQuotes(reach.character),
                    nameOf(reach.walk.motion.mode), reach.startName ? inQuotes(*reach.startName) + " at " : "",
                    roughly(*reach.walk.start));
    if (reach.startGuessed)
        text += " That start is a guess, since the map names none.";
    if (!reach.walk.with.empty())
        text += fmt::format(" It starts with {}.", join(reach.walk.with));
    if (!reach.walk.without.empty())
        text += fmt::format(" Nothing gives it {}.", anyOf(reach.walk.without));
    if (reach.rules->isGuessed)
        text += fmt::format(" {}; `tilescope init` writes them down, to be corrected.", guessedLabel);
    if (!reach.searched)
        return text;
    if (reach.world)
        text += fmt::format(" It gets into {}.", counted(reach.rooms.size(), "map"));
    else if (!reach.entered.empty())
        text += fmt::format(" It can leave for {}, which counts as getting to a goal.", anyOf(reach.entered));
    if (reach.goalReached)
        return text + fmt::format(" The goal is {}.", anyOf(reach.goals));
    if (reach.goals.empty())
        return text + " With no goal, traps are measured against the start.";
    return text + fmt::format(" No way was found to the goal {}, so traps are measured against the start.",
                              anyOf(reach.goals));
}

std::string summaryOf(const Reach& reach) {
    const auto countOf = [&](ReachLine::Kind kind) {
        return static_cast<std::size_t>(
            std::ranges::count(reach.targets, kind, [&](const auto& target) { return kindOf(reach, target); }));
    };
    const std::size_t shunned = std::ranges::count(reach.targets, Landmark::Demand::Avoided,
                                                   [](const auto& target) { return target.landmark.demand; });
    std::vector<std::string> parts;
    if (shunned < reach.targets.size())
        parts.push_back(fmt::format("{} of {} reached", countOf(ReachLine::Kind::Reached),
                                    counted(reach.targets.size() - shunned, "target")));
    if (shunned > 0)
        parts.push_back(fmt::format("{} of {} avoided", countOf(ReachLine::Kind::Avoided), counted(shunned, "place")));
    const std::string targets = parts.empty() ? "No targets" : join(parts);
    if (!reach.searched)
        return targets + " by saved walks";
    const auto tight = std::ranges::count(reach.targets, Reach::Margin::Tight, &Reach::Target::margin);
    return fmt::format("{}{}; {}, {}, {}{}{}", targets, reach.slackPercent ? fmt::format(", {} tight", tight) : "",
                       counted(reach.traps.size(), "trap"), counted(reach.falls.size(), "fall"),
                       counted(reach.snags.size(), "snag"),
                       reach.unvisited.empty() ? "" : ", " + counted(reach.unvisited.size(), "unvisited floor"),
                       reach.partial ? " so far" : "");
}

std::string partialText(const Reach& reach) {
    return fmt::format("The answer is partial: it stopped at its budget, after {} steps{}", reach.steps,
                       reach.world ? " in " + counted(reach.rooms.size(), "map") : "");
}

std::string caveatOf(const Reach& reach) {
    std::string text = fmt::format(
        "The search tells positions apart to {} px across and {} px in height, {}and may miss a way that needs finer.",
        brief(reach.resolution.x), brief(reach.resolution.y),
        reach.walk.motion.mode == MoveMode::Standard ? "tries harder where it nearly gets somewhere, " : "");
    if (!reach.searched)
        text = "There was no search, so nothing is known of traps, falls or snags.";
    else if (reach.partial)
        text += " " + partialText(reach) + ".";
    else if (!reach.surveyed && !reach.world)
        text += " The map is too large to look for unvisited floors, or for the causes of misses.";
    return reach.standIn ? text.append(" ").append(standInCaveat(reach.walk.motion.mode)) : text;
}

} // namespace tilescope
