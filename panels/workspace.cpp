#include "panels/workspace.hpp"

#include "model/inspect/counterpart.hpp"
#include "panels/tools/probe_tool.hpp"
#include "panels/tools/region_tool.hpp"
#include "panels/tools/ruler_tool.hpp"
#include "panels/tools/select_tool.hpp"

namespace tilescope {

Workspace::Workspace(Host& hostProgram, Painter& painter, Preferences stored)
    : host(hostProgram), preferences(std::move(stored)), document(painter) {
    tools.add<SelectTool>(view, navigator);
    tools.add<ProbeTool>(view, navigator);
    tools.add<RulerTool>(view);
    tools.add<RegionTool>(screenshots);
}

void Workspace::open(Document opened) {
    using enum Overlay;
    const OverlaySet overlays =
        document.isOpen() ? view.scene.presentation.overlays : OverlaySet{Points, Nodes, Particles, Placeholders};
    document.replace(std::move(opened));
    view.start({.overlays = overlays});
    navigator.restart({});
    highlights.uses.reset();
    highlights.swipe.reset();
    clock.playing = document.hasMap() && view.scene.isAnimated();
}

void Workspace::reload(Document fresh, Comparison sinceLast) {
    const std::optional<Scene> scene = document.hasMap() ? counterpart(view.scene, *fresh.project) : std::nullopt;
    const Navigator::Bookmark bookmark = navigator.bookmarkIn(*fresh.project);
    document.replace(std::move(fresh));
    view.resume(scene);
    navigator.restart(bookmark);
    highlights.uses.reset();

    notices.show({Severity::Note, "Reloaded: " + counted(sinceLast.changes.size(), "change")});
    if (!sinceLast.changes.empty())
        navigator.tab = Tab::Changes;
    document.compare(std::move(sinceLast));
}

void Workspace::restore(const View& stored) {
    if (stored.clip) {
        const Clip* wanted = &clipNamed(document.project(), *stored.clip);
        navigator.select(
            ClipRef{*indexWhere(document.project().clips, [&](const auto& clip) { return clip.get() == wanted; })});
        view.scene.presentation.moment = stored.presentation.moment;
    } else {
        view.restore(stored);
    }
    clock.playing = false;
    notices.show({Severity::Note, "Restored the screenshot's view"});
}

void Workspace::advance(double seconds) {
    clock.advance(seconds);
    view.advance(seconds);
    notices.advance(seconds);
    tools.followMap();
}

} // namespace tilescope
