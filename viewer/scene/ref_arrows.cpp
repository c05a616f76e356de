#include "viewer/scene/ref_arrows.hpp"

#include "model/base/lookup.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/refs.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/labels.hpp"

namespace tilescope {

namespace {

// In interface units.
constexpr double stubUnits = 26, arrowReachUnits = 5;
constexpr Vec2 platePadding{6, 16};

/// Where an item of any map is, in the scene's pixels. The two maps must be in worlds, unless they are one.
Rect boundsInScene(const Scene& scene, const Item& item) {
    const std::size_t map = *mapOf(item);
    return map == scene.mapIndex ? boundsOf(scene, item)
                                 : boundsOf(scene.neighbour(map), item).moved(scene.offsetOf(map));
}

/// A short arrow at the edge of `box`, on the side of `toward`, with a label beyond it.
RefArrows::Arrow stubAt(const Rect& box, Vec2 toward, std::string label, Painter& painter, const Viewport& viewport) {
    const Vec2 direction = toward == box.centre() ? Vec2{0, -1} : unit(toward - box.centre());
    const Vec2 tail = clampedTo(box, box.centre() + direction * length(box.size()));
    const Vec2 head = tail + direction * viewport.units(stubUnits);
    const Vec2 size = (Vec2{painter.textPixels(label), 0} + platePadding) * viewport.units(1);
    const Vec2 centre = head + direction / std::max(std::abs(direction.x), std::abs(direction.y)) * size / 2.0;
    return {.tail = tail, .head = head, .label = std::move(label), .plate = Rect::at(centre - size / 2.0, size)};
}

} // namespace

const std::vector<RefArrows::Link>& RefArrows::linksOf(std::size_t map) {
    if (!links_.empty())
        return links_[map];
    links_.resize(project_.maps.size());
    for (EntityRef from; from.map < project_.maps.size(); ++from.map) {
        for (from.entity = 0; from.entity < project_.maps[from.map].entities.size(); ++from.entity) {
            for (const Item& to : refsFrom(project_, from)) {
                const auto other = mapOf(to);
                const bool crosses =
                    other && other != from.map && project_.maps[from.map].inWorld && project_.maps[*other].inWorld;
                if (other == from.map || crosses)
                    links_[from.map].push_back({from, to});
                if (crosses)
                    links_[*other].push_back({from, to});
            }
        }
    }
    return links_[map];
}

std::vector<RefArrows::Arrow> RefArrows::within(const Scene& scene) {
    std::vector<Arrow> arrows;
    for (const auto& [from, to] : linksOf(scene.mapIndex)) {
        const Rect target = from.map == scene.mapIndex ? boundsOf(scene, to) : Rect{};
        const auto* point = std::get_if<PointRef>(&to);
        if (!target.empty())
            arrows.push_back({from, to, boundsOf(scene, from).centre(),
                              point != nullptr ? scene.map().points[point->point].position : target.centre()});
    }
    return arrows;
}

std::vector<RefArrows::Arrow> RefArrows::across(Painter& painter, const Viewport& viewport, const Scene& scene) {
    std::vector<Arrow> arrows;
    const auto isShown = [&](std::size_t map) {
        const WorldPlace& place = *project_.maps[map].inWorld;
        return scene.showsWorld() && place.world == scene.map().inWorld->world &&
               place.depth == scene.map().inWorld->depth;
    };
    for (const std::size_t map : scene.shownMaps()) {
        const std::vector<Link>& links = linksOf(map);
        for (const Link& link : links) {
            const bool leaves = link.from.map == map;
            const Item here = leaves ? link.from : link.to;
            const Item there = leaves ? link.to : link.from;
            const std::size_t other = *mapOf(there);
            const auto goesBack = [&](const Link& back) { return Item(back.from) == here && back.to == there; };
            if (other == map || (!leaves && (isShown(other) || std::ranges::any_of(links, goesBack))))
                continue;
            const Rect box = boundsInScene(scene, here);
            const Rect target = boundsInScene(scene, there);
            if (box.empty() || target.empty())
                continue;
            Arrow arrow = isShown(other)
                              ? Arrow{.tail = box.centre(), .head = target.centre()}
                              : stubAt(box, target.centre(), (leaves ? "to " : "from ") + project_.maps[other].name,
                                       painter, viewport);
            arrow.here = here;
            arrow.there = there;
            if (!leaves)
                std::swap(arrow.tail, arrow.head);
            arrows.push_back(std::move(arrow));
        }
    }
    return arrows;
}

void RefArrows::drawWithin(Painter& painter, const Scene& scene) {
    for (const Arrow& arrow : within(scene))
        painter.arrow(arrow.tail, arrow.head, palette::pink, 1.5);
}

void RefArrows::drawAcross(Painter& painter, const Scene& scene) {
    for (const Arrow& arrow : across(painter, painter.viewport(), scene)) {
        painter.arrow(arrow.tail, arrow.head, palette::pink, 1.5);
        if (arrow.plate.meets(painter.viewport().visible(8)))
            drawLabel(painter, arrow.plate.min, arrow.label, palette::pink);
    }
}

std::optional<RefArrows::Arrow> RefArrows::at(Painter& painter, const Viewport& viewport, const Scene& scene,
                                              Vec2 point) {
    std::vector<Arrow> arrows = across(painter, viewport, scene);
    std::ranges::move(within(scene), std::back_inserter(arrows));
    const auto isHit = [&](const Arrow& arrow) {
        return arrow.plate.contains(point) ||
               (length(nearestOnSegment(point, arrow.tail, arrow.head) - point) <= viewport.units(arrowReachUnits) &&
                !boundsInScene(scene, arrow.here).contains(point) &&
                !boundsInScene(scene, arrow.there).contains(point));
    };
    const auto hit = indexWhere(arrows, isHit);
    return hit ? std::optional(arrows[*hit]) : std::nullopt;
}

} // namespace tilescope
