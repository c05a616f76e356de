#pragma once

#include "model/scene/view.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tilescope {

/// All that a menu or a key can ask for.
enum class Action {
    Open,
    OpenFolder,
    Reload,
    Compare,
    CompareWithCommit,
    Screenshot,
    ScreenshotDialog,
    ScreenshotRegion,
    Record,
    CopyCommand,
    CopyPicture,
    CopyBug,
    Report,
    AcceptFinding,
    SaveNotes,
    SaveWalk,
    UndoCut,
    SaveRules,
    Quit,
    Fit,
    ActualSize,
    ZoomIn,
    ZoomOut,
    PanLeft,
    PanRight,
    PanUp,
    PanDown,
    TogglePanes,
    ToggleMinimap,
    ToggleParallax,
    ToggleWorld,
    PreviousMap,
    NextMap,
    DepthUp,
    DepthDown,
    ToggleGrid,
    ToggleChunks,
    ToggleColliders,
    ToggleOutline,
    ToggleLabels,
    ToggleCells,
    ToggleRoles,
    Search,
    Back,
    Forward,
    NextFinding,
    PreviousFinding,
    NextPlace,
    PreviousPlace,
    Cancel,
    PlayPause,
    StepBack,
    StepForward,
    Rewind,
    Shortcuts
};

/// A key that was pressed.
struct KeyPress {
    /// Such as "Ctrl+Shift+S", spelled by the user's keyboard layout.
    std::string chord;
    /// Whether it lies where a key of Play, such as W, A, S or D, does on a US keyboard, whatever is printed on it.
    bool steers = false;
};

struct ActionInfo {
    Action action;
    const char* title;
    /// As `NativeWindow` spells key presses.
    const char* chord;
};

std::span<const ActionInfo> allActions();
const ActionInfo& infoOf(Action action);
std::optional<Action> actionFor(std::string_view chord);
/// The action that switches an overlay, if it has one; and the reverse.
std::optional<Action> actionFor(Overlay overlay);
std::optional<Overlay> overlayOf(Action action);

/// Carries actions out.
class Actions {
public:
    virtual ~Actions() = default;
    virtual bool isAvailable(Action action) const = 0;
    /// Does nothing unless it is available.
    virtual void perform(Action action) = 0;
};

} // namespace tilescope
