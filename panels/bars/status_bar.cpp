#include "panels/bars/status_bar.hpp"

#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/pick.hpp"
#include "model/system/native_path.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/format.h>

namespace tilescope {
namespace {

void drawClock(Clock& clock, Actions& actions) {
    const auto control = [&](const char* label, Action action) {
        if (ImGui::Button(label, {ui::em(1.9), 0}))
            actions.perform(action);
        ui::tooltip(fmt::format("{} ({})", infoOf(action).title, infoOf(action).chord));
        ImGui::SameLine(0, ui::em(0.2));
    };
    control("⇤", Action::Rewind);
    control("◂", Action::StepBack);
    control(clock.playing ? "❚❚###play" : "▶###play", Action::PlayPause);
    control("▸", Action::StepForward);

    constexpr double zero = 0;
    constexpr double latest = limits::number / 1000;
    double seconds = clock.timeMs() / 1000;
    ImGui::SetNextItemWidth(ui::em(6));
    if (ImGui::DragScalar("##time", ImGuiDataType_Double, &seconds, 0.01F, &zero, &latest, "%.3f s",
                          ImGuiSliderFlags_AlwaysClamp))
        clock.seek(std::round(seconds * 1000));
    if (ImGui::IsItemActive())
        clock.playing = false;
    ui::tooltip("Drag to scrub, or double-click to type a time");
    ImGui::SameLine(0, ui::em(0.2));
    constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
    const auto current = indexWhere(speeds, [&](double speed) { return speed == clock.speed; });
    if (const auto chosen = ui::choice("##speed", ui::em(5), current, speeds.size(),
                                       [&](std::size_t index) { return brief(speeds[index]) + "×"; }))
        clock.speed = speeds[*chosen];
}

std::string pointerText(const Scene& scene, Vec2 point) {
    const Map& map = scene.map();
    const Vec2 pixel = floored(point);
    std::string text = fmt::format("x {}   y {}", brief(pixel.x), brief(pixel.y));
    if (scene.showsWorld())
        text += "      world " + ui::pair(floored(point + scene.viewShift()));
    if (map.renderScale != 1)
        text += "      world " + ui::pair(floored(point * map.renderScale));
    text += "      cell " + ui::pair(map.lattice.cellAt(point));
    const std::vector<Item> hits = pickVisible(scene, point, 0);
    if (hits.empty())
        return text;
    text += "      " + describe(*scene.project, hits.front()).name;
    if (const auto tile = sheetTileOf(*scene.project, hits.front())) {
        const bool flipped = kindOf(*scene.project, std::get<TileRef>(hits.front())).flip != Flip{};
        text += fmt::format(":  {}{}", describe(*scene.project, *tile).name, flipped ? " flipped" : "");
    }
    return text;
}

} // namespace

void drawStatusBar(const OpenDocument& document, const MapView& view, Clock& clock, Actions& actions) {
    drawClock(clock, actions);
    if (!document.hasMap())
        return;
    const double percent = view.camera().zoom * 100;
    const std::string zoom = percent >= 100 ? fmt::format("{:.0f} %", percent) : fmt::format("{:.3g} %", percent);
    ImGui::SameLine(0, ui::em(1.5));
    const Vec2 corner = ui::cursor() + Vec2{0, ImGui::GetStyle().FramePadding.y};
    const double width = ui::room().x - ui::textSize(zoom).x;
    ImGui::Dummy({1, 1});
    if (view.pointer)
        ui::drawText(corner, width - ui::em(), pointerText(view.scene, *view.pointer));
    else
        ui::drawText(corner, width - ui::em(), toText(document.loaded().path), ui::dimColor);
    ui::drawText(corner + Vec2{width, 0}, ui::em(8), zoom);
}

} // namespace tilescope
