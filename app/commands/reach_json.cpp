#include "app/commands/reach_json.hpp"

#include "model/reach/reach_text.hpp"
#include "model/walk/walk_file.hpp"

namespace tilescope {
namespace {

Json walkJson(const Reach& reach, const Reach::Way& way) {
    return Json::parse(serialize(reach.walkOf(way), reach.rules->player));
}

Json targetJson(const Reach& reach, const Reach::Target& target) {
    const Landmark& landmark = target.landmark;
    Json json{{"name", landmark.name},
              {"id", landmark.item && (!landmark.id.empty() || !landmark.isGoal) ? Json(landmark.id) : Json()},
              {"at", jsonOf(landmark.at)},
              {"reached", target.reached || !reach.partial ? Json(target.reached) : Json()}};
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
    json["nearest"] = jsonOf(std::round(target.distance * 1000) / 1000);
    json["nearestAt"] = jsonOf(target.way.at);
    if (const auto& cause = target.cause)
        json["cause"] = {{"kind", nameOf(cause->kind)}, {"at", jsonOf(cause->at)}, {"message", cause->message}};
    json["nearestWalk"] = walkJson(reach, target.way);
    return json;
}

Json snagJson(const Project& project, const Reach& reach, const Reach::Snag& snag) {
    Json json{{"at", jsonOf(snag.way.at)}, {"height", jsonOf(roundedLength(snag.height))}};
    addThing(json, project, snag.thing);
    json["walk"] = walkJson(reach, snag.way);
    return json;
}

} // namespace

Json reachJson(const Project& project, const Reach& reach) {
    const auto trapJson = [&](const Reach::Trap& trap) {
        return Json{{"at", jsonOf(trap.way.at)},
                    {"from", jsonOf(trap.from)},
                    {"area", jsonOf(trap.area)},
                    {"message", describe(reach, trap)},
                    {"walk", walkJson(reach, trap.way)}};
    };
    const auto fallJson = [&](const Reach::Fall& fall) {
        return Json{{"at", jsonOf(fall.at)},
                    {"area", jsonOf(fall.area)},
                    {"message", describe(fall)},
                    {"walk", walkJson(reach, fall.way)}};
    };
    return {{"standIn", reach.standIn},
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
            {"targets", arrayOf(reach.targets, [&](const Reach::Target& target) { return targetJson(reach, target); })},
            {"traps", arrayOf(reach.traps, trapJson)},
            {"falls", arrayOf(reach.falls, fallJson)},
            {"snags", arrayOf(reach.snags, [&](const Reach::Snag& snag) { return snagJson(project, reach, snag); })},
            {"unvisited", arrayOf(reach.unvisited, [](const Rect& floor) { return Json{{"area", jsonOf(floor)}}; })}};
}

} // namespace tilescope
