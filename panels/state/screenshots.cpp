#include "panels/state/screenshots.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/files/output_file.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/extent.hpp"
#include "model/load/load.hpp"
#include "model/scene/naming.hpp"
#include "model/system/native_path.hpp"
#include "viewer/output/screenshot.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

View Screenshots::shownView() const {
    return withNotesAsMarks(plainView());
}

View Screenshots::withNotesAsMarks(View view) const {
    if (!view.clip && view.presentation.overlays.has(Overlay::Notes))
        for (const Markup::Note& mark : marksOf(*document_.notes(), view_.scene))
            if (const Vec2 at = mark.at + view_.scene.viewShift(); view.region->contains(at))
                view.markup.notes.push_back({at, mark.text});
    view.presentation.overlays.set(Overlay::Notes, false);
    return view;
}

View Screenshots::viewForNote() {
    keepRulers();
    View view = view_.currentView();
    view.region = view.region->wholePixels();
    view.scale = view.scale < 0.1 ? view.scale : std::round(view.scale * 1000) / 1000;
    view.presentation.moment.timeMs = std::round(view.presentation.moment.timeMs);
    view.markup.notes.clear();
    return view;
}

View Screenshots::plainView() const {
    if (const auto clip = navigator_.openClip()) {
        constexpr Vec2 room{384, 384};
        const auto& clips = document_.project().clips;
        return {.scale = fittingScale(clips[clip->clip]->frameSize, room),
                .presentation = {.moment = view_.scene.presentation.moment,
                                 .background = view_.scene.presentation.background.value_or(palette::canvas)},
                .clip = Naming(clips, &Clip::fullName).uniqueName(clip->clip)};
    }
    View view = view_.currentView();
    view.markup = viewOf(navigator_.sceneWithSelection()).markup;
    return view;
}

View Screenshots::view() const {
    using Area = ScreenshotChoices::Area;
    using Ground = ScreenshotChoices::Ground;
    View view = plainView();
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
    return withNotesAsMarks(view);
}

std::filesystem::path Screenshots::nextFile(std::string_view suffix, std::optional<std::string> subject) const {
    const std::string project = projectName(document_.project(), document_.loaded().path);
    if (!subject && hasSubject())
        subject = navigator_.openClip() ? navigator_.clip()->fullName() : view_.scene.map().name;
    const std::string stem = paths::safeName(subject.value_or(project) == project ? project : project + "-" + *subject);
    const std::filesystem::path& folder = preferences_.screenshotFolder;
    return folder / toPath(unusedName(folder, stem, suffix).append(suffix));
}

void Screenshots::save() {
    const std::filesystem::path file = nextFile();
    if (choices.area == ScreenshotChoices::Area::Window || !hasSubject()) {
        keepRulers();
        return host_.captureWindow(file);
    }
    try {
        writePng(document_.painter(), composeView(document_.renderer(), view(), view_.annotations), file);
        keepRulers();
        notices_.show(Notice::saved(file));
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

void Screenshots::copy() {
    try {
        host_.copyPicture(
            pngOf(document_.painter(), composeView(document_.renderer(), shownView(), view_.annotations)));
        keepRulers();
        notices_.show({Severity::Note, "Copied the picture"});
    } catch (const Error& error) {
        notices_.show({Severity::Error, error.what()});
    }
}

std::size_t Screenshots::unkeptRulers() const {
    return std::ranges::count_if(view_.scene.markup.rulers,
                                 [&](const Polygon& ruler) { return !contains(keptRulers_, ruler); });
}

void Screenshots::keepRulers() {
    keptRulers_ = view_.scene.markup.rulers;
}

} // namespace tilescope
