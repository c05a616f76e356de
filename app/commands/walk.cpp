#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/json_output.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/inspect/description.hpp"
#include "model/load/load.hpp"
#include "model/walk/walk_file.hpp"
#include "viewer/output/recorder.hpp"

namespace tilescope {
namespace {

Json eventJson(const Project& project, const RunEvent& event) {
    Json json{{"kind", nameOf(event.kind)},
              {"step", event.step},
              {"at", jsonOf(event.at)},
              {"message", describe(project, event)}};
    if (event.tile) {
        json["cell"] = {event.tile->spot.cell.x, event.tile->spot.cell.y};
        json["layer"] = project.maps[event.tile->map].layers[event.tile->layer].name;
        addSource(json, describe(project, *event.tile).source);
    }
    if (event.kind == EventKind::Entered || event.kind == EventKind::Warped)
        json["map"] = project.maps[event.map].name;
    if (event.kind == EventKind::Took || event.kind == EventKind::Opened)
        json[event.kind == EventKind::Took ? "gives" : "needs"] = event.possessions;
    if (event.thing)
        addThing(json, project, *event.thing);
    if (event.obstacle) {
        addThing(json, project, event.obstacle->thing);
        json["depth"] = jsonOf(std::round(event.obstacle->depth * 100) / 100);
        if (event.obstacle->height)
            json["height"] = jsonOf(std::round(*event.obstacle->height * 100) / 100);
    }
    return json;
}

/// A step to a line, since a path has thousands.
void printRun(std::ostream& out, const Project& project, const Run& run) {
    out << "{\n  \"standIn\": " << dump(run.playfield().mover().isStandIn())
        << ",\n  \"guessed\": " << dump(run.playfield().rules().isGuessed) << ",\n  \"path\": [";
    for (std::size_t step = 1; step <= run.stepCount(); ++step) {
        Json point = jsonOf(run.feetAt(step));
        point.push_back(run.stanceAt(step).onGround);
        out << (step > 1 ? ",\n    " : "\n    ") << dump(point);
    }
    out << "\n  ],\n  \"events\": [";
    for (const RunEvent& event : run.events())
        out << (&event != run.events().data() ? ",\n    " : "\n    ") << dump(eventJson(project, event));
    out << "\n  ]\n}\n";
}

void drawRun(const WalkOptions& options, const Game& game, View view, const Run& run, const Console& console) {
    refuseToOverwrite(*options.output, game, options.path, {options.walk});
    const auto context = makePictureContext();
    Painter painter;
    Renderer renderer(painter, game);
    // A still picture shows the map that the walk ends on, and a film the one that it begins on.
    const std::size_t shown =
        run.situationAt(recordingFormatOf(*options.output) || view.region ? 0 : run.stepCount()).map;
    view.map = viewOf(Scene::of(*game.project, shown)).map;
    view.presentation.world = !view.region && indexOf(run.events(), &RunEvent::kind, EventKind::Entered);
    if (recordingFormatOf(*options.output))
        saveRecording(painter, filmRun(renderer, view, run, options.pacing), *options.output, console);
    else
        savePicture(painter, composeRun(renderer, view, run, run.stepCount()), *options.output, console);
}

/// A start that leads nowhere is played all the same, as the runtime would, but is seldom meant.
void mentionBadStart(const Project& project, const Run& run, const Console& console) {
    const RunEvent* first = run.events().empty() ? nullptr : run.events().data();
    if (first != nullptr && first->kind == EventKind::Stuck)
        console.err << "tilescope: " << oneLine(describe(project, *first)) << "; start in the open\n";
    else if (first != nullptr && first->kind == EventKind::Fell &&
             (run.moverAt(1).hasLeftMap(run.stanceAt(1).feet) || !isTopDown(run.walk().motion.mode)))
        console.err << "tilescope: the start is over nothing that blocks this character; start above a floor\n";
}

/// Makes the walk file expect the end that the run has.
void pinEnd(const std::filesystem::path& file, const Run& run, const Console& console) {
    const std::string before = readFile(file);
    std::string after;
    try {
        after = withExpectedEnd(before, run.end());
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file), error.what()));
    }
    if (after != before)
        writeFile(file, after);
    console.err << fmt::format("tilescope: {} {} the end {}\n", oneLine(toText(file)),
                               after != before ? "now expects" : "already expects", pointText(run.end()));
}

} // namespace

Exit runWalk(const WalkOptions& options, const Console& console) {
    if (options.output && !recordingFormatOf(*options.output))
        requirePngName(*options.output);
    View view = options.view.view();
    const Game game = load(options.path, options.sideFiles, console).playable();
    const auto& project = game.project;
    requireMap(*project, options.path);
    const Walk walk = readWalk(options.walk, game.rules->player);
    const Playfield playfield(*project, mapFor(*project, *game.rules, walk, view.map), *game.rules, walk);
    const Run run(playfield, walk);
    if (options.output)
        drawRun(options, game, view, run, console);
    printRun(console.out, *project, run);
    mentionBadStart(*project, run, console);
    mentionErrors(game, options.path, console);
    if (options.update) {
        pinEnd(options.walk, run, console);
        return Exit::Fine;
    }
    const auto unmet = run.unmetExpectation();
    if (unmet)
        console.err << "tilescope: " << *unmet << '\n';
    return unmet ? Exit::Found : Exit::Fine;
}

} // namespace tilescope
