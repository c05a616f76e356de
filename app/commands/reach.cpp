#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/reach_json.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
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

/// Whether the targets are what was asked for, rather than all that the map has, so that a miss fails.
bool namesTargets(const ReachOptions& options, const ReachQuery& query) {
    return !options.targets.empty() || hasRuledGoal(query.targets);
}

ReachQuery queryFrom(const ReachOptions& options, const Game& game, Walk walk, const std::optional<std::string>& map) {
    const Project& project = *game.project;
    const std::size_t index = mapFor(project, walk, map);
    ReachQuery query = ReachQuery::usual(project, index, game.rules, std::move(walk));
    query.within = options.within;
    query.budget = options.budget;
    query.slackPercent = options.slackPercent;
    if (!query.walk.inputs.empty())
        query.savedWalks.insert(query.savedWalks.begin(), {displayName(*options.walk), query.walk.inputs});
    // A guess may help someone who looks at a level, and must not decide an exit status.
    if (!namesTargets(options, query) && options.failOn.empty())
        query.noStart = ReachQuery::NoStart::Guess;
    const std::vector<Landmark> all = landmarksOf(project, index, *game.rules);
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
        if (!hasRuledGoal(all))
            query.goals = named("--to", std::span(options.targets).first(1));
    }
    if (!options.goals.empty())
        query.goals = named("--goal", options.goals);
    return query;
}

/// Whether nothing is asked but whether some targets can be reached, which a saved walk may show with no search. For
/// the runtime's modes, JSON has always listed traps and falls as well.
bool asksOnlyForTargets(const ReachOptions& options, const ReachQuery& query) {
    return namesTargets(options, query) && !options.search && options.failOn.empty() && !options.slackPercent &&
           !options.output && (options.format == "text" || query.walk.motion.mode == MoveMode::Standard);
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
    savePicture(painter, composeReach(renderer, view, reach, Legend::Shown), output, console);
}

bool fails(const ReachOptions& options, const ReachQuery& query, const Reach& reach) {
    const auto found = [&](const char* kind, const auto& list) {
        return contains(options.failOn, kind) && !list.empty();
    };
    const bool missed = namesTargets(options, query) && !std::ranges::all_of(reach.targets, &Reach::Target::reached);
    const bool tight =
        contains(options.failOn, "tight") && std::ranges::any_of(reach.targets, [](const Reach::Target& target) {
            return target.reached && target.margin != Reach::Margin::Clear;
        });
    // A search that stopped early has not shown that there are none.
    return missed || tight || found("trap", reach.traps) || found("fall", reach.falls) || found("snag", reach.snags) ||
           (reach.partial && !options.failOn.empty());
}

} // namespace

Exit runReach(const ReachOptions& options, const Console& console) {
    if (options.output)
        requirePngName(*options.output);
    ViewOptions typed = options.view;
    const auto character = typed.typed.extract("--as");
    const View view = typed.view();
    if (contains(options.failOn, "tight") && !options.slackPercent)
        throw Error("--fail-on tight: needs --slack, which says how much weaker a player must still get there");
    const Game game = load(options.path, options.rules, console);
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
    return fails(options, query, *reach) ? Exit::Found : Exit::Fine;
}

} // namespace tilescope
