#include "panels/tabs/physics_panel.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/collision/physics.hpp"
#include "model/inspect/physics_text.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr std::array<std::pair<std::string_view, Color>, 3> contactLooks{
    {{"·", ui::dimColor}, {"◐", palette::yellow}, {"●", palette::green}}};

void drawCentred(const Rect& cell, std::string_view text, Color color) {
    const double width = std::min<double>(ui::textSize(text).x, cell.size().x - ui::em(0.4));
    ui::drawText(cell.centre() - Vec2{width, ui::em()} / 2.0, width, text, color);
}

} // namespace

std::optional<PhysicsPanel::Pair> PhysicsPanel::drawMatrix() const {
    // Drawn by hand, since a table has 64 columns at most.
    const std::vector<PhysicsGroup>& groups = document_.project().physics;
    const double side = std::round(ui::em(1.4));
    double longestName = 0;
    for (const PhysicsGroup& group : groups)
        longestName = std::max(longestName, ui::textSize(group.name).x);
    const double nameWidth = std::min<double>(longestName + ui::em(2), ui::em(12));
    const double filterWidth = ui::em(indexOf(groups, &PhysicsGroup::kind, GroupKind::Layer) ? 4.2 : 12);
    const Vec2 origin = ui::cursor();
    const Vec2 cells = origin + Vec2{nameWidth + filterWidth + ui::em(4.5), side};

    // A column is as wide as the names need if there is room, and else keeps enough of them to tell them apart.
    const auto count = static_cast<double>(groups.size());
    const double share = std::max<double>((ui::room().x - (cells.x - origin.x)) / count, ui::em(5));
    const Vec2 cellSize{std::floor(std::max(side, std::min(longestName + ui::em(0.7), share))), side};
    const Vec2 extent = cellSize * count;
    ImGui::InvisibleButton("matrix", ui::toImVec(cells - origin + extent));
    const Vec2 under = floored((ui::mouse() - cells) / cellSize);
    const bool isOverColumn = ImGui::IsItemHovered() && under.x >= 0 && under.x < count;
    const auto hovered =
        isOverColumn && under.y >= 0 && under.y < count ? std::optional(Pair{under.y, under.x}) : std::nullopt;
    if (isOverColumn && under.y < 0)
        ui::showTooltip(groups[static_cast<std::size_t>(under.x)].name);

    const double textInset = (side - ui::em()) / 2;
    ui::drawText(origin + Vec2{nameWidth + filterWidth, textInset}, ui::em(4.5), "Colliders", ui::dimColor);
    for (std::size_t row = 0; row < groups.size(); ++row) {
        const Vec2 along = cellSize * static_cast<double>(row);
        drawCentred(Rect::at(cells + Vec2{along.x, -side}, cellSize), groups[row].name, palette::ofGroup(row));
        const Vec2 line{origin.x, cells.y + along.y + textInset};
        if (!ImGui::IsRectVisible(ui::toImVec(line), ui::toImVec({cells.x + extent.x, line.y + side})))
            continue;
        ui::fillRect(Rect::at(line + Vec2{0, ui::em(0.12)}, Vec2{ui::em(0.8)}), palette::ofGroup(row), ui::em(0.15));
        ui::drawText(line + Vec2{ui::em(1.2), 0}, nameWidth - ui::em(1.6), groups[row].name);
        ui::drawText(line + Vec2{nameWidth, 0}, filterWidth - ui::em(0.3), describeFilter(groups[row]), ui::dimColor);
        ui::drawText(line + Vec2{nameWidth + filterWidth, 0}, ui::em(4.2),
                     std::to_string(document_.loaded().colliderCounts[row]));
        for (std::size_t column = 0; column < groups.size(); ++column) {
            const Rect cell = Rect::at(cells + Vec2{column, row} * cellSize, cellSize);
            const Pair pair{row, column};
            ui::fillRect(cell.grown(-1),
                         pair == chosen_ || pair == hovered ? ui::accentColor.faded(0.35F) : palette::canvas,
                         ui::em(0.2));
            const auto [symbol, color] = contactLooks[static_cast<std::size_t>(contactOf(groups[row], groups[column]))];
            drawCentred(cell, symbol, color.faded(canMeet(groups[row], groups[column]) ? 1 : 0.3F));
        }
    }
    return hovered;
}

void PhysicsPanel::choose(Pair pair) {
    chosen_ = chosen_ == pair ? std::nullopt : std::optional(pair);
    for (std::size_t group = 0; group < view_.scene.groups.size(); ++group)
        view_.scene.groups[group] = !chosen_ || group == pair.first || group == pair.second;
    view_.show(Overlay::Colliders);
}

void PhysicsPanel::draw() {
    const std::vector<PhysicsGroup>& groups = document_.project().physics;
    if (groups.empty())
        return ui::hint("The project has no physics layers, characters or collision files.");
    if (chosen_ && std::max(chosen_->first, chosen_->second) >= groups.size())
        chosen_.reset();
    std::optional<Pair> hovered;
    if (const ui::Scope matrix = ui::child("matrix", {0, -ui::em(2.5)}, ImGuiWindowFlags_HorizontalScrollbar)) {
        hovered = drawMatrix();
        if (hovered && ImGui::IsItemClicked())
            choose(*hovered);
    }
    const ui::Scope verdict = ui::child("verdict");
    if (const auto pair = hovered ? hovered : chosen_)
        ui::wrapped(
            explainContact(groups[pair->first], groups[pair->second]) +
            (canMeet(groups[pair->first], groups[pair->second]) ? "" : " Neither is a character, so they never meet."));
    else
        ui::hint("● collide    ◐ one-sided, so they do not    · neither accepts the other\nClick a cell to show only "
                 "those colliders on the map, and again to show all.");
}

} // namespace tilescope
