#include "model/movement/terrain.hpp"

#include "model/geometry/clipping.hpp"

namespace tilescope {
namespace {

bool fillsItsBounds(const Polygon& points) {
    const Vec2 size = boundsOf(points).size();
    return size.x == 0 || size.y == 0 ||
           (points.size() == 4 && std::abs(std::abs(signedArea(points)) - size.x * size.y) < overlapTolerance);
}

/// Joins the boxes of one kind that have the same extent across `axis`, and meet along it.
template <class Box>
void joinAlong(int axis, std::vector<Box>& boxes) {
    const auto laneOf = [axis](const Box& box) {
        return std::tuple(box.role, box.speed, box.device, box.rect.min[1 - axis], box.rect.max[1 - axis]);
    };
    std::ranges::sort(boxes, {}, [&](const Box& box) { return std::pair(laneOf(box), box.rect.min[axis]); });
    std::vector<Box> joined;
    for (const Box& box : boxes) {
        const bool keepsItsTop = axis == 1 && box.role == Role::OneWay;
        if (!keepsItsTop && !joined.empty() && laneOf(joined.back()) == laneOf(box) &&
            box.rect.min[axis] <= joined.back().rect.max[axis] + overlapTolerance)
            joined.back().rect.include(box.rect);
        else
            joined.push_back(box);
    }
    boxes = std::move(joined);
}

/// The parts of the ladders' tops on which no other ladder stands.
std::vector<Rect> openTopsOf(std::span<const Rect> ladders) {
    const RectIndex index(ladders);
    std::vector<Rect> tops;
    for (const Rect& ladder : ladders) {
        const Rect top{ladder.min, {ladder.max.x, ladder.min.y}};
        std::vector<Rect> above;
        for (const std::uint32_t other : index.meeting(top.grown(overlapTolerance)))
            if (ladders[other].min.y < top.min.y - overlapTolerance)
                above.push_back(ladders[other]);
        std::ranges::copy(partsBetween(top, std::move(above), 0), std::back_inserter(tops));
    }
    return tops;
}

} // namespace

Terrain::Terrain(const Solids& solids, Vec2 boxSize, Content content)
    // The runtime's modes come to rest a little way from what stops them.
    : boxSize_(boxSize), doorGap_(content == Content::Everything ? touchGap : 0.5) {
    std::vector<Box> boxes;
    std::vector<Rect> ladders;
    const auto take = [&](const RoleShape& shape, const Polygon& points) {
        const bool isZone = shape.role == Role::Deadly || shape.role == Role::Ladder || shape.role == Role::Spring;
        if (content != Content::Everything ? shape.role != Role::Deadly : !isZone && !blocksMoves(shape.role))
            return;
        const double speed = shape.role == Role::Spring ? std::get<Rule::Spring>(shape.rule->details).speed : 0;
        const Box bounds{shape.role, speed, boundsOf(points)};
        present_[static_cast<std::size_t>(shape.role)] = true;
        fastestSpring_ = std::max(fastestSpring_, speed);
        if (isZone)
            zoneBounds_.include(bounds.rect);
        if (shape.role == Role::Ladder)
            ladders.push_back(bounds.rect);
        addShape(bounds, points, boxes);
    };
    if (content == Content::Everything || solids.mayHaveHazards())
        solids.forEachWithRole(Rect::everywhere(), take);
    solids.forEachDevice([&](Device::Index device, const Polygon& points) {
        const Box bounds{solids.devices()[device].role(), 0, boundsOf(points), device};
        present_[static_cast<std::size_t>(bounds.role)] = true;
        zoneBounds_.include(bounds.rect);
        addShape(bounds, points, boxes);
        if (bounds.role == Role::Door && content == Content::Everything && points.size() >= 3)
            addShape({Role::Solid, 0, bounds.rect, device}, points, boxes);
    });
    for (const Rect& top : openTopsOf(ladders))
        boxes.push_back({Role::OneWay, 0, top});
    if (content == Content::Everything)
        for (const Solid& wall : solids.walls())
            boxes.push_back({Role::Solid, 0, wall.bounds});
    addBoxes(std::move(boxes));

    std::ranges::stable_partition(pieces_, [](const Piece& piece) { return blocksMoves(piece.role); });
    std::vector<Rect> bounds;
    std::ranges::transform(pieces_, std::back_inserter(bounds), &Piece::bounds);
    index_ = RectIndex(bounds);
}

Rect Terrain::growthFor(Role role) const {
    const double halfWidth = role == Role::Ladder ? 0 : boxSize_.x / 2;
    return Rect{{-halfWidth, 0}, {halfWidth, boxSize_.y}}.grown(role == Role::Door ? doorGap_ : 0);
}

void Terrain::addShape(const Box& bounds, const Polygon& points, std::vector<Box>& boxes) {
    if (fillsItsBounds(points)) {
        boxes.push_back(bounds);
        return;
    }
    hasSlopes_ = hasSlopes_ || blocksMoves(bounds.role);
    if (bounds.role == Role::OneWay) { // only the sides that face up count
        for (const Edge& edge : edgesOf(points))
            if (edge.normal.y < 0)
                addConvex(bounds, std::array{edge.from, edge.to});
    } else if (isDegenerate(points)) { // such as a line
        for (const Edge& edge : edgesOf(points))
            addConvex(bounds, std::array{edge.from, edge.to});
    } else if (isConvex(points) && !crossesItself(points)) {
        addConvex(bounds, points);
    } else {
        const std::vector<Vec2> triangles = triangulate(points);
        for (std::size_t first = 0; first < triangles.size(); first += 3)
            addConvex(bounds, std::span(triangles).subspan(first, 3));
    }
}

void Terrain::addConvex(const Box& kind, std::span<const Vec2> points) {
    std::vector<Vec2> grown;
    for (const Vec2 corner : corners(growthFor(kind.role)))
        for (const Vec2 point : points)
            grown.push_back(point + corner);
    const std::vector<Edge> faces = edgesOf(convexHull(grown));
    pieces_.push_back({boundsOf(grown), kind.role, static_cast<std::uint32_t>(faces_.size()),
                       static_cast<std::uint32_t>(faces.size()), kind.speed, kind.device});
    faces_.insert(faces_.end(), faces.begin(), faces.end());
}

void Terrain::addBoxes(std::vector<Box> boxes) {
    joinAlong(0, boxes);
    joinAlong(1, boxes);
    for (const Box& box : boxes) {
        const Rect growth = growthFor(box.role);
        pieces_.push_back({.bounds = {box.rect.min + growth.min, box.rect.max + growth.max},
                           .role = box.role,
                           .speed = box.speed,
                           .device = box.device});
    }
}

} // namespace tilescope
