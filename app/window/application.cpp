#include "app/window/application.hpp"

#include "app/build_info.hpp"
#include "app/platform.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/load/load.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

constexpr double frameSeconds = 1.0 / 60;
/// Dear ImGui takes a few frames to settle after an event.
constexpr int settlingFrames = 3;

fs::path absolutePath(const fs::path& path) {
    std::error_code error;
    return fs::absolute(path, error).lexically_normal();
}

} // namespace

Application::Application(std::optional<fs::path> settingsFile, std::optional<double> uiScale)
    : settings_(std::move(settingsFile)), stored_(settings_.load()),
      window_(stored_.preferences.windowSize, NativeWindow::Visibility::Shown),
      uiScale_(uiScale.value_or(window_.contentScale())), gui_(window_, uiScale_),
      workspace_(*this, painter_, stored_.preferences) {
    window_.resize(Vec2(stored_.preferences.windowSize) * uiScale_);
    if (workspace_.preferences.screenshotFolder.empty())
        workspace_.preferences.screenshotFolder = platform::picturesFolder();
    if (!stored_.problem.empty())
        workspace_.notice = {Severity::Warning, stored_.problem};
}

void Application::run() {
    while (!window_.shouldClose()) {
        frame();
        const std::optional<double> seconds = patience();
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - lastFrame_;
        window_.waitForEvents(seconds ? std::optional(*seconds - spent.count()) : std::nullopt);
    }
    workspace_.preferences.windowSize = Vec2(window_.size()) / uiScale_;
    settings_.save(workspace_.preferences);
}

std::optional<double> Application::patience() const {
    if (workspace_.isMoving() || capture_ || framesToSettle_ > 0)
        return frameSeconds;
    return loader_.status() ? std::optional(3 * frameSeconds) : workspace_.noticeSecondsLeft();
}

void Application::frame() {
    const auto now = std::chrono::steady_clock::now();
    // A frame that was not asked for follows an event.
    framesToSettle_ = framesToSettle_ == 0 || gui_.hadInput() ? settlingFrames : framesToSettle_ - 1;
    workspace_.advance(std::chrono::duration<double>(now - std::exchange(lastFrame_, now)).count());
    const NativeWindow::Input input = window_.takeInput();
    if (!input.chords.empty())
        framesToSettle_ = settlingFrames;
    if (!input.dropped.empty())
        open(input.dropped.front());
    if (auto outcome = loader_.take()) {
        receive(std::move(*outcome));
        framesToSettle_ = settlingFrames;
    }
    if (watcher_ && workspace_.preferences.liveReload && !loader_.status() && watcher_->takeChange())
        reload();

    gui_.beginFrame();
    shell_.draw(workspace_, input.chords);
    gui_.endFrame();
    if (capture_ && --capture_->framesToWait == 0)
        finishCapture();
    window_.present();
}

void Application::open(const fs::path& path) {
    if (paths::hasSuffix(path.generic_string(), ".png"))
        return restoreView(path);
    loadStarted_ = fs::file_time_type::clock::now();
    loader_.start(Loader::Purpose::Open, absolutePath(path));
}

void Application::restoreView(const fs::path& screenshot) {
    try {
        const View view = readStoredView(screenshot);
        if (!workspace_.document())
            throw Error(fmt::format("{} is a screenshot. Open its export first, and then the screenshot.",
                                    displayName(screenshot)));
        workspace_.restore(view);
    } catch (const Error& error) {
        workspace_.notice = {Severity::Error, error.what()};
    }
}

void Application::compareWith(const fs::path& path) {
    loader_.start(Loader::Purpose::Compare, path, workspace_.document()->project);
}

void Application::reload() {
    loadStarted_ = fs::file_time_type::clock::now();
    loader_.start(Loader::Purpose::Reload, workspace_.document()->path, workspace_.document()->project);
}

void Application::receive(Loader::Outcome outcome) {
    const bool reloading = outcome.purpose == Loader::Purpose::Reload;
    if (reloading)
        held_.reset();
    if (!outcome.error.empty()) {
        workspace_.notice = reloading ? Notice{Severity::Warning, "Showing the last good export. " + outcome.error}
                                      : Notice{Severity::Error, outcome.error};
    } else if (const auto sign =
                   reloading ? signOfHalfWriting(workspace_.project(), *outcome.document->project) : std::nullopt) {
        workspace_.notice = {Severity::Warning,
                             fmt::format("Showing the last good export, since in the new one {}.", *sign),
                             Notice::Offer::ShowHeldReload};
        watcher_.emplace(outcome.document->path, *outcome.document->project, loadStarted_, NativeWindow::wake);
        held_ = std::move(outcome);
    } else {
        show(std::move(outcome));
    }
}

void Application::acceptHeldReload() {
    if (held_)
        show(*std::exchange(held_, std::nullopt));
}

void Application::show(Loader::Outcome outcome) {
    if (outcome.purpose == Loader::Purpose::Compare) {
        workspace_.tab = Tab::Changes;
        return workspace_.compare(std::move(outcome.comparison));
    }
    const fs::path path = outcome.document->path;
    watcher_.emplace(path, *outcome.document->project, loadStarted_, NativeWindow::wake);
    if (outcome.purpose == Loader::Purpose::Reload)
        return workspace_.reload(std::move(*outcome.document), std::move(*outcome.comparison));

    held_.reset();
    if (workspace_.notice && workspace_.notice->text != stored_.problem)
        workspace_.notice.reset();
    workspace_.open(std::move(*outcome.document));
    window_.setTitle(oneLine(displayName(path)) + " - tilescope");
    workspace_.preferences.remember(path);
    saveSettings();
}

void Application::saveSettings() {
    try {
        settings_.save(workspace_.preferences);
    } catch (const Error& error) {
        workspace_.notice = {Severity::Warning, error.what()};
    }
}

std::optional<LoadStatus> Application::loadStatus() const {
    const auto status = loader_.status();
    return status ? std::optional(LoadStatus{status->name, status->fraction}) : std::nullopt;
}

void Application::captureWindow(const fs::path& file) {
    capture_ = {file};
}

void Application::finishCapture() {
    const fs::path file = std::exchange(capture_, std::nullopt)->file;
    try {
        writePng(gui_.capture(), workspace_.hasMap() ? serialize(workspace_.currentView()) : "", file);
        workspace_.notice = {Severity::Note, "Saved " + file.string()};
    } catch (const Error& error) {
        workspace_.notice = {Severity::Error, error.what()};
    }
}

About Application::about() const {
    About about{std::string(version()), gl::rendererName()};
    const fs::path samples = (platform::programFolder() / dataFromBin() / "samples").lexically_normal();
    std::error_code error;
    for (const auto& [title, folder] : {std::pair{"Lost Editor sample", "lost"}, {"tilemap-editor sample", "tilemap"}})
        if (fs::is_directory(samples / folder, error))
            about.samples.emplace_back(title, samples / folder);
    return about;
}

} // namespace tilescope
