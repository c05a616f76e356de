#include "panels/view_actions.hpp"

#include "model/scene/view_options.hpp"
#include "model/system/native_path.hpp"
#include "panels/state/screenshots.hpp"
#include "panels/tools/region_tool.hpp"

#include <imgui.h>

namespace tilescope {
namespace {

void zoomTo(Workspace& workspace, double zoom) {
    workspace.view.steer().zoomAbout(Vec2(workspace.view.camera().canvas) / 2.0, zoom);
    if (workspace.isPlaying())
        workspace.play.keepInSight();
}

void panBy(Workspace& workspace, Vec2 direction) {
    workspace.view.steer().pan(-direction * (workspace.view.camera().canvas.y / 8.0));
}

/// The depth above or below the map's, if its world has one.
std::optional<int> nextDepth(const Scene& scene, Action direction) {
    const std::vector<int> depths = scene.depths();
    const auto own = std::ranges::find(depths, depths.empty() ? 0 : scene.map().inWorld->depth);
    if (own == depths.end() || own == (direction == Action::DepthUp ? depths.end() - 1 : depths.begin()))
        return std::nullopt;
    return own[direction == Action::DepthUp ? 1 : -1];
}

/// Undoes one thing at a time, the most passing first.
void cancel(Workspace& workspace) {
    if (const auto loading = workspace.host.loadStatus(); loading && !loading->isRest)
        workspace.host.cancelLoading();
    else if (workspace.host.reportFraction())
        workspace.host.cancelReport();
    else if (workspace.recordings.fraction())
        workspace.recordings.cancel();
    else if (!workspace.tools.isIdle())
        workspace.tools.leave();
    else if (workspace.highlights.uses)
        workspace.highlights.uses.reset();
    else if (workspace.notices.current())
        workspace.notices.clear();
    else if (workspace.navigator.selection.item())
        workspace.navigator.selection.clear();
    else
        workspace.view.scene.markup = {};
}

void copyCommand(Workspace& workspace) {
    ImGui::SetClipboardText(renderCommand(workspace.screenshots.shownView(), toText(workspace.document.loaded().path),
                                          toText(workspace.screenshots.nextFile().filename()), platform::usualShell())
                                .c_str());
    workspace.notices.show({Severity::Note, "Copied the render command for this view"});
}

} // namespace

bool isAvailable(const Workspace& workspace, Action action) {
    using enum Action;
    switch (action) {
    case Open:
    case OpenFolder:
    case Quit:
    case Cancel:
    case Shortcuts: return true;
    case Back: return workspace.navigator.selection.canGoBack();
    case Record:
    case CopyPicture:
    case CopyCommand: return workspace.document.isOpen() && workspace.screenshots.hasSubject();
    case ToggleWorld: return workspace.document.hasMap() && workspace.view.scene.map().inWorld;
    case DepthUp:
    case DepthDown: return workspace.document.hasMap() && nextDepth(workspace.view.scene, action);
    case SaveWalk: return workspace.play.run() != nullptr;
    case UndoCut: return workspace.play.canUndo();
    case SaveRules: return workspace.rules.isEdited();
    case SaveNotes: return workspace.notes.unsavedCount() > 0;
    case Report:
        return workspace.document.isOpen() && workspace.document.project().isWhole() &&
               !workspace.host.reportFraction();
    case Forward: return workspace.navigator.selection.canGoForward();
    case Reload:
    case Compare:
    case CompareWithCommit:
    case Screenshot:
    case Search:
    case NextFinding:
    case PreviousFinding:
    case NextPlace:
    case PreviousPlace:
    case AcceptFinding:
    case CopyBug:
    case PlayPause:
    case StepBack:
    case StepForward:
    case Rewind: return workspace.document.isOpen();
    default: return workspace.document.hasMap();
    }
}

void performOn(Workspace& workspace, Action action) {
    if (const auto overlay = overlayOf(action))
        return workspace.view.scene.presentation.overlays.set(*overlay, !workspace.view.scene.shows(*overlay));

    using enum Action;
    const std::size_t maps = workspace.document.hasMap() ? workspace.document.project().maps.size() : 1;
    switch (action) {
    case Reload: return workspace.host.reload();
    case Quit: return workspace.host.quit();
    case CopyCommand: return copyCommand(workspace);
    case CopyPicture: return workspace.screenshots.copy();
    case Report: return workspace.host.startReport(workspace.screenshots.nextFile(".html", "report"));
    case SaveNotes: return workspace.notes.save();
    case UndoCut: return workspace.play.undo();
    case SaveRules: return workspace.rules.save();
    case Cancel: return cancel(workspace);
    case Fit: return workspace.view.fit();
    case ActualSize: return zoomTo(workspace, 1);
    case ZoomIn: return zoomTo(workspace, workspace.view.camera().steppedZoom(1));
    case ZoomOut: return zoomTo(workspace, workspace.view.camera().steppedZoom(-1));
    case PanLeft: return panBy(workspace, {-1, 0});
    case PanRight: return panBy(workspace, {1, 0});
    case PanUp: return panBy(workspace, {0, -1});
    case PanDown: return panBy(workspace, {0, 1});
    case ToggleWorld: return workspace.view.showWorld(!workspace.view.scene.presentation.world);
    case PreviousMap: return workspace.view.showMap((workspace.view.scene.mapIndex + maps - 1) % maps);
    case NextMap: return workspace.view.showMap((workspace.view.scene.mapIndex + 1) % maps);
    case DepthUp:
    case DepthDown: return workspace.view.showDepth(*nextDepth(workspace.view.scene, action));
    case Back: return workspace.navigator.goBack();
    case Forward: return workspace.navigator.goForward();
    case StepBack: return workspace.clock.step(Step::Back, workspace.navigator.clip().get());
    case StepForward: return workspace.clock.step(Step::Forward, workspace.navigator.clip().get());
    case ToggleMinimap: workspace.preferences.minimap = !workspace.preferences.minimap; break;
    case ToggleParallax: workspace.view.parallax = !workspace.view.parallax; break;
    case PlayPause: workspace.clock.playing = !workspace.clock.playing; break;
    case Rewind: workspace.clock.seek(0); break;
    case Record: return workspace.recordings.start(workspace.isPlaying() ? workspace.play.run() : nullptr);
    case ScreenshotRegion: return workspace.tools.choose<RegionTool>();
    case Screenshot: return workspace.screenshots.saveAgain();
    case ScreenshotDialog: workspace.screenshots.choosing = true; break;
    default: break; // the shell's
    }
}

} // namespace tilescope
