#include "panels/dialogs/screenshot_dialog.hpp"

#include "model/base/text.hpp"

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

void ScreenshotDialog::open(std::optional<Area> area) {
    shown_ = true;
    choices_.area = area.value_or(choices_.area);
}

void ScreenshotDialog::saveNow(Workspace& workspace) const {
    ScreenshotChoices choices = choices_;
    if (choices.area == Area::Region) // a region is for once
        choices.area = Area::CurrentView;
    saveScreenshot(workspace, choices);
}

void ScreenshotDialog::drawPictureChoices(const Workspace& workspace, ui::Fields& fields) {
    fields.next("Scale");
    radio("As shown##scale", choices_.scale, {});
    for (const double scale : {0.5, 1.0, 2.0, 4.0, 8.0})
        radio((brief(scale) + "×").c_str(), choices_.scale, {scale});

    fields.next("Background");
    radio("As shown##ground", choices_.ground, Ground::AsShown);
    radio("Transparent", choices_.ground, Ground::Transparent);
    radio("Colour", choices_.ground, Ground::Chosen);
    if (std::array rgb{choices_.color.r, choices_.color.g, choices_.color.b};
        ImGui::ColorEdit3("##colour", rgb.data(), ImGuiColorEditFlags_NoInputs)) {
        choices_.color = *parseColor(Color{rgb[0], rgb[1], rgb[2]}.hex());
        choices_.ground = Ground::Chosen;
    }

    fields.next("Overlays");
    OverlaySet overlays = choices_.overlays.value_or(workspace.scene.presentation.overlays);
    if (const ui::Scope grid = ui::table("overlays", 4)) {
        for (const OverlayInfo& info : allOverlays()) {
            ImGui::TableNextColumn();
            if (bool on = overlays.has(info.overlay); ImGui::Checkbox(info.title, &on))
                overlays.set(info.overlay, on);
        }
    }
    choices_.overlays = overlays == workspace.scene.presentation.overlays ? std::nullopt : std::optional(overlays);
    fields.next("Caption");
    ImGui::Checkbox("Map, position and time below the picture", &choices_.caption);
}

void ScreenshotDialog::draw(Workspace& workspace) {
    shown_ = shown_ && workspace.hasMap();
    const ui::Scope dialog = ui::dialog("Screenshot", {ui::em(39), 0}, shown_);
    if (!dialog)
        return;
    if (ui::Fields fields("choices"); fields.next("Area")) {
        radio("This view", choices_.area, Area::CurrentView);
        radio("Whole map", choices_.area, Area::WholeMap);
        radio("Whole window", choices_.area, Area::Window);
        if (ImGui::RadioButton("Dragged region", choices_.area == Area::Region)) {
            workspace.tool = Tool::Region;
            close();
        }
        if (choices_.area != Area::Window)
            drawPictureChoices(workspace, fields);
        fields.next("Folder");
        if (std::string folder = workspace.preferences.screenshotFolder.string();
            ui::textInput("##folder", "", folder, ui::room().x))
            workspace.preferences.screenshotFolder = folder;
    }
    ImGui::Separator();
    if (ImGui::Button("Save", {ui::em(6), 0})) {
        saveScreenshot(workspace, choices_);
        close();
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        close();
    ImGui::SameLine();
    const View view = screenshotView(workspace, choices_);
    const Vec2 size = choices_.area == Area::Window ? ui::toVec(ImGui::GetIO().DisplaySize) * ui::pixelRatio()
                                                    : view.region->size() * view.scale;
    ui::fitted(fmt::format("{}, {} px. F12 saves with these choices.",
                           nextScreenshotFile(workspace).filename().string(), ui::pair(rounded(size), " × ")),
               ui::dimColor);
}

} // namespace tilescope
