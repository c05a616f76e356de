#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/reach_json.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/journey/find_reach.hpp"
#include "model/journey/request.hpp"
#include "model/load/load.hpp"
#include "model/reach/reach_text.hpp"
#include "model/walk/walk_file.hpp"

namespace tilescope {
namespace {

Walk walkFrom(const ReachOptions& options, const Rules& rules, const std::optional<std::string>& character) {
    Walk walk = options.walk ? readWalk(*options.walk, rules.player) : rules.player;
    if (character) {
        walk.character = character;
        walk.size.reset();
    }
    if (options.mode && moveModeNamed(*options.mode) != walk.motion.mode) {
        walk.dropGuesses();
        walk.motion.mode = moveModeNamed(*options.mode);
    }
    for (const std::string& setting : options.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos)
            throw Error(fmt::format("--set: \"{}\" is not NAME=VALUE, such as jumpSpeed=550", setting));
        applySetting(walk.motion, trimmed(std::string_view(setting).substr(0, equals)),
                     trimmed(std::string_view(setting).substr(equals + 1)));
    }
    validate(walk.motion);
    walk.equip(options.with, options.without);
    return walk;
}

bool demands(const ReachQuery& query, Landmark::Demand demand) {
    return indexOf(query.targets, &Landmark::demand, demand).has_value();
}

ReachQuery queryFrom(const ReachOptions& options, const Game& game, const Walk& walk,
                     const std::optional<std::string>& map) {
    const Project& project = *game.project;
    const std::size_t index = options.request.from && !options.request.world
                                  ? resolveView(project, {.map = map ? map : walk.map}).mapIndex
                                  : mapFor(project, *game.rules, walk, map);
    ReachQuery query = queryFor(project, game.rules, index, walk, options.request);
    query.within = options.within;
    query.budget = options.budget.value_or(query.budget);
    if (!walk.inputs.empty())
        query.savedWalks.insert(query.savedWalks.begin(), {displayName(*options.walk), walk.inputs});
    // A guess may help someone who looks at a level, and must not decide an exit status.
    if (!demands(query, Landmark::Demand::Required) && !demands(query, Landmark::Demand::Avoided) &&
        options.request.failOn.empty())
        query.noStart = ReachQuery::NoStart::Guess;
    return query;
}

/// Whether nothing is asked but whether some targets can be reached, which a saved walk may show with no search. For
/// the runtime's modes, JSON has always listed traps and falls as well.
bool asksOnlyForTargets(const ReachOptions& options, const ReachQuery& query) {
    return demands(query, Landmark::Demand::Required) && !demands(query, Landmark::Demand::Avoided) &&
           !options.search && options.request.failOn.empty() && !options.request.slackPercent && !options.output &&
           (options.format == "text" || query.walk.motion.mode == MoveMode::Standard);
}

Reach answer(const ReachOptions& options, const Project& project, const ReachQuery& query, Progress& progress) {
    if (!query.savedWalks.empty() && asksOnlyForTargets(options, query))
        if (Reach known = reachBySavedWalks(project, query); !known.partial)
            return known;
    return findReach(project, query, progress);
}

void drawReach(const std::filesystem::path& output, const Game& game, View view,
               const std::shared_ptr<const Reach>& reach, const Console& console) {
    const auto context = makePictureContext();
    Painter painter;
    Renderer renderer(painter, game);
    view.map = viewOf(Scene::of(*game.project, reach->map)).map;
    view.presentation.world = reach->world;
    savePicture(painter, composeReach(renderer, view, reach, Legend::Shown), output, console);
}

} // namespace

Exit runReach(const ReachOptions& options, const Console& console) {
    if (options.output)
        requirePngName(*options.output);
    ViewOptions typed = options.view;
    const auto character = typed.typed.extract("--as");
    const View view = typed.view();
    if (contains(options.request.failOn, Flaw::Tight) && !options.request.slackPercent)
        throw Error("--fail-on tight: needs --slack, which says how much weaker a player must still get there");
    const Game game = load(options.path, options.sideFiles, console).playable();
    const auto& project = game.project;
    requireMap(*project, options.path);
    if (options.output)
        refuseToOverwrite(*options.output, game, options.path, {options.walk});
    const ReachQuery query = queryFrom(
        options, game,
        walkFrom(options, *game.rules, character ? std::optional(character.mapped().back()) : std::nullopt), view.map);
    const auto reach = withProgress(console, "Searching", [&](Progress& progress) {
        return std::make_shared<const Reach>(answer(options, *project, query, progress));
    });
    if (options.output)
        drawReach(*options.output, game, view, reach, console);
    if (options.format == "json") {
        print(console.out, reachJson(*project, *reach));
    } else {
        console.out << oneLine(setupOf(*reach)) << '\n';
        for (const ReachLine& line : linesOf(*project, *reach))
            console.out << oneLine(line.text) << '\n';
        console.out << summaryOf(*reach) << '\n'
                    << caveatOf(*reach) << (reach->searched ? "" : " --search looks for those.") << '\n';
    }
    mentionErrors(game, options.path, console);
    return failuresOf(*project, options.request, *reach).empty() ? Exit::Fine : Exit::Found;
}

} // namespace tilescope
