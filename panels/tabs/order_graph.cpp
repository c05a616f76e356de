#include "panels/tabs/order_graph.hpp"

#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/reach_picture.hpp"

namespace tilescope {

std::optional<std::size_t> drawOrderGraph(const Project& project, std::span<const Reach::Milestone> milestones) {
    const double padding = ui::em(0.3);
    const Vec2 box{ui::em(8.5), 2 * ImGui::GetTextLineHeight() + 2 * padding};
    const Vec2 pitch = box + Vec2{ui::em(1.6), ui::em(0.4)};
    const std::vector<Cell> layout = layoutOf(milestones);
    Rect bounds;
    for (const Cell place : layout)
        bounds.include(Rect::at(Vec2(place) * pitch, box));
    const double bar = bounds.max.x > ui::room().x ? ImGui::GetStyle().ScrollbarSize : 0;
    const ui::Scope area = ui::child("order", {0, bounds.max.y + bar + 1}, ImGuiWindowFlags_HorizontalScrollbar);
    const Vec2 origin = ui::cursor();
    const auto boxOf = [&](std::size_t index) { return Rect::at(origin + Vec2(layout[index]) * pitch, box); };

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (std::size_t index = 0; index < milestones.size(); ++index) {
        for (const std::size_t earlier : milestones[index].after) {
            const Vec2 from{boxOf(earlier).max.x, boxOf(earlier).centre().y};
            const Vec2 to{boxOf(index).min.x, boxOf(index).centre().y};
            const Vec2 bend{pitch.x - box.x, 0};
            canvas.AddBezierCubic(ui::toImVec(from), ui::toImVec(from + bend), ui::toImVec(to - bend), ui::toImVec(to),
                                  ui::packed(ui::dimColor), ui::em(0.1));
        }
    }

    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < milestones.size(); ++index) {
        const Reach::Milestone& milestone = milestones[index];
        const Rect shown = boxOf(index);
        const std::string& map = project.maps[milestone.place.map].name;
        const ui::Scope id = ui::withId(index);
        ImGui::SetCursorScreenPos(ui::toImVec(shown.min));
        if (ImGui::InvisibleButton("milestone", ui::toImVec(box)))
            clicked = index;
        ui::fillRect(shown, palette::canvas, padding);
        ui::fillRect(shown, colorOf(milestone).faded(ImGui::IsItemHovered() ? 0.4F : 0.2F), padding);
        ui::tooltip(fmt::format("{}, in {}", describe(milestone), map));
        ui::drawText(shown.min + padding, box.x - 2 * padding, milestone.name);
        ui::drawText(shown.min + padding + Vec2{0, ImGui::GetTextLineHeight()}, box.x - 2 * padding,
                     fmt::format("{} in {}", kindTextOf(milestone), map), colorOf(milestone));
    }
    return clicked;
}

} // namespace tilescope
