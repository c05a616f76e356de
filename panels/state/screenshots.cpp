#include "panels/state/screenshots.hpp"

#include "model/base/error.hpp"
#include "model/files/native_path.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/extent.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

namespace tilescope {

View Screenshots::view() const {
    using Area = ScreenshotChoices::Area;
    using Ground = ScreenshotChoices::Ground;
    View view = view_.currentView();
    view.caption = choices.caption;
    view.presentation.overlays = choices.overlays.value_or(view.presentation.overlays);
    if (choices.ground != Ground::AsShown)
        view.presentation.background = choices.ground == Ground::Chosen ? std::optional(choices.color) : std::nullopt;
    if (choices.area == Area::Region && region)
        view.region = region;
    if (choices.area == Area::WholeMap) {
        view.region = drawnBounds(resolveView(document_.project(), view));
        view.scale = 1;
    }
    view.scale = choices.scale.value_or(view.scale);
    return view;
}

std::filesystem::path Screenshots::nextFile(std::string_view suffix) const {
    const std::string stem = paths::safeName(document_.hasMap() ? view_.scene.map().name : "tilescope");
    std::error_code error;
    for (int number = 1;; ++number)
        if (auto file = preferences_.screenshotFolder / toPath(fmt::format("{}-{:03}{}", stem, number, suffix));
            !std::filesystem::exists(file, error))
            return file;
}

void Screenshots::save() {
    const std::filesystem::path file = nextFile();
    if (choices.area == ScreenshotChoices::Area::Window || !document_.hasMap())
        return host_.captureWindow(file);
    try {
        writePng(document_.painter(), composeView(document_.renderer(), view(), view_.annotations), file);
        notices_.show({Severity::Note, "Saved " + toText(file)});
    } catch (const Error& error) {
        notices_.show({Severity::Error, error.what()});
    }
}

void Screenshots::saveAgain() {
    const ScreenshotChoices::Area chosen = choices.area;
    if (chosen == ScreenshotChoices::Area::Region)
        choices.area = ScreenshotChoices::Area::CurrentView;
    save();
    choices.area = chosen;
}

} // namespace tilescope
