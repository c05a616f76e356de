#include "model/reach/reach_text.hpp"

#include "model/base/text.hpp"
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

ReachLine lineOf(const Reach& reach, const Reach::Target& target) {
    const Landmark& landmark = target.landmark;
    const std::string name = landmark.item
                                 ? fmt::format("{}{} at {}", inQuotes(landmark.name),
                                               landmark.id.empty() ? "" : " " + landmark.id, roughly(landmark.at))
                                 : landmark.name;
    const ReachLine::Kind kind = kindOf(reach, target);
    std::string verdict = reach.searched ? "unknown, since the search stopped early" : "not known before a search";
    if (kind == ReachLine::Kind::Reached)
        verdict = fmt::format("reached in {:.1f} s", static_cast<double>(reach.walkOf(target.way).stepCount()) *
                                                         reach.walk.motion.stepSeconds);
    else if (kind == ReachLine::Kind::Missed)
        verdict = fmt::format("no way found{}; the nearest miss is {}, from {}",
                              target.cause ? ": " + target.cause->message : "", lengthText(target.distance),
                              roughly(target.way.at));
    if (target.savedWalk)
        verdict += ", by the saved walk " + inQuotes(*target.savedWalk);
    return {kind, name + ": " + verdict + marginText(reach, target), landmark.box, &target.way};
}

} // namespace

ReachLine::Kind kindOf(const Reach& reach, const Reach::Target& target) {
    using enum ReachLine::Kind;
    return target.reached ? Reached : (reach.partial ? Unknown : Missed);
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

std::string describe(const Reach& reach, const Reach::Trap& trap) {
    return fmt::format("once it leaves the ground at {}, no way was found {}{}; the dead end is {:.0f} by {:.0f} px",
                       roughly(trap.from), reach.goalReached ? "on to " + anyOf(reach.goals) : "back to the start",
                       reach.entered.empty() ? "" : " or into another map", trap.area.size().x, trap.area.size().y);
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
        lines.push_back(lineOf(reach, target));
    for (const Reach::Trap& trap : reach.traps)
        lines.push_back({Trap, fmt::format("Trap at {}: {}", roughly(trap.way.at), describe(reach, trap)),
                         Rect::spanning(trap.from, trap.way.at), &trap.way});
    for (const Reach::Fall& fall : reach.falls)
        lines.push_back({Fall, fmt::format("Fall at {}: {}", roughly(fall.at), describe(fall)),
                         Rect::around(fall.at, 0), &fall.way});
    for (const Reach::Snag& snag : reach.snags)
        lines.push_back({Snag,
                         fmt::format("Snag at {}: {} stands out {}, and stops it", roughly(snag.way.at),
                                     nameOfThing(project, snag.thing), lengthText(snag.height)),
                         Rect::around(snag.way.at, 0), &snag.way});
    for (const Rect& floor : reach.unvisited)
        lines.push_back({Unvisited,
                         fmt::format("Unvisited floor from {} to {}: no way was found onto it",
                                     roughly(rounded(floor.min)), roughly(rounded(floor.max))),
                         floor});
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
    if (!reach.searched)
        return text;
    if (!reach.entered.empty())
        text += fmt::format(" It can leave for {}, which counts as getting to a goal.", anyOf(reach.entered));
    if (reach.goalReached)
        return text + fmt::format(" The goal is {}.", anyOf(reach.goals));
    if (reach.goals.empty())
        return text + " With no goal, traps are measured against the start.";
    return text + fmt::format(" No way was found to the goal {}, so traps are measured against the start.",
                              anyOf(reach.goals));
}

std::string summaryOf(const Reach& reach) {
    const std::string targets =
        reach.targets.empty()
            ? "No targets"
            : fmt::format("{} of {} reached", std::ranges::count_if(reach.targets, &Reach::Target::reached),
                          counted(reach.targets.size(), "target"));
    if (!reach.searched)
        return targets + " by saved walks";
    const auto tight = std::ranges::count(reach.targets, Reach::Margin::Tight, &Reach::Target::margin);
    return fmt::format("{}{}; {}, {}, {}{}{}", targets, reach.slackPercent ? fmt::format(", {} tight", tight) : "",
                       counted(reach.traps.size(), "trap"), counted(reach.falls.size(), "fall"),
                       counted(reach.snags.size(), "snag"),
                       reach.unvisited.empty() ? "" : ", " + counted(reach.unvisited.size(), "unvisited floor"),
                       reach.partial ? " so far" : "");
}

std::string caveatOf(const Reach& reach) {
    std::string text = fmt::format(
        "The search tells positions apart to {} px across and {} px in height, {}and may miss a way that needs finer.",
        brief(reach.resolution.x), brief(reach.resolution.y),
        reach.walk.motion.mode == MoveMode::Standard ? "tries harder where it nearly gets somewhere, " : "");
    if (!reach.searched)
        text = "There was no search, so nothing is known of traps, falls or snags.";
    else if (reach.partial)
        text += fmt::format(" The answer is partial: it stopped at its budget, after {} steps.", reach.steps);
    else if (!reach.surveyed)
        text += " The map is too large to look for unvisited floors, or for the causes of misses.";
    if (std::ranges::any_of(reach.rules->rules, isInert, &Rule::role))
        text += " The rules' pickups, doors and warps have no effect: every door is taken to be open.";
    return reach.standIn ? text.append(" ").append(standInCaveat(reach.walk.motion.mode)) : text;
}

} // namespace tilescope
