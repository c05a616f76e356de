#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/reach_json.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/load/load.hpp"
#include "model/movement/walk_file.hpp"
#include "model/reach/reach_text.hpp"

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
    const std::size_t index = mapFor(project, walk, map);
    ReachQuery query = ReachQuery::usual(project, index, std::move(walk));
    query.within = options.within;
    query.budget = options.budget;
    // A guess may help someone who looks at a level, and must not decide an exit status.
    if (options.targets.empty() && options.failOn.empty())
        query.noStart = ReachQuery::NoStart::Guess;
    const std::vector<Landmark> all = landmarksOf(project, index);
    if (options.from)
        query.walk.start = startAmong(all, options.from).feet();
    const auto named = [&](std::string_view option, std::span<const std::string> places) {
        std::vector<Landmark> found;
        for (const std::string& place : places)
            std::ranges::copy(landmarksNamed(all, option, place), std::back_inserter(found));
        return found;
    };
    if (!options.targets.empty()) {
        query.targets = named("--to", options.targets);
        query.goals = named("--to", std::span(options.targets).first(1));
    }
    if (!options.goals.empty())
        query.goals = named("--goal", options.goals);
    return query;
}

void drawReach(const std::filesystem::path& output, const std::shared_ptr<const Project>& project, View view,
               const std::shared_ptr<const Reach>& reach, const Console& console) {
    const auto context = makePictureContext();
    Painter painter;
    Renderer renderer(painter, project);
    view.map = viewOf(Scene::of(*project, reach->map)).map;
    savePicture(painter, composeReach(renderer, view, reach, Legend::Shown), output, console);
}

bool fails(const ReachOptions& options, const Reach& reach) {
    const auto found = [&](const char* kind, const auto& list) {
        return contains(options.failOn, kind) && !list.empty();
    };
    const bool missed = !options.targets.empty() && !std::ranges::all_of(reach.targets, &Reach::Target::reached);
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
        console.out << oneLine(setupOf(*reach)) << '\n';
        for (const ReachLine& line : linesOf(*project, *reach))
            console.out << oneLine(line.text) << '\n';
        console.out << summaryOf(*reach) << '\n' << caveatOf(*reach) << '\n';
    }
    mentionErrors(*project, options.path, console);
    return fails(options, *reach) ? Exit::Found : Exit::Fine;
}

} // namespace tilescope
