#pragma once

#include "model/system/platform.hpp"
#include "model/walk/walk.hpp"
#include "panels/state/document.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tilescope {

struct LoadStatus {
    std::string name;
    double fraction = 0;
    /// The project is on screen already, and its other maps are being read. That cannot be cancelled.
    bool isRest = false;
};

struct About {
    std::string version;
    std::string renderer;
    /// Titles and folders.
    std::vector<std::pair<std::string, std::filesystem::path>> samples;
};

/// What the panels ask of the program around them.
class Host {
public:
    virtual ~Host() = default;

    /// An export, a screenshot whose view is to be restored, or a walk to replay.
    virtual void open(const std::filesystem::path& path) = 0;
    /// The choice holds across reloads.
    virtual void compareWith(const ComparisonChoice& choice) = 0;
    virtual void reload() = 0;
    /// Shows a reload that was held back because it looked half-written.
    virtual void acceptHeldReload() = 0;
    virtual void cancelLoading() = 0;
    virtual std::optional<LoadStatus> loadStatus() const = 0;
    virtual void openInEditor(const std::filesystem::path& file, std::size_t line) = 0;
    virtual void showInFolder(const std::filesystem::path& file) = 0;
    virtual bool hasFileDialog() const = 0;
    virtual std::optional<std::filesystem::path> choosePath(platform::Choice choice, const std::string& title) = 0;
    virtual void captureWindow(const std::filesystem::path& file) = 0;
    /// Throws `Error` with the cause.
    virtual void copyPicture(const std::string& png) = 0;

    /// Writes the QA page of what is open, between the next frames.
    virtual void startReport(const std::filesystem::path& file) = 0;
    virtual void cancelReport() = 0;
    /// Nothing unless one is being written.
    virtual std::optional<double> reportFraction() const = 0;

    /// For a panel that waits for a thread: asks for one more frame.
    virtual void drawAgain() = 0;
    /// The keys and the gamepad of Play: those that are down, or have been since the last frame.
    virtual Controls heldControls() const = 0;
    virtual void quit() = 0;
    virtual About about() const = 0;
};

} // namespace tilescope
