#include "panels/state/screenshots.hpp"

#include "model/base/error.hpp"
#include "model/files/paths.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

namespace tilescope {

View screenshotView(const Workspace& workspace, const ScreenshotChoices& choices) {
    using Area = ScreenshotChoices::Area;
    using Ground = ScreenshotChoices::Ground;
    View view = workspace.currentView();
    view.caption = choices.caption;
    view.presentation.overlays = choices.overlays.value_or(view.presentation.overlays);
    if (choices.ground != Ground::AsShown)
        view.presentation.background = choices.ground == Ground::Chosen ? std::optional(choices.color) : std::nullopt;
    if (choices.area == Area::Region && workspace.region)
        view.region = workspace.region;
    if (choices.area == Area::WholeMap) {
        view.region = drawnBounds(resolveView(workspace.project(), view));
        view.scale = 1;
    }
    view.scale = choices.scale.value_or(view.scale);
    return view;
}

std::filesystem::path nextScreenshotFile(const Workspace& workspace) {
    const std::string stem = paths::safeName(workspace.hasMap() ? workspace.scene.map().name : "tilescope");
    std::error_code error;
    for (int number = 1;; ++number)
        if (auto file = workspace.preferences.screenshotFolder / fmt::format("{}-{:03}.png", stem, number);
            !std::filesystem::exists(file, error))
            return file;
}

void saveScreenshot(Workspace& workspace, const ScreenshotChoices& choices) {
    const std::filesystem::path file = nextScreenshotFile(workspace);
    if (choices.area == ScreenshotChoices::Area::Window || !workspace.hasMap())
        return workspace.host.captureWindow(file);
    try {
        writePng(workspace.painter, composeView(workspace.renderer(), screenshotView(workspace, choices)), file);
        workspace.notice = {Severity::Note, "Saved " + file.string()};
    } catch (const Error& error) {
        workspace.notice = {Severity::Error, error.what()};
    }
}

} // namespace tilescope
