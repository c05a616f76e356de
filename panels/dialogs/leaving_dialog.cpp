#include "panels/dialogs/leaving_dialog.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope {

void drawLeavingDialog(Leaving& leaving) {
    const ui::Scope dialog = ui::dialog("Not saved", {ui::em(30), 0}, leaving.isAsking());
    if (!dialog)
        return;
    const bool quits = leaving.purpose() == Leaving::Purpose::Quit;
    ui::wrapped(quits ? "Quitting would lose:" : "Opening another project would lose:");
    for (const std::string& phrase : leaving.unsaved())
        ui::wrapped("  •  " + phrase, palette::orange);
    ImGui::Separator();
    if (leaving.canSave()) {
        if (ImGui::Button(quits ? "Save and quit" : "Save and open"))
            return leaving.saveAndGo();
        ImGui::SameLine();
    }
    if (ImGui::Button(quits ? "Quit without saving" : "Open without saving"))
        return leaving.go();
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        leaving.stay();
}

} // namespace tilescope
