#include "panels/dialogs/accept_dialog.hpp"

#include "model/base/text.hpp"
#include "panels/ui/compat.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void AcceptDialog::open(Sighting sighting) {
    sighting_ = std::move(sighting);
    reason_.clear();
    isForAllPlaces_ = true;
}

void AcceptDialog::accept() {
    Finding finding = sighting_->finding;
    if (!isForAllPlaces_) {
        finding.occurrences = {sighting_->finding.occurrences[sighting_->occurrence]};
        finding.count = 1;
    }
    acceptances_.accept(finding, trimmed(reason_));
    close();
}

void AcceptDialog::draw() {
    const ui::Scope dialog = ui::dialog("Accept the finding", {ui::em(36), 0}, isOpen());
    if (!dialog)
        return;
    const Finding& finding = sighting_->finding;
    ui::text(headlineOf(finding.code), palette::of(finding.severity));
    ui::wrapped(finding.occurrences[sighting_->occurrence].message);
    if (finding.count > 1 && finding.count <= Finding::occurrenceLimit) { // of more, a baseline knows only the number
        if (ImGui::RadioButton(fmt::format("At all {} places", finding.count).c_str(), isForAllPlaces_))
            isForAllPlaces_ = true;
        ImGui::SameLine();
        if (ImGui::RadioButton("Only at this one", !isForAllPlaces_))
            isForAllPlaces_ = false;
    }

    if (ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
    ui::textInput("##reason", "Why is this as it should be?", reason_, ui::room().x);
    const bool entered = ImGui::IsItemDeactivated() && ui::isEnterPressed();
    const std::string obstacle = acceptances_.obstacle();
    if (obstacle.empty())
        ui::hint(fmt::format("It goes into {}, so that \"tilescope check\" leaves it out too.",
                             toText(acceptances_.file().filename())));
    else
        ui::wrapped(obstacle, palette::vermilion);

    ImGui::Separator();
    const bool isReady = obstacle.empty() && !trimmed(reason_).empty();
    if (ui::button("Accept", isReady ? "" : "Give a reason first", isReady) || (entered && isReady))
        accept();
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        close();
}

} // namespace tilescope
