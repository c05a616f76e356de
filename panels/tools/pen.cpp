#include "panels/tools/pen.hpp"

#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

Vec2 Pen::toWindow(Vec2 point) const {
    return area_.min + viewport_.toTarget(point) / ui::pixelRatio();
}

void Pen::stroke(const Polygon& outline, Color color, double width) const {
    const float unitWidth = ui::em() / ui::textPixels;
    for (const auto& [ink, thickness] : {std::pair{palette::shade.faded(0.7F * color.a), width + 2}, {color, width}})
        for (std::size_t index = 0; index < outline.size(); ++index)
            if (const auto edge =
                    clipEdge({toWindow(outline[index]), toWindow(outline[(index + 1) % outline.size()]), {0, 0}},
                             area_.grown(8)))
                ImGui::GetWindowDrawList()->AddLine(ui::toImVec(edge->from - 0.5), ui::toImVec(edge->to - 0.5),
                                                    ui::packed(ink), static_cast<float>(thickness) * unitWidth);
}

void Pen::outline(const Item& item, Color color, double width) const {
    for (const Polygon& shape : outlineOf(scene_, item))
        stroke(shape, color, width);
}

void Pen::ring(Vec2 point, Color color) const {
    stroke(capsule(point, viewport_.units(ui::em(0.7) * ui::pixelRatio()), 0), color, 2);
}

void Pen::handle(Vec2 point, std::string_view label) const {
    const Vec2 at = toWindow(point);
    if (!area_.contains(at))
        return;
    ui::fillRect(Rect::around(at, ui::em(0.38)), palette::shade, ui::em(0.38));
    ui::fillRect(Rect::around(at, ui::em(0.28)), palette::white, ui::em(0.28));
    drawPlate(at + Vec2{ui::em(0.6), -ui::em(1.5)}, label);
}

void Pen::instruct(std::string_view text) const {
    drawPlate({area_.centre().x - ui::textSize(text).x / 2, area_.max.y - ui::em(2)}, text);
}

void drawPlate(Vec2 corner, std::string_view text) {
    const Vec2 padding{ui::em(0.3), ui::em(0.15)};
    ui::fillRect(Rect::at(corner, ui::textSize(text) + 2.0 * padding), palette::shade.faded(0.85F), ui::em(0.2));
    ui::drawText(corner + padding, ui::textSize(text).x, text);
}

} // namespace tilescope
