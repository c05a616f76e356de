#include "panels/state/screenshots.hpp"

#include "model/base/error.hpp"
#include "model/files/output_file.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/extent.hpp"
#include "model/scene/naming.hpp"
#include "model/system/native_path.hpp"
#include "viewer/output/screenshot.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

View Screenshots::shownView() const {
    if (const auto clip = navigator_.openClip()) {
        constexpr Vec2 room{384, 384};
        const auto& clips = document_.project().clips;
        return {.scale = fittingScale(clips[clip->clip]->frameSize, room),
                .presentation = {.moment = view_.scene.presentation.moment,
                                 .background = view_.scene.presentation.background.value_or(palette::canvas)},
                .clip = Naming(clips, &Clip::fullName).uniqueName(clip->clip)};
    }
    View view = view_.currentView();
    if (const auto selected = navigator_.selection.item())
        std::ranges::copy_if(outlineOf(view_.scene, *selected), std::back_inserter(view.markup.outlines),
                             [](const Polygon& shape) { return !shape.empty(); });
    return view;
}

View Screenshots::view() const {
    using Area = ScreenshotChoices::Area;
    using Ground = ScreenshotChoices::Ground;
    View view = shownView();
    view.caption = choices.caption;
    view.presentation.overlays = choices.overlays.value_or(view.presentation.overlays);
    if (choices.ground != Ground::AsShown)
        view.presentation.background = choices.ground == Ground::Chosen ? std::optional(choices.color) : std::nullopt;
    if (choices.area == Area::Region && region && !view.clip)
        view.region = region;
    if (choices.area == Area::WholeMap && !view.clip) {
        view.region = drawnBounds(resolveView(document_.project(), view));
        view.scale = 1;
    }
    view.scale = choices.scale.value_or(view.scale);
    return view;
}

std::filesystem::path Screenshots::nextFile(std::string_view suffix) const {
    const std::string map = document_.hasMap() ? view_.scene.map().name : "tilescope";
    const std::string stem = paths::safeName(navigator_.openClip() ? navigator_.clip()->fullName() : map);
    const std::filesystem::path& folder = preferences_.screenshotFolder;
    return folder / toPath(unusedName(folder, stem, suffix).append(suffix));
}

void Screenshots::save() {
    const std::filesystem::path file = nextFile();
    if (choices.area == ScreenshotChoices::Area::Window || !hasSubject())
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
