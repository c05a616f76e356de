#include "panels/bars/search_box.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr std::size_t mostResults = 500;

} // namespace

bool SearchBox::press(std::string_view chord) {
    if (!listOpen_ || (chord != "Up" && chord != "Down" && chord != "Esc"))
        return false;
    listOpen_ = chord != "Esc";
    highlighted_ = chord == "Down" ? highlighted_ + 1 : highlighted_ - std::min<std::size_t>(highlighted_, 1);
    followHighlight_ = true;
    return true;
}

void SearchBox::draw() {
    if (!document_.isOpen())
        return;
    ImGui::SameLine();
    const double width = std::clamp<double>(ui::room().x, ui::em(3), ui::em(18));
    ui::alignRight(width);
    if (std::exchange(wantsFocus_, false))
        ImGui::SetKeyboardFocusHere();
    const bool entered = ui::textInput("##search", "Search (Ctrl+F)", query_, width,
                                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    listOpen_ = (listOpen_ || ImGui::IsItemActive()) && !query_.empty();
    if (!listOpen_ && !entered)
        return;
    const std::vector<SearchResult>& results = results_.get({document_.revision(), query_}, [&] {
        highlighted_ = 0;
        return document_.loaded().search->find(query_, mostResults);
    });
    highlighted_ = std::min(highlighted_, std::max<std::size_t>(results.size(), 1) - 1);
    if (entered && typedPlace()) {
        view_.flyTo(view_.scene.mapIndex, *typedPlace());
        listOpen_ = false;
    } else if (entered && !results.empty()) {
        navigator_.reveal(results[highlighted_].item);
        listOpen_ = false;
    } else {
        drawResults(results, ui::lastItemArea());
    }
}

std::optional<Rect> SearchBox::typedPlace() const {
    constexpr std::string_view cell = "cell";
    const bool isCell = query_.starts_with(cell);
    const auto numbers = parseNumbers(std::string_view(query_).substr(isCell ? cell.size() : 0), 2);
    if (!numbers || !document_.hasMap() || std::max(std::abs((*numbers)[0]), std::abs((*numbers)[1])) > limits::number)
        return std::nullopt;
    const Vec2 at{(*numbers)[0], (*numbers)[1]};
    const Lattice& lattice = view_.scene.map().lattice;
    if (!isCell)
        return Rect::around(at, 0);
    return Rect::at(lattice.isRectangular()
                        ? at * lattice.cellSize
                        : lattice.cornerOf(clampedTo(Rect::around({0, 0}, Lattice::farthestCell), at)),
                    lattice.cellSize);
}

void SearchBox::drawResults(const std::vector<SearchResult>& results, const Rect& field) {
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const Vec2 size{std::min<double>(ui::em(34), field.max.x),
                    std::clamp(static_cast<float>(results.size()), 1.0F, 16.0F) * line + ui::em(0.8)};
    const Rect area = Rect::at({field.max.x - size.x, field.max.y + ui::em(0.2)}, size);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !area.contains(ui::mouse()) && !field.contains(ui::mouse()))
        listOpen_ = false;
    ImGui::SetNextWindowPos(ui::toImVec(area.min));
    ImGui::SetNextWindowSize(ui::toImVec(size));
    ImGui::Begin("search results", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    if (results.empty())
        ui::hint(typedPlace() ? "Enter goes there." : "No name, type, id, property value or tile id matches.");
    if (std::exchange(followHighlight_, false))
        ImGui::SetScrollY(std::max(0.0F, (static_cast<float>(highlighted_) - 7) * line));
    ui::forVisibleRows(results.size(), [&](std::size_t index) {
        const SearchResult& result = results[index];
        const Description description = describe(document_.project(), result.item);
        const auto map = std::holds_alternative<MapRef>(result.item) ? std::nullopt : mapOf(result.item);
        const std::string text =
            result.match.empty() ? description.name : fmt::format("{}  ·  {}", description.name, result.match);
        if (ui::row(index,
                    {text,
                     fmt::format("{}{}", description.kind, map ? " in " + document_.project().maps[*map].name : ""),
                     index == highlighted_})) {
            navigator_.reveal(result.item);
            listOpen_ = false;
        }
    });
    ImGui::End();
}

} // namespace tilescope
