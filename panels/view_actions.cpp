#include "panels/view_actions.hpp"

#include "panels/state/screenshots.hpp"

#include <imgui.h>

namespace tilescope {
namespace {

constexpr auto overlayActions =
    std::to_array<std::pair<Action, Overlay>>({{Action::ToggleGrid, Overlay::Grid},
                                               {Action::ToggleChunks, Overlay::Chunks},
                                               {Action::ToggleColliders, Overlay::Colliders},
                                               {Action::ToggleOutline, Overlay::Outline},
                                               {Action::ToggleLabels, Overlay::Labels}});

void zoomTo(Workspace& workspace, double zoom) {
    workspace.steer().zoomAbout(Vec2(workspace.camera().canvas) / 2.0, zoom);
}

void panBy(Workspace& workspace, Vec2 direction) {
    workspace.steer().pan(-direction * (workspace.camera().canvas.y / 8.0));
}

/// Undoes one thing at a time, the most passing first.
void cancel(Workspace& workspace) {
    if (workspace.host.loadStatus())
        workspace.host.cancelLoading();
    else if (workspace.tool != Tool::Select)
        workspace.tool = Tool::Select;
    else if (workspace.uses)
        workspace.uses.reset();
    else if (workspace.notice)
        workspace.notice.reset();
    else
        workspace.selection.clear();
}

void copyCommand(Workspace& workspace) {
    ImGui::SetClipboardText(renderCommand(workspace.currentView(), workspace.document()->path.string(),
                                          nextScreenshotFile(workspace).filename().string())
                                .c_str());
    workspace.notice = {Severity::Note, "Copied the render command for this view"};
}

} // namespace

bool isAvailable(const Workspace& workspace, Action action) {
    using enum Action;
    switch (action) {
    case Open:
    case Quit:
    case Cancel:
    case Shortcuts: return true;
    case Back: return workspace.selection.canGoBack();
    case Forward: return workspace.selection.canGoForward();
    case Reload:
    case Compare:
    case Screenshot:
    case Search:
    case NextFinding:
    case PreviousFinding:
    case PlayPause:
    case StepBack:
    case StepForward:
    case Rewind: return workspace.document().has_value();
    default: return workspace.hasMap();
    }
}

std::optional<Action> actionFor(Overlay overlay) {
    for (const auto& [action, switched] : overlayActions)
        if (switched == overlay)
            return action;
    return std::nullopt;
}

void performOn(Workspace& workspace, Action action) {
    for (const auto& [switching, overlay] : overlayActions)
        if (switching == action)
            return workspace.scene.presentation.overlays.set(overlay, !workspace.scene.shows(overlay));

    using enum Action;
    const std::size_t maps = workspace.hasMap() ? workspace.project().maps.size() : 1;
    switch (action) {
    case Reload: return workspace.host.reload();
    case Quit: return workspace.host.quit();
    case CopyCommand: return copyCommand(workspace);
    case Cancel: return cancel(workspace);
    case Fit: return workspace.fit();
    case ActualSize: return zoomTo(workspace, 1);
    case ZoomIn: return zoomTo(workspace, workspace.camera().steppedZoom(1));
    case ZoomOut: return zoomTo(workspace, workspace.camera().steppedZoom(-1));
    case PanLeft: return panBy(workspace, {-1, 0});
    case PanRight: return panBy(workspace, {1, 0});
    case PanUp: return panBy(workspace, {0, -1});
    case PanDown: return panBy(workspace, {0, 1});
    case PreviousMap: return workspace.showMap((workspace.scene.mapIndex + maps - 1) % maps);
    case NextMap: return workspace.showMap((workspace.scene.mapIndex + 1) % maps);
    case Back: return workspace.goBack();
    case Forward: return workspace.goForward();
    case StepBack: return workspace.step(Step::Back);
    case StepForward: return workspace.step(Step::Forward);
    case ToggleMinimap: workspace.preferences.minimap = !workspace.preferences.minimap; break;
    case ToggleParallax: workspace.parallax = !workspace.parallax; break;
    case PlayPause: workspace.playing = !workspace.playing; break;
    case Rewind: workspace.timeMs() = 0; break;
    case SelectTool: workspace.tool = Tool::Select; break;
    case RulerTool: workspace.tool = Tool::Ruler; break;
    case ScreenshotRegion: workspace.tool = Tool::Region; break;
    case ProbeTool:
        workspace.tool = Tool::Probe;
        workspace.scene.presentation.overlays.set(Overlay::Colliders, true);
        break;
    default: break; // the shell's
    }
}

} // namespace tilescope
