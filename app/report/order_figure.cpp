#include "app/report/order_figure.hpp"

#include "model/reach/reach_text.hpp"
#include "viewer/scene/reach_picture.hpp"

namespace tilescope {

void addOrderFigure(Sheet& sheet, std::span<const Reach::Milestone> milestones) {
    constexpr Cell box{170, 42};
    constexpr Cell pitch{210, 54};
    if (milestones.empty())
        return;
    std::vector<Cell> corners = layoutOf(milestones);
    Cell size{0, 0};
    for (Cell& corner : corners) {
        corner = corner * pitch + 1;
        size = {std::max(size.x, corner.x + box.x + 1), std::max(size.y, corner.y + box.y + 1)};
    }

    sheet.html.add(R"(<figure class="order"><svg width="{}" height="{}" role="img">)", size.x, size.y);
    for (std::size_t index = 0; index < milestones.size(); ++index)
        for (const std::size_t earlier : milestones[index].after)
            sheet.html.add(R"(<path d="M{0},{1} C{2},{1} {3},{5} {4},{5}"/>)", corners[earlier].x + box.x,
                           corners[earlier].y + box.y / 2, corners[earlier].x + pitch.x,
                           corners[index].x + box.x - pitch.x, corners[index].x, corners[index].y + box.y / 2);
    for (std::size_t index = 0; index < milestones.size(); ++index) {
        const Reach::Milestone& milestone = milestones[index];
        // The inner picture cuts off a long name.
        sheet.html.add(R"(<a href="#map-{0}"><svg x="{1}" y="{2}" width="{3}" height="{4}"><title>{5}</title>)"
                       R"(<rect width="{3}" height="{4}" rx="5" stroke="{6}"/><text x="8" y="17">{7}</text>)"
                       R"(<text class="dim" x="8" y="34">{8} in {9}</text></svg></a>)",
                       milestone.place.map, corners[index].x, corners[index].y, box.x, box.y, describe(milestone),
                       colorOf(milestone).hex(), milestone.name, kindTextOf(milestone),
                       sheet.project.maps[milestone.place.map].name);
    }
    sheet.html.add("</svg><figcaption>The order of keys and doors: no way to a box was found without those on its left "
                   "that lead to it.</figcaption></figure>");
}

} // namespace tilescope
