#include "panels/actions.hpp"

#include <algorithm>
#include <array>

namespace tilescope {
namespace {

using enum Action;

constexpr auto actions = std::to_array<ActionInfo>({
    {Open, "Open…", "Ctrl+O"},
    {Reload, "Reload", "F5"},
    {Compare, "Compare with…", "Ctrl+D"},
    {Screenshot, "Save screenshot", "F12"},
    {ScreenshotDialog, "Screenshot options…", "Ctrl+S"},
    {ScreenshotRegion, "Screenshot of a region", "Shift+F12"},
    {CopyCommand, "Copy as command", "Ctrl+Shift+C"},
    {Quit, "Quit", "Ctrl+Q"},
    {Fit, "Fit the map", "F"},
    {ActualSize, "100 %", "1"},
    {ZoomIn, "Zoom in", "+"},
    {ZoomOut, "Zoom out", "-"},
    {PanLeft, "Pan left", "Left"},
    {PanRight, "Pan right", "Right"},
    {PanUp, "Pan up", "Up"},
    {PanDown, "Pan down", "Down"},
    {ToggleMinimap, "Minimap", "M"},
    {ToggleParallax, "Parallax", "X"},
    {PreviousMap, "Previous map", "PgUp"},
    {NextMap, "Next map", "PgDn"},
    {ToggleGrid, "Grid", "G"},
    {ToggleChunks, "Chunks", "Shift+G"},
    {ToggleColliders, "Colliders", "C"},
    {ToggleOutline, "Outline", "O"},
    {ToggleLabels, "Labels", "L"},
    {SelectTool, "Select tool", "V"},
    {ProbeTool, "Probe tool", "P"},
    {RulerTool, "Ruler tool", "R"},
    {Search, "Search", "Ctrl+F"},
    {Back, "Previous selection", "Alt+Left"},
    {Forward, "Next selection", "Alt+Right"},
    {NextFinding, "Next finding or place", "F8"},
    {PreviousFinding, "Previous finding or place", "Shift+F8"},
    {Cancel, "Clear or close", "Esc"},
    {PlayPause, "Play or pause", "Space"},
    {StepBack, "Previous frame", ","},
    {StepForward, "Next frame", "."},
    {Rewind, "Back to time 0", "Home"},
    {Shortcuts, "Shortcuts", "F1"},
});

static_assert(std::ranges::is_sorted(actions, {}, &ActionInfo::action) &&
              actions.size() == static_cast<std::size_t>(Shortcuts) + 1);

} // namespace

std::span<const ActionInfo> allActions() {
    return actions;
}

const ActionInfo& infoOf(Action action) {
    return actions[static_cast<std::size_t>(action)];
}

std::optional<Action> actionFor(std::string_view chord) {
    const auto* found = std::ranges::find_if(actions, [&](const ActionInfo& info) { return chord == info.chord; });
    return found == actions.end() ? std::nullopt : std::optional(found->action);
}

} // namespace tilescope
