#include "viewer/scene/labels.hpp"

#include "model/base/unicode.hpp"
#include "model/collision/world.hpp"
#include "viewer/paint/palette.hpp"

#include <bit>
#include <map>
#include <tuple>

namespace tilescope {
namespace {

/// The map is cut into boxes of this many interface units, and each takes one label at most.
constexpr Vec2 boxUnits{56, 17};
constexpr std::size_t longestText = 40;
/// How many boxes the largest plate reaches past its own.
constexpr Vec2 overhang{10, 2};
constexpr double paddingUnits = 3;

/// The most important first.
enum class Kind { Point, Node, Collider, Entity };

/// A row, then a column.
using Box = std::pair<double, double>;

struct Candidate {
    Label label;
    /// The lower one stays where two overlap.
    std::tuple<Kind, int, int, Box> rank;
};

/// Orders whole numbers as a ruler's ticks do, so that a crowded row thins out instead of losing all but its first.
int tickRank(double index) {
    return -std::countr_zero(static_cast<unsigned>(std::fmod(std::abs(index), 256)));
}

std::string shortened(const std::string& name) {
    const std::size_t size = characterStart(name, longestText);
    return size < name.size() ? name.substr(0, size) + "…" : name;
}

/// A universal id would tell a reader nothing.
std::string labelOf(const Scene& scene, const Entity& entity) {
    return scene.map().entityIds == IdScope::Universal ? scene.project->definitionOf(entity)->name
                                                       : nameOf(*scene.project, entity);
}

Label layOut(Painter& painter, Vec2 corner, std::string_view text, Color color) {
    const Vec2 size = painter.textSize(text) + Vec2{painter.viewport().units(2 * paddingUnits), 0};
    return {Rect::at(corner, size), std::string(text), color};
}

void draw(Painter& painter, const Label& label) {
    painter.fill(label.plate, palette::shade.faded(0.78F));
    painter.text(label.plate.min + Vec2{painter.viewport().units(paddingUnits), 0}, label.text, label.color);
}

/// Every label that may reach into view, and every one that may overlap those.
std::map<Box, Candidate> candidatesOf(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    const double unit = painter.viewport().units(1);
    const Vec2 boxSize = boxUnits * unit;
    const Rect visible = painter.viewport().visible();
    const Rect boxes{floored(visible.min / boxSize) - 2.0 * overhang, floored(visible.max / boxSize) + overhang + 1.0};

    std::map<Box, Candidate> candidates;
    const auto offer = [&](Kind kind, Vec2 corner, const auto& name, Color color) {
        const Vec2 at = floored(corner / boxSize);
        const Box box{at.y, at.x};
        if (!boxes.contains(at) || candidates.contains(box))
            return;
        if (const std::string text = shortened(name()); !text.empty())
            candidates[box] = {layOut(painter, corner, text, color), {kind, tickRank(at.y), tickRank(at.x), box}};
    };
    for (const Point& point : map.points)
        offer(Kind::Point, point.position + unit * Vec2{8, -8}, [&] { return point.name; }, palette::yellow);
    for (const Node& node : map.nodes)
        offer(Kind::Node, node.area.min + 2 * unit, [&] { return node.name; }, palette::ofNode(node.type));
    for (std::size_t index = 0; scene.shows(Overlay::Colliders) && index < map.colliders.size(); ++index)
        if (const Collider& collider = map.colliders[index].collider; !collider.name.empty() && scene.shows(collider))
            offer(
                Kind::Collider, CollisionWorld(scene).place({MapRef{scene.mapIndex}, index}).bounds().min + 2 * unit,
                [&] { return collider.name; }, palette::ofGroup(collider.group));
    for (const std::size_t index : shownEntitiesIn(scene, Rect{boxes.min * boxSize, (boxes.max + 1.0) * boxSize}))
        offer(
            Kind::Entity, boundsOf(scene, EntityRef{scene.mapIndex, index}).min - Vec2{0, boxSize.y},
            [&] { return labelOf(scene, map.entities[index]); }, palette::white);
    return candidates;
}

/// A rival counts even if it gives way itself. Otherwise a chain of labels would carry the choice in from any distance.
bool givesWay(const Candidate& candidate, const std::map<Box, Candidate>& candidates) {
    const auto [row, column] = std::get<Box>(candidate.rank);
    for (int step = -static_cast<int>(overhang.y); step <= overhang.y; ++step)
        if (std::any_of(candidates.lower_bound({row + step, column - overhang.x}),
                        candidates.upper_bound({row + step, column + overhang.x}), [&](const auto& rival) {
                            return rival.second.rank < candidate.rank &&
                                   rival.second.label.plate.meets(candidate.label.plate);
                        }))
            return true;
    return false;
}

} // namespace

std::vector<Label> placeLabels(Painter& painter, const Scene& scene) {
    const std::map<Box, Candidate> candidates = candidatesOf(painter, scene);
    std::vector<Label> labels;
    for (const auto& [box, candidate] : candidates)
        if (candidate.label.plate.meets(painter.viewport().visible(2)) && !givesWay(candidate, candidates))
            labels.push_back(candidate.label);
    return labels;
}

void drawLabel(Painter& painter, Vec2 corner, std::string_view text, Color color) {
    draw(painter, layOut(painter, corner, text, color));
}

void drawLabels(Painter& painter, const Scene& scene) {
    for (const Label& label : placeLabels(painter, scene))
        draw(painter, label);
}

} // namespace tilescope
