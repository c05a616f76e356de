#pragma once

#include "app/window/gui.hpp"
#include "app/window/loader.hpp"
#include "app/window/settings.hpp"
#include "app/window/watcher.hpp"
#include "panels/shell.hpp"

namespace tilescope {

/// The window and its loop: it connects the panels to files, threads and the display.
class Application final : public Host {
public:
    /// Throws `Error` if there is no display or no OpenGL.
    Application(std::optional<std::filesystem::path> settingsFile, std::optional<double> uiScale);

    /// Until the window is closed. While nothing moves it sleeps, and draws no frames.
    void run();
    /// Handles what has happened, and draws one frame.
    void frame();
    /// How long the loop may sleep before the next frame; nothing for until an event.
    std::optional<double> patience() const;

    Workspace& workspace() { return workspace_; }
    NativeWindow& window() { return window_; }

    void open(const std::filesystem::path& path) override;
    void compareWith(const std::filesystem::path& path) override;
    void reload() override;
    void acceptHeldReload() override;
    void cancelLoading() override { loader_.cancel(); }
    std::optional<LoadStatus> loadStatus() const override;
    void captureWindow(const std::filesystem::path& file) override;
    void quit() override { window_.close(); }
    About about() const override;

private:
    void restoreView(const std::filesystem::path& screenshot);
    void receive(Loader::Outcome outcome);
    void show(Loader::Outcome outcome);
    void saveSettings();
    void finishCapture();

    SettingsFile settings_;
    SettingsFile::Loaded stored_;
    NativeWindow window_;
    double uiScale_;
    Gui gui_;
    Painter painter_;
    Workspace workspace_;
    Shell shell_;
    Loader loader_{NativeWindow::wake};
    std::optional<Watcher> watcher_;

    std::filesystem::file_time_type loadStarted_;
    /// A reload that looked half-written, which the user may still ask to see.
    std::optional<Loader::Outcome> held_;
    struct Capture {
        std::filesystem::path file;
        /// Lets the menu or dialog that asked for it close first.
        int framesToWait = 3;
    };
    std::optional<Capture> capture_;
    int framesToSettle_ = 0;
    std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

} // namespace tilescope
