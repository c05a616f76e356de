#include "model/journey/request.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/reach/saved_walks.hpp"
#include "model/scene/naming.hpp"

#include <set>

namespace tilescope {

namespace {

using Demand = Landmark::Demand;

/// The map and the place of "MAP:PLACE". Either name may have a colon of its own.
std::optional<std::pair<std::size_t, std::string_view>> splitAtMap(const Project& project, std::string_view text) {
    for (std::size_t colon = text.find(':'); colon != std::string_view::npos; colon = text.find(':', colon + 1))
        if (const auto maps = Naming(project.maps, &Map::name).find(text.substr(0, colon)); !maps.empty())
            return std::pair(maps.front(), text.substr(colon + 1));
    return std::nullopt;
}

std::vector<Landmark> placesOn(std::span<const Landmark> all, std::size_t map) {
    std::vector<Landmark> found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const Landmark& one) { return one.map == map; });
    return found;
}

bool isSamePlace(const Landmark& one, const Landmark& other) {
    return one.map == other.map && one.item == other.item && one.box == other.box;
}

void add(std::span<const Landmark> places, Demand demand, std::vector<Landmark>& targets) {
    for (const Landmark& place : places) {
        const auto known = indexWhere(targets, [&](const Landmark& other) { return isSamePlace(place, other); });
        (known ? targets[*known] : targets.emplace_back(place)).demand = demand;
    }
}

} // namespace

Gazetteer::Gazetteer(const Project& project, const Rules& rules, std::size_t map, bool world)
    : project_(project), map_(map), world_(world) {
    for (std::size_t other = 0; other < project.maps.size(); ++other)
        if (world || other == map)
            std::ranges::move(landmarksOf(project, other, rules), std::back_inserter(all_));
}

std::vector<Landmark> Gazetteer::matching(std::string_view text) const {
    std::vector<Landmark> found = landmarksMatching(all_, text, map_);
    if (const auto split = found.empty() ? splitAtMap(project_, text) : std::nullopt;
        split && (world_ || split->first == map_))
        return landmarksMatching(placesOn(all_, split->first), split->second, split->first);
    return found;
}

std::vector<Landmark> Gazetteer::named(std::string_view option, std::string_view text) const {
    if (std::vector<Landmark> found = matching(text); !found.empty())
        return found;
    const auto split = splitAtMap(project_, text);
    if (split && !world_ && split->first != map_)
        throw Error(
            fmt::format("{}: {} is on another map than the start, so it needs --world", option, inQuotes(text)));
    return split ? landmarksNamed(placesOn(all_, split->first), option, split->second)
                 : landmarksNamed(all_, option, text);
}

ReachQuery queryFor(const Project& project, std::shared_ptr<const Rules> rules, std::size_t map, Walk walk,
                    const ReachRequest& request, Targets targets) {
    if (request.from) {
        std::vector<Landmark> here = landmarksOf(project, map, *rules);
        std::string from = *request.from;
        if (landmarksMatching(here, from, map).empty()) {
            if (const auto split = splitAtMap(project, *request.from)) {
                here = landmarksOf(project, map = split->first, *rules);
                from = split->second;
            } else if (const Gazetteer everywhere(project, *rules, map, request.world); request.world) {
                here.assign(everywhere.all().begin(), everywhere.all().end());
                map = startAmong(here, from).map;
            }
        }
        walk.start = startAmong(here, from).feet();
    }

    const Gazetteer places(project, *rules, map, request.world);
    const auto named = [&](std::string_view option, std::span<const std::string> names) {
        std::vector<Landmark> found;
        for (const std::string& name : names)
            std::ranges::move(places.named(option, name), std::back_inserter(found));
        return found;
    };
    ReachQuery query{.map = map,
                     .rules = std::move(rules),
                     .walk = std::move(walk),
                     .goals = usualGoals(places.all()),
                     .world = request.world,
                     .budget =
                         ReachQuery::usualBudget + (request.world ? ReachQuery::budgetPerMap * project.maps.size() : 0),
                     .slackPercent = request.slackPercent,
                     .savedWalks = savedWalksFor(project, map)};
    const bool hasGoals = hasRuledGoal(places.all());
    if (targets == Targets::AddToGoals ? hasGoals : request.targets.empty()) {
        // A search for a sequence break takes away what the goal needs, on purpose.
        const bool seeksBreak = !request.avoided.empty() && !query.walk.without.empty();
        query.targets = usualTargets(places.all());
        for (Landmark& target : query.targets)
            target.demand = hasGoals && !seeksBreak ? Demand::Required : Demand::None;
    }
    add(named("--to", request.targets), Demand::Required, query.targets);
    if (!request.goals.empty())
        query.goals = named("--goal", request.goals);
    else if (!request.targets.empty() && !hasGoals)
        query.goals = places.named("--to", request.targets.front());

    const std::vector<Landmark> avoided = named("--avoid", request.avoided);
    add(avoided, Demand::Avoided, query.targets);
    std::erase_if(query.goals, [&](const Landmark& goal) {
        return std::ranges::any_of(avoided, [&](const Landmark& place) { return isSamePlace(goal, place); });
    });
    return query;
}

std::vector<ReachLine> failuresOf(const Project& project, const ReachRequest& request, const Reach& reach) {
    using Kind = ReachLine::Kind;
    const auto failsOn = [&](Flaw flaw) { return contains(request.failOn, flaw); };
    const auto isAccepted = [&](const Rect& area) {
        return std::ranges::any_of(request.accepted, [&](Vec2 point) { return area.meets(Rect::around(point, 0)); });
    };
    std::set<const Reach::Way*> failing;
    for (const Reach::Target& target : reach.targets) {
        const Kind kind = kindOf(reach, target);
        const bool isTight = kind == Kind::Reached && target.margin != Reach::Margin::Clear;
        if ((target.landmark.demand != Demand::None && kind != Kind::Reached && kind != Kind::Avoided) ||
            (isTight && failsOn(Flaw::Tight)))
            failing.insert(&target.way);
    }
    for (const Reach::Trap& trap : reach.traps)
        if (failsOn(Flaw::Trap) && !isAccepted(trap.area))
            failing.insert(&trap.way);
    for (const Reach::Fall& fall : reach.falls)
        if (failsOn(Flaw::Fall) && !isAccepted(fall.area))
            failing.insert(&fall.way);
    for (const Reach::Snag& snag : reach.snags)
        if (failsOn(Flaw::Snag))
            failing.insert(&snag.way);

    std::vector<ReachLine> lines = linesOf(project, reach);
    std::erase_if(lines, [&](const ReachLine& line) { return !failing.contains(line.way); });
    if (reach.partial && !request.failOn.empty()) // it has not shown that there are none
        lines.push_back(
            {.kind = Kind::Unknown, .text = partialText(reach), .isAboutOnePlace = false, .map = reach.map});
    return lines;
}

} // namespace tilescope
