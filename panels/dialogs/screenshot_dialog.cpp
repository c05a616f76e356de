#include "panels/dialogs/screenshot_dialog.hpp"

#include "model/base/text.hpp"
#include "model/system/native_path.hpp"
#include "panels/tools/region_tool.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

using Area = ScreenshotChoices::Area;
using Ground = ScreenshotChoices::Ground;

template <class Choice>
void radio(const char* label, Choice& current, const Choice& value) {
    if (ImGui::RadioButton(label, current == value))
        current = value;
    ImGui::SameLine();
}

} // namespace

void ScreenshotDialog::drawPictureChoices(ui::Fields& fields) {
    ScreenshotChoices& choices = screenshots_.choices;
    fields.next("Scale");
    radio("As shown##scale", choices.scale, {});
    for (const double scale : {0.5, 1.0, 2.0, 4.0, 8.0})
        radio((brief(scale) + "×").c_str(), choices.scale, {scale});

    fields.next("Background");
    radio("As shown##ground", choices.ground, Ground::AsShown);
    radio("Transparent", choices.ground, Ground::Transparent);
    radio("Colour", choices.ground, Ground::Chosen);
    if (std::array rgb{choices.color.r, choices.color.g, choices.color.b};
        ImGui::ColorEdit3("##colour", rgb.data(), ImGuiColorEditFlags_NoInputs)) {
        choices.color = *parseColor(Color{rgb[0], rgb[1], rgb[2]}.hex());
        choices.ground = Ground::Chosen;
    }

    fields.next("Overlays");
    OverlaySet overlays = choices.overlays.value_or(view_.scene.presentation.overlays);
    if (const ui::Scope grid = ui::table("overlays", 4)) {
        for (const OverlayInfo& info : allOverlays()) {
            ImGui::TableNextColumn();
            if (bool on = overlays.has(info.overlay); ImGui::Checkbox(info.title, &on))
                overlays.set(info.overlay, on);
        }
    }
    choices.overlays = overlays == view_.scene.presentation.overlays ? std::nullopt : std::optional(overlays);
    fields.next("Caption");
    ImGui::Checkbox("Map, position and time below the picture", &choices.caption);

    fields.next("Recording");
    radio("GIF", choices.format, RecordingFormat::Gif);
    radio("APNG", choices.format, RecordingFormat::Apng);
    ImGui::SetNextItemWidth(ui::em(6));
    if (auto seconds = static_cast<float>(choices.durationMs / 1000); ImGui::DragFloat(
            "of the map; a clip or a run, whole", &seconds, 0.1F, 0.1F, 600, "%.1f s", ImGuiSliderFlags_AlwaysClamp))
        choices.durationMs = std::round(seconds * 1000);
}

void ScreenshotDialog::draw() {
    ScreenshotChoices& choices = screenshots_.choices;
    bool& shown = screenshots_.choosing;
    shown = shown && document_.hasMap();
    const ui::Scope dialog = ui::dialog("Screenshot", {ui::em(39), 0}, shown);
    if (!dialog)
        return;
    if (ui::Fields fields("choices"); fields.next("Area")) {
        radio("This view", choices.area, Area::CurrentView);
        radio("Whole map", choices.area, Area::WholeMap);
        radio("Whole window", choices.area, Area::Window);
        if (ImGui::RadioButton("Dragged region", choices.area == Area::Region)) {
            tools_.choose<RegionTool>();
            shown = false;
        }
        if (choices.area != Area::Window)
            drawPictureChoices(fields);
        fields.next("Folder");
        if (std::string folder = toText(preferences_.screenshotFolder);
            ui::textInput("##folder", "", folder, ui::room().x))
            preferences_.screenshotFolder = toPath(folder);
    }
    ImGui::Separator();
    if (ImGui::Button("Save", {ui::em(6), 0})) {
        screenshots_.save();
        shown = false;
    }
    ImGui::SameLine();
    if (ImGui::Button("Record")) {
        actions_.perform(Action::Record);
        shown = false;
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        shown = false;
    ImGui::SameLine();
    const View view = screenshots_.view();
    const Vec2 subject = view.clip ? Vec2(clipNamed(document_.project(), *view.clip).frameSize) : view.region->size();
    const Vec2 size =
        choices.area == Area::Window ? ui::toVec(ImGui::GetIO().DisplaySize) * ui::pixelRatio() : subject * view.scale;
    ui::fitted(fmt::format("{}, {} px. F12 saves with these choices.", toText(screenshots_.nextFile().filename()),
                           ui::pair(rounded(size), " × ")),
               ui::dimColor);
}

} // namespace tilescope
