#include "panels/state/actions.hpp"

#include <algorithm>
#include <array>

namespace tilescope {
namespace {

constexpr auto actionTable = std::to_array<ActionInfo>({
    {Action::Open, "Open…", "Ctrl+O"},
    {Action::OpenFolder, "Open folder…", "Ctrl+Shift+O"},
    {Action::Reload, "Reload", "F5"},
    {Action::Compare, "Compare with an export…", "Ctrl+D"},
    {Action::CompareWithCommit, "Compare with a commit…", "Ctrl+Shift+D"},
    {Action::Screenshot, "Save screenshot", "F12"},
    {Action::ScreenshotDialog, "Screenshot options…", "Ctrl+S"},
    {Action::ScreenshotRegion, "Screenshot of a region", "Shift+F12"},
    {Action::Record, "Record", "Ctrl+R"},
    {Action::CopyCommand, "Copy as command", "Ctrl+Shift+C"},
    {Action::CopyPicture, "Copy picture", "Ctrl+P"},
    {Action::CopyBug, "Copy as bug", "Ctrl+B"},
    {Action::Report, "Report", "Ctrl+E"},
    {Action::AcceptFinding, "Accept the finding…", "Ctrl+K"},
    {Action::SaveNotes, "Save the notes", "Ctrl+Shift+N"},
    {Action::SaveWalk, "Save the walk…", "Ctrl+Shift+S"},
    {Action::UndoCut, "Bring back the last run", "Ctrl+Z"},
    {Action::SaveRules, "Save the rules", "Ctrl+U"},
    {Action::Quit, "Quit", "Ctrl+Q"},
    {Action::Fit, "Fit the map", "F"},
    {Action::ActualSize, "100 %", "1"},
    {Action::ZoomIn, "Zoom in", "+"},
    {Action::ZoomOut, "Zoom out", "-"},
    {Action::PanLeft, "Pan left", "Left"},
    {Action::PanRight, "Pan right", "Right"},
    {Action::PanUp, "Pan up", "Up"},
    {Action::PanDown, "Pan down", "Down"},
    {Action::TogglePanes, "Fold the panes away", "Tab"},
    {Action::ToggleMinimap, "Minimap", "M"},
    {Action::ToggleParallax, "Parallax", "X"},
    {Action::ToggleWorld, "World", "Shift+F"},
    {Action::PreviousMap, "Previous map", "PgUp"},
    {Action::NextMap, "Next map", "PgDn"},
    {Action::DepthUp, "The depth above", "Shift+PgUp"},
    {Action::DepthDown, "The depth below", "Shift+PgDn"},
    {Action::ToggleGrid, "Grid", "G"},
    {Action::ToggleChunks, "Chunks", "Shift+G"},
    {Action::ToggleColliders, "Colliders", "C"},
    {Action::ToggleOutline, "Outline", "O"},
    {Action::ToggleLabels, "Labels", "L"},
    {Action::ToggleCells, "Cells", "I"},
    {Action::ToggleRoles, "Roles", "U"},
    {Action::Search, "Search", "Ctrl+F"},
    {Action::Back, "Previous selection", "Alt+Left"},
    {Action::Forward, "Next selection", "Alt+Right"},
    {Action::NextFinding, "Next finding", "F8"},
    {Action::PreviousFinding, "Previous finding", "Shift+F8"},
    {Action::NextPlace, "Its next place", "F7"},
    {Action::PreviousPlace, "Its previous place", "Shift+F7"},
    {Action::Cancel, "Clear or close", "Esc"},
    {Action::PlayPause, "Play or pause", "Space"},
    {Action::StepBack, "Previous frame", ","},
    {Action::StepForward, "Next frame", "."},
    {Action::Rewind, "Back to time 0", "Home"},
    {Action::Shortcuts, "Shortcuts", "F1"},
});

static_assert(std::ranges::is_sorted(actionTable, {}, &ActionInfo::action) &&
              actionTable.size() == static_cast<std::size_t>(Action::Shortcuts) + 1);

constexpr auto overlayActions =
    std::to_array<std::pair<Action, Overlay>>({{Action::ToggleGrid, Overlay::Grid},
                                               {Action::ToggleChunks, Overlay::Chunks},
                                               {Action::ToggleColliders, Overlay::Colliders},
                                               {Action::ToggleOutline, Overlay::Outline},
                                               {Action::ToggleLabels, Overlay::Labels},
                                               {Action::ToggleCells, Overlay::Cells},
                                               {Action::ToggleRoles, Overlay::Roles}});

} // namespace

std::span<const ActionInfo> allActions() {
    return actionTable;
}

const ActionInfo& infoOf(Action action) {
    return actionTable[static_cast<std::size_t>(action)];
}

std::optional<Action> actionFor(std::string_view chord) {
    const auto* found = std::ranges::find_if(actionTable, [&](const ActionInfo& info) { return chord == info.chord; });
    return found == actionTable.end() ? std::nullopt : std::optional(found->action);
}

std::optional<Action> actionFor(Overlay overlay) {
    const auto* found = std::ranges::find(overlayActions, overlay, &std::pair<Action, Overlay>::second);
    return found == overlayActions.end() ? std::nullopt : std::optional(found->first);
}

std::optional<Overlay> overlayOf(Action action) {
    const auto* found = std::ranges::find(overlayActions, action, &std::pair<Action, Overlay>::first);
    return found == overlayActions.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tilescope
