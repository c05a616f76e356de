#pragma once

#include "app/window/gamepad.hpp"
#include "app/window/gui.hpp"
#include "app/window/opener.hpp"
#include "app/window/report_job.hpp"
#include "app/window/settings.hpp"
#include "panels/shell.hpp"

#include <chrono>

namespace tilescope {

/// The window and its loop: it connects the panels to files, threads and the display.
class Application final : public Host {
public:
    /// What to show once a project is open.
    struct Destination {
        View view;
        std::optional<Vec2> at;
        /// A walk, which is shown at its end.
        std::optional<std::filesystem::path> walk;
        /// A revision to compare with.
        std::optional<std::string> since;
        /// The picture that the view is from.
        std::optional<std::filesystem::path> picture;
    };

    /// Throws `Error` if there is no display or no OpenGL.
    Application(std::optional<std::filesystem::path> settingsFile, std::optional<double> uiScale);

    /// Until the window is closed. While nothing moves it sleeps, and draws no frames.
    void run();
    /// Handles what has happened, and draws one frame.
    void frame();
    /// How long the loop may sleep before the next frame; nothing for until an event.
    std::optional<double> patience() const;

    /// Shows this view once the export has loaded, centred on `at` if that is given. The choice of files holds for this
    /// export alone.
    void openAt(const std::filesystem::path& path, Destination destination, const SideFileChoices& sideFiles = {});

    /// Whether the user has closed the window, and settled what becomes of any work that is not saved.
    bool hasQuit() const { return hasQuit_; }

    Workspace& workspace() { return workspace_; }
    NativeWindow& window() { return window_; }

    void open(const std::filesystem::path& path) override { opener_.open(path); }
    void compareWith(const ComparisonChoice& choice) override { opener_.compareWith(choice); }
    void reload() override { opener_.reload(); }
    void acceptHeldReload() override { opener_.acceptHeldReload(); }
    void cancelLoading() override { opener_.cancel(); }
    std::optional<LoadStatus> loadStatus() const override { return opener_.status(); }
    void drawAgain() override { waiting_ = true; }
    void captureWindow(const std::filesystem::path& file) override;
    void copyPicture(const std::string& png) override;
    void startReport(const std::filesystem::path& file) override;
    void cancelReport() override { report_.reset(); }
    std::optional<double> reportFraction() const override {
        return report_ ? std::optional(report_->fraction()) : std::nullopt;
    }
    Controls heldControls() const override { return controls_; }
    void openInEditor(const std::filesystem::path& file, std::size_t line) override;
    void showInFolder(const std::filesystem::path& file) override;
    bool hasFileDialog() const override { return platform::hasFileDialog(); }
    std::optional<std::filesystem::path> choosePath(platform::Choice choice, const std::string& title) override {
        return platform::choosePath(choice, title);
    }
    void quit() override { window_.close(); }
    About about() const override;

private:
    void noteOpened(const std::filesystem::path& path);
    /// Adds the gamepad to the keys, while the character has them.
    void readGamepad(NativeWindow::Input& input);
    void finishCapture();
    void advanceReport();
    void noteWindowSize();
    void goToDestination();
    /// Shows an `Error` as a notice.
    void attempt(const std::function<void()>& work);

    SettingsFile settings_;
    SettingsFile::Loaded stored_;
    NativeWindow window_;
    /// Unless it is set, the monitor that the window is on decides.
    std::optional<double> chosenScale_;
    double uiScale_;
    Gui gui_;
    Painter painter_;
    Workspace workspace_;
    Shell shell_{workspace_};
    Opener opener_{workspace_, NativeWindow::wake, [this](const std::filesystem::path& path) { noteOpened(path); }};
    struct Capture {
        std::filesystem::path file;
        /// Lets the menu or dialog that asked for it close first.
        int framesToWait = 3;
    };
    std::optional<Capture> capture_;
    std::optional<ReportJob> report_;
    bool hasQuit_ = false;
    std::optional<Destination> destination_;
    int framesToSettle_ = 0;
    bool waiting_ = false;
    Controls controls_;
    /// As of the last frame.
    std::optional<Gamepad> gamepad_;
    std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

} // namespace tilescope
