#include "app/report/physics_section.hpp"

#include "model/collision/physics.hpp"
#include "model/inspect/physics_text.hpp"
#include "viewer/paint/palette.hpp"

#include <set>

namespace tilescope {
namespace {

constexpr std::size_t mostColumns = 32;

/// All groups if they are few. Else the first of each filter, which stands for the others that have it.
std::vector<std::size_t> columnsOf(const std::vector<PhysicsGroup>& groups) {
    std::vector<std::size_t> columns;
    std::set<std::string> filters;
    for (std::size_t group = 0; group < groups.size() && columns.size() < mostColumns; ++group)
        if (groups.size() <= mostColumns || filters.insert(describeFilter(groups[group])).second)
            columns.push_back(group);
    return columns;
}

} // namespace

void addPhysicsSection(Html& html, const Project& project) {
    const std::vector<PhysicsGroup>& groups = project.physics;
    html.add(R"(<p class="dim">{}</p>)",
             groups.empty() ? "The project has no physics layers or collision files."
                            : "● the two collide; ◐ only one accepts the other, so they do not; · neither does.");
    if (groups.empty())
        return;
    const std::vector<std::size_t> columns = columnsOf(groups);
    if (columns.size() < groups.size())
        html.add(R"(<p class="dim">Those with the same filter share a column, and the first {} filters have one.</p>)",
                 mostColumns);
    const std::vector<std::size_t> counts = colliderCounts(project);
    html.add(R"(<div class="wide"><table><tr><th></th><th>Filter</th><th>Colliders</th>)");
    for (const std::size_t column : columns)
        html.add(R"(<th scope="col">{}</th>)", groups[column].name);
    for (std::size_t row = 0; row < groups.size(); ++row) {
        html.add(
            R"(</tr><tr><th scope="row"><span class="swatch" style="background:{}"></span>{}</th><td class="dim">{}</td><td>{}</td>)",
            palette::ofGroup(row).hex(), groups[row].name, describeFilter(groups[row]), counts[row]);
        for (const std::size_t column : columns) {
            constexpr std::array<std::pair<std::string_view, std::string_view>, 3> looks{
                {{"dim", "·"}, {"tone warning", "◐"}, {"tone collides", "●"}}};
            const auto [style, symbol] = looks[static_cast<std::size_t>(contactOf(groups[row], groups[column]))];
            html.add(R"(<td class="{}" title="{}">{}</td>)", style, explainContact(groups[row], groups[column]),
                     symbol);
        }
    }
    html.add("</tr></table></div>");
}

} // namespace tilescope
