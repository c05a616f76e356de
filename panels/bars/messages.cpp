#include "panels/bars/messages.hpp"

#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

void drawMessages(Notices& notices, Recordings& recordings, Host& host, const Rect& area) {
    const Vec2 padding = ui::toVec(ImGui::GetStyle().WindowPadding);
    const double width = std::clamp<double>(area.size().x - ui::em(1), ui::em(20), ui::em(34));
    Vec2 corner{area.max.x - width - ui::em(0.5), area.min.y + ui::em(0.5)};
    // Returns whether Cancel was pressed.
    const auto drawProgress = [&](const char* id, double fraction, const std::string& work, bool offersCancel) {
        const Rect box = Rect::at(corner, {width, ImGui::GetFrameHeight() + 2 * padding.y});
        corner.y = box.max.y + ui::em(0.3);
        const ui::Scope open = ui::card(id, box, ImGuiWindowFlags_NoScrollbar);
        ImGui::ProgressBar(static_cast<float>(fraction), {ui::em(9), 0});
        ImGui::SameLine();
        const bool cancelled = offersCancel && ImGui::Button("Cancel");
        ImGui::SameLine();
        ui::fitted(work);
        return cancelled;
    };
    if (const auto status = host.loadStatus()) {
        const std::string work = (status->isRest ? "Reading the other maps of " : "Loading ") + status->name;
        if (drawProgress("progress", status->fraction, work, !status->isRest))
            host.cancelLoading();
    }
    if (const auto fraction = recordings.fraction();
        fraction && drawProgress("recording", *fraction, "Recording", true))
        recordings.cancel();
    if (const auto fraction = host.reportFraction();
        fraction && drawProgress("report", *fraction, "Writing the report", true))
        host.cancelReport();
    if (!notices.current())
        return;
    const Notice notice = *notices.current();
    const float textWidth = static_cast<float>(width - 2 * padding.x) - ui::em(3.6);
    const bool offers = notice.offer != Notice::Offer::None;
    const double height = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, textWidth).y +
                          (offers ? ImGui::GetFrameHeightWithSpacing() : 0);
    if (const ui::Scope open =
            ui::card("notice", Rect::at(corner, {width, height + 2 * padding.y}), ImGuiWindowFlags_NoScrollbar)) {
        ui::text(ui::symbolOf(notice.severity), palette::of(notice.severity));
        ImGui::SameLine(static_cast<float>(padding.x) + ui::em(1.4));
        ImGui::BeginGroup();
        ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + textWidth);
        ui::text(notice.text);
        ImGui::PopTextWrapPos();
        if (notice.offer == Notice::Offer::ShowHeldReload && ImGui::Button("Show the new one anyway"))
            host.acceptHeldReload();
        if (notice.offer == Notice::Offer::ShowFile && ImGui::Button("Show the file"))
            host.showInFolder(notice.file);
        ImGui::EndGroup();
        ui::alignRight(ui::em(1.6));
        if (ImGui::SmallButton("×"))
            notices.clear();
    }
}

} // namespace tilescope
