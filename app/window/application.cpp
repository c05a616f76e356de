#include "app/window/application.hpp"

#include "app/system/build_info.hpp"
#include "app/window/editor_command.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/load/load.hpp"
#include "model/project/image_decoding.hpp"
#include "model/scene/view_options.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "model/walk/walk_file.hpp"
#include "viewer/output/composition.hpp"

#include <fmt/core.h>

#include <chrono>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

constexpr double frameSeconds = 1.0 / 60;
/// Dear ImGui takes a few frames to settle after an event.
constexpr int settlingFrames = 3;

} // namespace

Application::Application(std::optional<fs::path> settingsFile, std::optional<double> uiScale)
    : settings_(std::move(settingsFile)), stored_(settings_.load()),
      window_(stored_.preferences.windowSize, NativeWindow::Visibility::Shown), chosenScale_(uiScale),
      uiScale_(uiScale.value_or(window_.contentScale())), gui_(window_, uiScale_),
      workspace_(*this, painter_, stored_.preferences) {
    window_.resize(Vec2(stored_.preferences.windowSize) * uiScale_);
    if (stored_.preferences.maximised)
        window_.maximise();
    if (workspace_.preferences.screenshotFolder.empty())
        workspace_.preferences.screenshotFolder = platform::picturesFolder();
    if (!stored_.problem.empty())
        workspace_.notices.show({Severity::Warning, stored_.problem});
}

void Application::run() {
    while (!hasQuit_) {
        if (window_.isMinimised() && !window_.shouldClose()) {
            window_.waitForEvents(std::nullopt);
            lastFrame_ = std::chrono::steady_clock::now();
            continue;
        }
        frame();
        const std::optional<double> seconds = patience();
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - lastFrame_;
        window_.waitForEvents(seconds ? std::optional(*seconds - spent.count()) : std::nullopt);
    }

    settings_.save(workspace_.preferences);
}

std::optional<double> Application::patience() const {
    if (workspace_.isMoving() || waiting_ || capture_ || report_ || window_.hasInput() || hasQuit_ ||
        framesToSettle_ > 0 || gamepad_) // a gamepad sends no events
        return frameSeconds;
    return opener_.status() ? std::optional(3 * frameSeconds) : workspace_.notices.secondsLeft();
}

void Application::frame() {
    const auto now = std::chrono::steady_clock::now();
    // A frame that was not asked for follows an event.
    framesToSettle_ = framesToSettle_ == 0 || gui_.hadInput() ? settlingFrames : framesToSettle_ - 1;
    workspace_.advance(std::chrono::duration<double>(now - std::exchange(lastFrame_, now)).count());
    noteWindowSize();
    if (window_.shouldClose()) {
        window_.stayOpen();
        workspace_.leaving.begin(Leaving::Purpose::Quit, [this] { hasQuit_ = true; });
        if (workspace_.leaving.isAsking())
            window_.reveal();
        framesToSettle_ = settlingFrames;
    }
    advanceReport();
    NativeWindow::Input input = window_.takeInput();
    readGamepad(input);
    controls_ = input.controls;
    if (!input.keys.empty())
        framesToSettle_ = settlingFrames;
    if (!input.dropped.empty())
        open(input.dropped.front());
    if (opener_.update())
        framesToSettle_ = settlingFrames;
    waiting_ = false;

    if (const double scale = chosenScale_.value_or(window_.contentScale()); std::abs(scale - uiScale_) > 0.05)
        gui_.setScale(uiScale_ = scale);
    const std::uint64_t postponements = painter_.postponements();
    gui_.beginFrame(input.events);
    shell_.draw(input.keys);
    gui_.endFrame();
    const bool isMapUnfinished = painter_.postponements() != postponements;
    if (isMapUnfinished)
        framesToSettle_ = settlingFrames;
    if (const auto loading = opener_.status();
        destination_ && (!loading || loading->isRest)) // after a frame, which gives the map its size
        goToDestination();
    if (capture_ && !isMapUnfinished && --capture_->framesToWait == 0)
        finishCapture();
    window_.present();
}

void Application::noteWindowSize() {
    Preferences& preferences = workspace_.preferences;
    if (window_.isMinimised())
        return;
    preferences.maximised = window_.isMaximised();
    if (!preferences.maximised)
        preferences.windowSize = Vec2(window_.size()) / uiScale_;
}

void Application::readGamepad(NativeWindow::Input& input) {
    const std::optional<Gamepad> before =
        std::exchange(gamepad_, workspace_.isPlaying() ? Gamepad::read() : std::nullopt);
    if (!gamepad_)
        return;
    input.controls = gamepad_->addedTo(input.controls);
    if (gamepad_->start && before && !before->start)
        input.keys.push_back({"Enter"});
}

void Application::noteOpened(const fs::path& path) {
    const Document& loaded = workspace_.document.loaded();
    if (const auto& notice = workspace_.notices.current();
        notice &&
        !contains(std::array{stored_.problem, loaded.rulesProblem, loaded.baselineProblem, workspace_.notes.problem()},
                  notice->text))
        workspace_.notices.clear();
    window_.setTitle(oneLine(displayName(path)) + " - tilescope");
    ui::Fonts::want(workspace_.document.loaded().search->text()); // at once, rather than while a list scrolls
    workspace_.preferences.remember(path);
    try {
        settings_.save(workspace_.preferences);
    } catch (const Error& error) {
        workspace_.notices.show({Severity::Warning, error.what()});
    }
}

void Application::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        workspace_.notices.show({Severity::Error, error.what()});
    }
}

void Application::openAt(const fs::path& path, Destination destination, const SideFileChoices& sideFiles) {
    opener_.chooseSideFiles(path, sideFiles);
    destination_ = std::move(destination);
    open(path);
}

void Application::goToDestination() {
    const Destination destination = *std::exchange(destination_, std::nullopt);
    MapView& view = workspace_.view;
    if (!workspace_.document.isOpen())
        return;
    attempt([&] {
        if (destination.picture)
            requireSubjectOf(destination.view, toText(*destination.picture), workspace_.document.project());
        // The layers and the camera of a view mean nothing until its map has been read.
        const Project& project = workspace_.document.project();
        if (!project.isWhole() && opener_.status()) {
            const std::size_t map = resolveView(project, {.map = destination.view.map}).mapIndex;
            if (project.maps[map].deferred || destination.view.clip || destination.walk) {
                view.showMap(map);
                destination_ = destination;
                return;
            }
        }
        if (destination.since)
            compareWith({.since = Since::Commit, .revision = *destination.since});
        if (destination.view.region || destination.view.clip)
            workspace_.restore(destination.view);
        else if (destination.view.map)
            view.showMap(resolveView(workspace_.document.project(), destination.view).mapIndex);
        if (destination.walk && workspace_.document.hasMap()) {
            workspace_.replay(readWalk(*destination.walk, workspace_.document.rules()->player));
            workspace_.play.seek(workspace_.play.walk().stepCount());
        }
        if (destination.at && workspace_.document.hasMap())
            view.flyTo(view.scene.mapIndex, Rect::around(*destination.at, 0));
    });
    framesToSettle_ = settlingFrames;
}

void Application::openInEditor(const fs::path& file, std::size_t line) {
    const std::string& command = workspace_.preferences.editorCommand;
    attempt([&] {
        trimmed(command).empty() ? platform::editWithDesktop(file)
                                 : platform::launch(editorArguments(command, file, line));
    });
}

void Application::showInFolder(const fs::path& file) {
    attempt([&] { platform::showInFolder(file); });
}

void Application::captureWindow(const fs::path& file) {
    capture_ = {file};
}

void Application::finishCapture() {
    const fs::path file = std::exchange(capture_, std::nullopt)->file;
    attempt([&] {
        const bool hasView = workspace_.document.isOpen() && workspace_.screenshots.hasSubject();
        writePng(gui_.capture(), hasView ? serialize(workspace_.screenshots.shownView()) : "", file);
        workspace_.notices.show(Notice::saved(file));
    });
}

void Application::copyPicture(const std::string& png) {
    const Image image = decodeImage(png);
    platform::copyPicture({png, image.size.x, image.size.y, image.pixels});
}

void Application::startReport(const fs::path& file) {
    attempt([&] { report_.emplace(workspace_.document, file); });
}

void Application::advanceReport() {
    bool goesOn = false;
    attempt([&] {
        goesOn = report_ && report_->advance();
        if (report_ && !goesOn)
            workspace_.notices.show(Notice::saved(report_->file()));
    });
    if (!goesOn)
        report_.reset();
}

About Application::about() const {
    About about{std::string(version()), gl::rendererName()};
    const fs::path samples = disk::wholePath(platform::programFolder() / toPath(dataFromBin()) / "samples");
    for (const auto& [title, folder] : {std::pair{"Lost Editor sample", "lost"},
                                        {"tilemap-editor sample", "tilemap"},
                                        {"Tiled sample", "tiled"},
                                        {"LDtk sample", "ldtk"}})
        if (disk::isFolder(samples / toPath(folder)))
            about.samples.emplace_back(title, samples / toPath(folder));
    return about;
}

} // namespace tilescope
