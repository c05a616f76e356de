#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/json_output.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/load/load.hpp"
#include "model/movement/walk_file.hpp"

namespace tilescope {
namespace {

Walk walkFrom(const ReachOptions& options, const std::optional<std::string>& character) {
    Walk walk = options.walk ? readWalk(*options.walk) : Walk();
    if (character) {
        walk.character = character;
        walk.size.reset();
    }
    if (options.mode)
        walk.motion.mode = moveModeNamed(*options.mode);
    for (const std::string& setting : options.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos)
            throw Error(fmt::format("--set: \"{}\" is not NAME=VALUE, such as jumpSpeed=550", setting));
        applySetting(walk.motion, trimmed(std::string_view(setting).substr(0, equals)),
                     trimmed(std::string_view(setting).substr(equals + 1)));
    }
    validate(walk.motion);
    return walk;
}

ReachQuery queryFrom(const ReachOptions& options, const Project& project, Walk walk,
                     const std::optional<std::string>& map) {
    ReachQuery query{.map = mapFor(project, walk, map), .within = options.within, .budget = options.budget};
    const std::vector<Landmark> all = landmarksOf(project, query.map);
    if (options.from)
        walk.start = startAmong(all, options.from);
    query.walk = std::move(walk);
    for (const std::string& place : options.targets) {
        std::ranges::copy(landmarksNamed(all, "--to", place), std::back_inserter(query.targets));
        query.goalCount = query.goalCount > 0 ? query.goalCount : query.targets.size();
    }
    if (options.targets.empty())
        query.targets = all;
    return query;
}

Json reachJson(const Project& project, const Reach& reach) {
    const auto withWalk = [&](Json json, const Reach::Way& way) {
        json["walk"] = Json::parse(serialize(reach.walkOf(way)));
        return json;
    };
    const auto targetJson = [&](const Reach::Target& target) {
        const Landmark& landmark = target.landmark;
        Json json{{"name", landmark.name},
                  {"id", landmark.item ? Json(landmark.id) : Json()},
                  {"at", jsonOf(landmark.at)},
                  {"reached", target.way || !reach.partial ? Json(target.way.has_value()) : Json()}};
        if (target.way)
            return withWalk(json, *target.way);
        json["nearest"] = jsonOf(std::round(target.nearest * 1000) / 1000);
        return json;
    };
    const auto snagJson = [&](const Reach::Snag& snag) {
        Json json{{"at", jsonOf(snag.way.at)}, {"height", jsonOf(std::round(snag.height * 10) / 10)}};
        addCollider(json, project, snag.collider);
        return withWalk(json, snag.way);
    };
    return {{"standIn", reach.standIn},
            {"partial", reach.partial},
            {"resolution", jsonOf(reach.resolution)},
            {"steps", reach.steps},
            {"targets", arrayOf(reach.targets, targetJson)},
            {"traps", arrayOf(reach.traps,
                              [&](const Reach::Trap& trap) {
                                  return withWalk({{"at", jsonOf(trap.way.at)}, {"area", jsonOf(trap.area)}}, trap.way);
                              })},
            {"falls",
             arrayOf(reach.falls, [&](const Reach::Way& fall) { return withWalk({{"at", jsonOf(fall.at)}}, fall); })},
            {"snags", arrayOf(reach.snags, snagJson)}};
}

void drawReach(const std::filesystem::path& output, const std::shared_ptr<const Project>& project, View view,
               const std::shared_ptr<const Reach>& reach, const Console& console) {
    const auto context = makePictureContext();
    Painter painter;
    Renderer renderer(painter, project);
    view.map = viewOf(Scene::of(*project, reach->map)).map;
    savePicture(painter, composeReach(renderer, view, reach), output, console);
}

bool fails(const ReachOptions& options, const Reach& reach) {
    const auto found = [&](const char* kind, const auto& list) {
        return contains(options.failOn, kind) && !list.empty();
    };
    const bool missed =
        !options.targets.empty() &&
        !std::ranges::all_of(reach.targets, [](const Reach::Target& target) { return target.way.has_value(); });
    // A search that stopped early has not shown that there are none.
    return missed || found("trap", reach.traps) || found("fall", reach.falls) || found("snag", reach.snags) ||
           (reach.partial && !options.failOn.empty());
}

} // namespace

Exit runReach(const ReachOptions& options, const Console& console) {
    if (options.output)
        requirePngName(*options.output);
    ViewOptions typed = options.view;
    const auto character = typed.typed.extract("--as");
    const View view = typed.view();
    Walk walk = walkFrom(options, character ? std::optional(character.mapped().back()) : std::nullopt);
    const auto project = load(options.path, console);
    requireMap(*project, options.path);
    if (options.output)
        refuseToOverwrite(*options.output, *project, options.path, {options.walk});
    const auto reach = withProgress(console, "Searching", [&](Progress& progress) {
        return std::make_shared<const Reach>(
            findReach(*project, queryFrom(options, *project, std::move(walk), view.map), progress));
    });
    if (options.output)
        drawReach(*options.output, project, view, reach, console);
    if (options.format == "json") {
        print(console.out, reachJson(*project, *reach));
    } else {
        for (const ReachLine& line : linesOf(*project, *reach))
            console.out << oneLine(line.text) << '\n';
        console.out << summaryOf(*reach) << '\n' << reach->caveat() << '\n';
    }
    mentionErrors(*project, options.path, console);
    return fails(options, *reach) ? Exit::Found : Exit::Fine;
}

} // namespace tilescope
