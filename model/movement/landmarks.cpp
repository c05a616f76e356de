#include "model/movement/landmarks.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/inspect/description.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

std::string listOf(const std::set<std::string>& choices) {
    constexpr std::size_t most = 30;
    std::vector<std::string> shown;
    for (const std::string& choice : choices)
        if (!choice.empty() && shown.size() < most)
            shown.push_back(inQuotes(choice));
    return join(shown) + (choices.size() > most + 1 ? " and more" : "");
}

std::string choicesAmong(std::span<const Landmark> all) {
    std::set<std::string> names;
    for (const Landmark& landmark : all)
        names.insert({landmark.name, landmark.definition, landmark.type, landmark.group});
    return all.empty() ? "give X,Y" : "give X,Y, an id, or one of " + listOf(names);
}

template <class Predicate>
std::vector<Landmark> those(std::span<const Landmark> all, Predicate wanted) {
    std::vector<Landmark> found;
    std::ranges::copy_if(all, std::back_inserter(found), wanted);
    return found;
}

/// `words` are in lower case.
std::vector<Landmark> namedOrTyped(std::span<const Landmark> all, std::initializer_list<std::string_view> words) {
    return those(all, [&](const Landmark& one) {
        return contains(words, folded(one.name)) || contains(words, folded(one.type)) ||
               contains(words, folded(one.definition));
    });
}

Landmark entityLandmark(const Project& project, EntityRef ref) {
    const Map& level = project.maps[ref.map];
    const Entity& entity = level.entities[ref.entity];
    const EntityDefinition* definition = project.definitionOf(entity);
    const Vec2 shift = layerShift(level, entity.layer);
    const std::string kind = definition != nullptr ? definition->name : "";
    const std::string unnamed = kind.empty() && entity.figure ? std::string(nameOf(entity.figure->kind)) : kind;
    return {.name = entity.name.empty() ? unnamed : entity.name,
            .id = entity.id,
            .type = definition != nullptr ? definition->type : "",
            .definition = kind,
            .at = entity.pose.position + shift,
            .box = entityBounds(project, entity).moved(shift),
            .item = ref,
            .hidden = !entity.visible || (entity.layer && !level.layers[*entity.layer].visible)};
}

} // namespace

Landmark Landmark::ofPosition(Vec2 position, std::size_t map) {
    return {.name = pointText(position), .at = position, .box = Rect::around(position, 0), .map = map};
}

std::vector<Landmark> markedPlaces(const RoleShapes& shapes, Role role) {
    assert(marksPlace(role));
    std::vector<Landmark> places;
    const auto take = [&](const Item& thing, const Rule& rule) {
        if (!places.empty() && places.back().item == thing) // two rules pick it
            places.pop_back();
        const Description description = describe(shapes.world().project(), thing);
        const Rect box = shapes.boxOf(thing, rule);
        places.push_back(
            {.name = description.name, .id = Id(description.id), .at = box.min, .box = box, .item = thing});
    };
    shapes.matcher().forEachPicked(
        shapes.world().mapIndex(), [&](const Rule& rule) { return rule.role == role; }, take);
    return places;
}

std::vector<Landmark> landmarksOf(const Project& project, std::size_t map, const Rules& rules) {
    const Map& level = project.maps[map];
    std::vector<Landmark> all;
    for (std::size_t index = 0; index < level.entities.size(); ++index)
        all.push_back(entityLandmark(project, {map, index}));
    for (std::size_t index = 0; index < level.points.size(); ++index) {
        const Point& point = level.points[index];
        all.push_back({point.name, point.id, point.type, "", "", point.position, Rect::around(point.position, 0),
                       PointRef{map, index}});
    }
    for (std::size_t index = 0; index < level.nodes.size(); ++index)
        if (const Node& node = level.nodes[index]; !node.emitter)
            all.push_back({node.name, node.id, node.type, "", node.group, node.area.min,
                           Rect::spanning(node.area.min, node.area.max), NodeRef{map, index}});

    const RoleShapes shapes(project, map, rules);
    for (Landmark& landmark : all)
        if (const Rule* rule = shapes.matcher().ruleOf(*landmark.item))
            landmark.isTerrain = blocksMoves(rule->role) || rule->role == Role::Deadly;
    for (const auto& [role, mark] : {std::pair{Role::Start, &Landmark::isStart}, {Role::Goal, &Landmark::isGoal}}) {
        const std::size_t listed = all.size();
        for (const Landmark& place : markedPlaces(shapes, role)) {
            const auto known = indexOf(std::span(all).first(listed), &Landmark::item, place.item);
            Landmark& marked = known ? all[*known] : all.emplace_back(place);
            marked.box = place.box;
            marked.*mark = true;
        }
    }
    for (Landmark& landmark : all)
        landmark.map = map;
    return all;
}

std::vector<Landmark> landmarksMatching(std::span<const Landmark> all, std::string_view text, std::size_t map) {
    if (const auto numbers = parseNumbers(text, 2);
        numbers && std::max(std::abs((*numbers)[0]), std::abs((*numbers)[1])) <= limits::number)
        return {Landmark::ofPosition({(*numbers)[0], (*numbers)[1]}, map)};

    std::vector<Landmark> found;
    const auto collect = [&](const auto& matches) {
        if (found.empty() && !text.empty())
            std::ranges::copy_if(all, std::back_inserter(found), matches);
    };
    const auto answersTo = [&](auto same) {
        collect([&](const Landmark& one) { return same(one.name) || same(one.definition) || same(one.id); });
        collect([&](const Landmark& one) { return same(one.type) || same(one.group); });
    };
    answersTo([&](const std::string& name) { return name == text; });
    answersTo([wanted = folded(text)](const std::string& name) { return folded(name) == wanted; });
    return found;
}

std::vector<Landmark> landmarksNamed(std::span<const Landmark> all, std::string_view option, std::string_view text,
                                     std::size_t map) {
    std::vector<Landmark> found = landmarksMatching(all, text, map);
    if (found.empty() && parseNumbers(text, 2))
        throw Error(fmt::format("{}: {} is past the limit of {}", option, text, limits::number));
    if (found.empty())
        throw Error(fmt::format("{}: nothing on the map is named \"{}\"; {}", option, text, choicesAmong(all)));
    return found;
}

std::vector<Landmark> usualStarts(std::span<const Landmark> all) {
    if (std::ranges::any_of(all, &Landmark::isStart))
        return those(all, &Landmark::isStart);
    const std::vector<Landmark> spawns = those(all, [](const Landmark& one) { return isSpawn(one.type); });
    return spawns.empty() ? namedOrTyped(all, {"spawn", "start", "entry", "player"}) : spawns;
}

std::vector<Landmark> usualGoals(std::span<const Landmark> all) {
    return hasRuledGoal(all) ? those(all, &Landmark::isGoal) : namedOrTyped(all, {"exit", "goal", "finish"});
}

std::vector<Landmark> usualTargets(std::span<const Landmark> all) {
    return hasRuledGoal(all) ? usualGoals(all) : those(all, &Landmark::isWorthReaching);
}

bool hasRuledGoal(std::span<const Landmark> all) {
    return std::ranges::any_of(all, &Landmark::isGoal);
}

Landmark startAmong(std::span<const Landmark> all, const std::optional<std::string>& text) {
    const std::vector<Landmark> found = text ? landmarksNamed(all, "--from", *text) : usualStarts(all);
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        throw Error("nothing on the map is named or typed spawn, start, entry or player, so it needs a start: by a "
                    "rule, in the walk file or with --from; " +
                    choicesAmong(all));
    std::set<std::string> ids;
    for (const Landmark& landmark : found)
        ids.insert(landmark.id);
    throw Error(fmt::format("{} places could be the start; give --from X,Y, or one of their ids: {}", found.size(),
                            listOf(ids)));
}

} // namespace tilescope
