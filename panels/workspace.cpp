#include "panels/workspace.hpp"

#include "model/base/lookup.hpp"
#include "model/inspect/counterpart.hpp"
#include "model/inspect/pick.hpp"
#include "panels/tools/note_tool.hpp"
#include "panels/tools/play_tool.hpp"
#include "panels/tools/probe_tool.hpp"
#include "panels/tools/region_tool.hpp"
#include "panels/tools/ruler_tool.hpp"
#include "panels/tools/select_tool.hpp"

namespace tilescope {

namespace {

/// As grave as the worst of the findings that have arrived, which is the first.
Notice noticeOfReload(std::string_view event, std::size_t changes, const std::vector<Finding>& arrived) {
    const std::string text = fmt::format("{}: {}", event, counted(changes, "change"));
    if (arrived.empty())
        return {Severity::Note, text};
    const Finding& worst = arrived.front();
    return {worst.severity,
            fmt::format("{}, and a new {}: {}{}", text, nameOf(worst.severity), headlineOf(worst.code),
                        arrived.size() > 1 ? fmt::format(" (and {})", counted(arrived.size() - 1, "other new finding"))
                                           : "")};
}

} // namespace

Workspace::Workspace(Host& hostProgram, Painter& painter, Preferences stored)
    : host(hostProgram), preferences(std::move(stored)), document(painter) {
    tools.add<SelectTool>(document, view, navigator);
    tools.add<PlayTool>(document, view, play, rules, navigator, host);
    tools.add<ProbeTool>(view, navigator);
    tools.add<RulerTool>(view);
    tools.add<NoteTool>(view, navigator, notes, screenshots);
    tools.add<RegionTool>(screenshots);
}

void Workspace::open(Document opened) {
    using enum Overlay;
    OverlaySet overlays = document.isOpen() ? view.scene.presentation.overlays
                                            : OverlaySet{Points, Nodes, Particles, Placeholders, Notes};
    overlays.set(Cells, std::ranges::any_of(opened.game.project->maps, &Map::hasBareCells));
    recordings.cancel();
    document.replace(std::move(opened));
    rules.open();
    notes.open();
    followed_ = document.rules();
    view.start({.overlays = overlays, .mapBackground = true, .world = document.project().startsWithWorld});
    navigator.restart({});
    highlights.uses.reset();
    highlights.swipe.reset();
    view.annotations.clear();
    reach.clear();
    play.open();
    if (isPlaying())
        play.prepare();
    clock.playing = document.hasMap() && view.scene.isAnimated();
    mentionSideFiles();
}

void Workspace::mentionSideFiles() {
    for (const auto& [problem, tab] : {std::pair{&notes.problem(), Tab::Notes},
                                       {&document.loaded().baselineProblem, Tab::Findings},
                                       {&document.loaded().rulesProblem, Tab::Rules}}) {
        if (!problem->empty()) {
            notices.show({Severity::Error, *problem});
            navigator.tab = tab;
        }
    }
}

void Workspace::swapIn(Document fresh) {
    const std::optional<Scene> scene = document.hasMap() ? counterpart(view.scene, *fresh.game.project) : std::nullopt;
    const Navigator::Bookmark bookmark = navigator.bookmarkIn(*fresh.game.project);

    recordings.cancel();
    document.replace(std::move(fresh));
    rules.follow();
    notes.follow();
    followed_ = document.rules();
    view.resume(scene);
    navigator.restart(bookmark);
    highlights.uses.reset();
    view.annotations.clear();
    play.follow();
    reach.repeat();
}

void Workspace::fillIn(Document fuller) {
    const bool refits = view.isFitted() || (document.hasMap() && view.scene.showsDeferredMap());
    swapIn(std::move(fuller));
    if (refits)
        view.fit();
}

void Workspace::reload(Document fresh, Comparison sinceLast, std::optional<Comparison> standing) {
    const auto textOfRules = [](const Document& one) { return one.game.file ? one.game.file->text : ""; };
    const bool hasNewRules = textOfRules(fresh) != textOfRules(document.loaded());
    const std::vector<Finding> arrived = findingsOnlyIn(*fresh.findings, document.findings());
    swapIn(std::move(fresh));
    if (isPlaying() && play.walk().stepCount() > 0 &&
        !sinceLast.changes.empty()) { // to watch the same inputs meet the new files
        play.seek(0);
        play.togglePause();
    }
    // Saving a walk, the notes or the rules into the project reloads it, and the notice of that must stay to be read.
    if (!sinceLast.changes.empty() || !arrived.empty() || !notices.secondsLeft())
        notices.show(
            noticeOfReload(hasNewRules ? "Reloaded, with other rules" : "Reloaded", sinceLast.changes.size(), arrived));
    if (!sinceLast.changes.empty() && !isPlaying() && navigator.tab != Tab::Reach)
        navigator.tab = Tab::Changes;
    document.compare(standing ? std::move(*standing) : std::move(sinceLast));
    mentionSideFiles();
}

void Workspace::restore(const View& stored) {
    if (stored.clip) {
        const Clip* wanted = &clipNamed(document.project(), *stored.clip);
        navigator.select(
            ClipRef{*indexWhere(document.project().clips, [&](const auto& clip) { return clip.get() == wanted; })});
        view.scene.presentation.moment = stored.presentation.moment;
    } else {
        const bool showsNotes =
            view.scene.shows(Overlay::Notes); // a picture has its notes as marks, and so never this overlay
        view.restore(stored);
        if (showsNotes)
            view.show(Overlay::Notes);
        screenshots.keepRulers();
        navigator.selection.clear();
        if (const auto outlined = itemOutlined(view.scene, stored.markup.outlines)) {
            view.scene.markup.outlines.clear();
            navigator.select(*outlined);
        }
    }
    clock.playing = false;
    notices.show({Severity::Note, "Restored the screenshot's view"});
}

void Workspace::replay(const Walk& walk) {
    play.replay(walk);
    tools.choose<PlayTool>();
}

bool Workspace::isPlaying() const {
    return &tools.current() == &tools.get<PlayTool>();
}

void Workspace::advance(double seconds) {
    clock.advance(seconds);
    view.advance(seconds);
    notices.advance(seconds);
    tools.followMap();
    if (std::exchange(followed_, document.rules()) != document.rules())
        play.follow();
    if (isPlaying())
        play.advance(seconds);
    else if (play.isMoving())
        play.pause();
    const bool hasZoomed = std::exchange(lastZoom_, view.camera().zoom) != view.camera().zoom;
    if (hasZoomed && isPlaying() && play.pace() != PlaySession::Pace::Paused)
        play.keepInSight();
    reach.update(seconds);
    recordings.advance();
    view.annotations = {reach.picture(), isPlaying() || play.walk().stepCount() > 0 ? play.picture() : nullptr};
    std::erase(view.annotations, nullptr);
}

} // namespace tilescope
