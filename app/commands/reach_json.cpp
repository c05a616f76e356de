#include "app/commands/reach_json.hpp"

#include "model/reach/reach_text.hpp"
#include "model/walk/walk_file.hpp"

namespace tilescope {
namespace {

Json walkJson(const Reach& reach, const Reach::Way& way) {
    return Json::parse(serialize(reach.walkOf(way), reach.rules->player));
}

/// Begins the JSON of a result.
Json resultOn(const Project& project, const Reach& reach, std::size_t map) {
    return reach.world ? Json{{"map", project.maps[map].name}} : Json::object();
}

/// A door of tiles has no id, and is named by its cell.
Json doorJson(const Project& project, const Item& door) {
    Json json;
    addThing(json, project, door);
    return json.contains("id") ? json["id"] : json;
}

Json targetJson(const Project& project, const Reach& reach, const Reach::Target& target) {
    const Landmark& landmark = target.landmark;
    Json json{{"name", landmark.name},
              {"id", landmark.item && (!landmark.id.empty() || !landmark.isGoal) ? Json(landmark.id) : Json()},
              {"at", jsonOf(landmark.at)},
              {"reached", target.reached || !reach.partial ? Json(target.reached) : Json()}};
    json.update(resultOn(project, reach, landmark.map));
    if (landmark.demand == Landmark::Demand::Avoided)
        json["avoid"] = true;
    if (reach.slackPercent) {
        const auto is = [&](Reach::Margin margin) {
            return target.margin == Reach::Margin::Unknown ? Json() : Json(target.margin == margin);
        };
        json[target.reached ? "tight" : "nearly"] = is(target.reached ? Reach::Margin::Tight : Reach::Margin::Nearly);
    }
    if (target.savedWalk)
        json["savedWalk"] = *target.savedWalk;
    if (target.reached) {
        json["walk"] = walkJson(reach, target.way);
        return json;
    }
    if (!target.blockedBy.empty())
        json["blockedBy"] = arrayOf(target.blockedBy, [&](const Item& door) { return doorJson(project, door); });
    const bool cameNear = std::isfinite(target.distance);
    json["nearest"] = cameNear ? jsonOf(std::round(target.distance * 1000) / 1000) : Json();
    json["nearestAt"] = cameNear ? jsonOf(target.way.at) : Json();
    if (const auto& cause = target.cause)
        json["cause"] = {{"kind", nameOf(cause->kind)}, {"at", jsonOf(cause->at)}, {"message", cause->message}};
    json["nearestWalk"] = walkJson(reach, target.way);
    return json;
}

Json snagJson(const Project& project, const Reach& reach, const Reach::Snag& snag) {
    Json json{{"at", jsonOf(snag.way.at)}, {"height", jsonOf(roundedLength(snag.height))}};
    json.update(resultOn(project, reach, snag.way.map));
    addThing(json, project, snag.thing);
    json["walk"] = walkJson(reach, snag.way);
    return json;
}

Json trapJson(const Project& project, const Reach& reach, const Reach::Trap& trap) {
    const Reach::Misstep& misstep = trap.misstep;
    Json step{{"kind", nameOf(misstep.kind)}, {"step", misstep.step}, {"at", jsonOf(misstep.place.at)}};
    step.update(resultOn(project, reach, misstep.place.map));
    if (misstep.thing)
        addThing(step, project, *misstep.thing);
    Json json = resultOn(project, reach, trap.way.map);
    json.update({{"at", jsonOf(trap.way.at)},
                 {"from", jsonOf(misstep.place.at +
                                 offsetBetween(project, trap.way.map, misstep.place.map).value_or(Vec2{0, 0}))},
                 {"area", jsonOf(trap.area)},
                 {"holding", trap.holding},
                 {"misstep", step},
                 {"message", describe(project, reach, trap)},
                 {"walk", walkJson(reach, trap.way)}});
    return json;
}

Json fallJson(const Project& project, const Reach& reach, const Reach::Fall& fall) {
    Json json = resultOn(project, reach, fall.way.map);
    json.update({{"at", jsonOf(fall.at)},
                 {"area", jsonOf(fall.area)},
                 {"message", describe(fall)},
                 {"walk", walkJson(reach, fall.way)}});
    return json;
}

Json milestoneJson(const Project& project, const Reach& reach, const Reach::Milestone& milestone) {
    Json json{{"role", nameOf(milestone.role)},
              {"name", milestone.name},
              {"at", jsonOf(milestone.place.at)},
              {"passed", milestone.isPassed},
              {"after", milestone.after}};
    json.update(resultOn(project, reach, milestone.place.map));
    if (milestone.place.item)
        addThing(json, project, *milestone.place.item);
    return json;
}

} // namespace

Json reachJson(const Project& project, const Reach& reach) {
    const auto listOf = [&](const auto& results, const auto& jsonOfOne) {
        return arrayOf(results, [&](const auto& result) { return jsonOfOne(project, reach, result); });
    };
    const auto roomJson = [&](const Reach::Room& room) {
        return Json{{"map", project.maps[room.map].name}, {"stage", room.stage}};
    };
    return {{"standIn", reach.standIn},
            {"guessed", reach.rules->isGuessed},
            {"map", project.maps[reach.map].name},
            {"searched", reach.searched},
            {"partial", reach.partial},
            {"surveyed", reach.surveyed},
            {"resolution", jsonOf(reach.resolution)},
            {"steps", reach.steps},
            {"character", reach.walk.size ? Json() : Json(reach.character)},
            {"start", jsonOf(*reach.walk.start)},
            {"startGuessed", reach.startGuessed},
            {"goal", goalNamesOf(reach)},
            {"missedGoal", reach.goalReached || !reach.searched ? Json::array() : Json(reach.goals)},
            {"entered", reach.entered},
            {"rooms", arrayOf(reach.rooms, roomJson)},
            {"order", listOf(reach.milestones, milestoneJson)},
            {"targets", listOf(reach.targets, targetJson)},
            {"traps", listOf(reach.traps, trapJson)},
            {"falls", listOf(reach.falls, fallJson)},
            {"snags", listOf(reach.snags, snagJson)},
            {"unvisited", arrayOf(reach.unvisited, [](const Rect& floor) { return Json{{"area", jsonOf(floor)}}; })}};
}

} // namespace tilescope
