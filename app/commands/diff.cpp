#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/json_output.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/load/load.hpp"
#include "model/proof/play_changes.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

Json changeJson(const Change& change) {
    Json json{{"kind", change.kind}, {"change", nameOf(change.type)}};
    for (const auto& [key, text] : {std::pair{"map", &change.map},
                                    {"layer", &change.layer},
                                    {"id", &change.id},
                                    {"name", &change.name},
                                    {"owner", &change.owner},
                                    {"aspect", &change.aspect}})
        if (!text->empty())
            json[key] = *text;
    if (change.cell)
        json["cell"] = jsonOf(Vec2(*change.cell));
    if (!change.area.empty())
        json["area"] = jsonOf(change.area);
    if (change.before)
        json["old"] = jsonOf(*change.before);
    if (change.after)
        json["new"] = jsonOf(*change.after);
    if (!change.folded.empty())
        json["folded"] = arrayOf(change.folded, changeJson);
    return json;
}

/// One change to a line, since there may be millions.
void printChangeJson(std::span<const Change> changes, std::span<const PlayChange> play, std::ostream& out) {
    out << "{\"changes\": [";
    for (const Change& change : changes)
        out << (&change == changes.data() ? "\n  " : ",\n  ") << dump(changeJson(change));
    out << (changes.empty() ? "]" : "\n]");
    if (!play.empty())
        out << ", \"play\": "
            << dump(arrayOf(play,
                            [](const PlayChange& change) {
                                return Json{{"test", change.test},
                                            {"change", change.isWorse ? "lost" : "gained"},
                                            {"message", change.text}};
                            }),
                    2);
    out << "}\n";
}

void printChangeLines(std::span<const Change> changes, std::span<const PlayChange> play, std::ostream& out) {
    for (const ChangeGroup& group : summarize(changes))
        out << oneLine(group.map.empty() ? group.text : group.map + ": " + group.text) << '\n';
    for (const PlayChange& change : play)
        out << oneLine(fmt::format("In play, {}: {}", change.test, change.text)) << '\n';
    out << counted(changes.size(), "change") << '\n';
}

/// One side of the comparison.
struct Side {
    Game game;
    std::filesystem::path path;
};

/// Nobody can mend a mistake in the rules of a past commit, so that only keeps the two from being played.
Game gameOf(const ProjectAtCommit& earlier, const SideFileChoices& sideFiles, const Console& console) {
    try {
        if (earlier.path)
            return Game::around(earlier.project, *earlier.path, sideFiles, *earlier.files);
    } catch (const Error& error) {
        console.err << oneLine(fmt::format("tilescope: play is not compared, since at commit {}, {}",
                                           earlier.commit.shortId(), error.what()))
                    << '\n';
    }
    return Game::of(earlier.project);
}

/// The old one, and then the new.
std::pair<Side, Side> loadSides(const DiffOptions& options, const Console& console) {
    if (options.since.has_value() == options.second.has_value())
        throw Error(options.since ? "--since: compares one PATH with its own past, so give only that; see --help"
                                  : "NEW is required, or else --since REV; see --help");
    const auto side = [&](const std::filesystem::path& path) {
        return Side{loadOrEmpty(path, options.sideFiles, console), path};
    };
    if (options.second)
        return {side(options.first), side(*options.second)};
    Side now{load(options.first, options.sideFiles, console), options.first};
    return {{gameOf(loadAtCommit(now.game, now.path, *options.since, console), options.sideFiles, console), now.path},
            now};
}

void writePicture(const DiffOptions& options, const Game& before, const Game& after, std::span<const Change> changes) {

    View view = options.view.view();
    const auto marked = std::ranges::find_if(changes, [](const Change& change) { return change.mapIndex.has_value(); });
    if (!view.map && marked != changes.end())
        view.map = viewOf(Scene::of(*after.project, *marked->mapIndex)).map;
    const auto context = makePictureContext();
    Painter painter;
    Renderer oldRenderer(painter, before);
    Renderer newRenderer(painter, after);
    const Marks marks = Marks::ofChanges(changes);
    const Framing framing{view.region, options.view.has("--scale") ? std::optional(view.scale) : std::nullopt};
    writePng(painter, composeComparison(oldRenderer, newRenderer, resolveView(*after.project, view), marks, framing),
             *options.output);
}

} // namespace

Exit runDiff(const DiffOptions& options, const Console& console) {
    const std::pair<Side, Side> sides = loadSides(options, console);
    const Game& before = sides.first.game;
    const Game& after = sides.second.game;
    if (options.output) {
        requirePngName(*options.output);
        for (const Side& side : {sides.first, sides.second})
            refuseToOverwrite(*options.output, side.game, side.path);
    }
    const std::vector<Change> changes =
        withProgress(console, "Comparing", [&](Progress&) { return diffProjects(*before.project, *after.project); });
    if (options.output)
        writePicture(options, before, after, changes);
    const std::vector<PlayChange> play = withProgress(console, "Playing both", [&](Progress& progress) {
        return playChangesBetween(before, after, changes, progress);
    });
    (options.format == "json" ? printChangeJson : printChangeLines)(changes, play, console.out);
    if (!options.since) // `check` could not list them
        mentionErrors(before, sides.first.path, console);
    mentionErrors(after, sides.second.path, console);
    return changes.empty() && play.empty() ? Exit::Fine : Exit::Found;
}

} // namespace tilescope
