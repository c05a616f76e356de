#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/collision/physics.hpp"
#include "model/collision/seams.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/physics_text.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {

void checkPhysics(const Project& project, FindingSink& sink) {
    for (const PhysicsGroup& group : project.physics)
        for (const PhysicsGroup& other : project.physics)
            if (canMeet(group, other) && accepts(group, other) && !accepts(other, group))
                sink.add({Code::PhysicsOneSided, group.source,
                          fmt::format("{} If they should collide, add the missing side; if not, remove the other",
                                      explainContact(group, other)),
                          group.name, other.name});
}

namespace {

/// What a seam is reported on: a map's own collider if one takes part, and else the second tile.
const ColliderRef& culpritOf(const Seam& seam) {
    return std::holds_alternative<MapRef>(seam.first.owner) && !std::holds_alternative<MapRef>(seam.second.owner)
               ? seam.first
               : seam.second;
}

std::string seamMessage(const Project& project, const Seam& seam) {
    const auto nameOf = [&](const ColliderRef& ref) {
        const auto* tile = std::get_if<TileRef>(&ref.owner);
        return tile != nullptr ? describe(project, *sheetTileOf(project, *tile)).name
                               : inQuotes(describe(project, ref).name);
    };
    const double step = std::abs(seam.step);
    std::string fault = fmt::format("Two floors meet at {} with a {} of {} px", pointText(seam.at),
                                    step >= seam.gap ? "step" : "gap", brief(std::max(step, seam.gap)));
    if (seam.facing != Facing::Up)
        fault = fmt::format("A wall has {} of {} px at {}", seam.step > 0 ? "a ledge" : "an overhang", brief(step),
                            pointText(seam.at));
    return fmt::format("{}; snap the shapes of {} and {} to each other", fault, nameOf(seam.first),
                       nameOf(seam.second));
}

Defect defectOf(const Project& project, std::size_t map, const Seam& seam) {
    constexpr std::array<std::string_view, 3> facingKeys{"", " left", " right"};
    const std::string facing(facingKeys[static_cast<std::size_t>(seam.facing)]);
    Defect defect{.code = Code::ColliderSeam, .message = seamMessage(project, seam), .place = Place{map, seam.at}};
    if (const auto* tile = std::get_if<TileRef>(&culpritOf(seam).owner)) {
        defect.source = tileSource(project.maps[map].layers[tile->layer], tile->spot);
        defect.subject = project.tilesets[*kindOf(project, *tile).tileset].name;
        defect.instance = pointText(tile->spot.free ? tile->spot.corner : Vec2(tile->spot.cell)) + facing;
    } else {
        const Collider& collider = colliderOf(project, culpritOf(seam));
        defect.source = collider.source;
        defect.instance = collider.id + "/" + pointText(seam.at) + facing;
    }
    for (const ColliderRef& side : {seam.first, seam.second})
        if (const Source& shape = colliderOf(project, side).source;
            shape != defect.source && !contains(defect.mendAt, shape))
            defect.mendAt.push_back(shape);
    return defect;
}

/// Whether it is not a mere trigger, on a physics layer that nothing collides with.
bool blocksAnyone(const Project& project, const Collider& collider) {
    bool found = project.physics.empty();
    for (std::size_t mover = 0; !found && mover < project.physics.size(); ++mover)
        found = blocks(project, collider, mover);
    return found;
}

/// On the surface is not inside, but on the line between two solid tiles is.
bool isInsideGround(const CollisionWorld& world, Vec2 point) {
    const Rect around = Rect::around(point, 0.01);
    const std::vector<PlacedCollider> nearby = world.meeting(around);
    return std::ranges::all_of(corners(around), [&](Vec2 corner) {
        return std::ranges::any_of(nearby, [&](const PlacedCollider& placed) {
            return placed.isGround() && !placed.collider->oneWay && blocksAnyone(world.project(), *placed.collider) &&
                   encloses(placed.points(), corner);
        });
    });
}

} // namespace

void checkSeams(const Project& project, FindingSink& sink) {
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        forEachSeam(CollisionWorld(project, map), Rect::everywhere(),
                    [&](const Seam& seam) { sink.add(defectOf(project, map, seam)); });
}

void checkSpawns(const Project& project, FindingSink& sink) {
    for (std::size_t map = 0; map < project.maps.size(); ++map) {
        const CollisionWorld world(project, map);
        const auto check = [&](const auto& spawn, Vec2 at) {
            if (isSpawn(spawn.type) && isInsideGround(world, at))
                sink.add({Code::SpawnInSolid, spawn.source,
                          fmt::format("The spawn \"{}\" is inside solid ground at {}, where a character may be stuck; "
                                      "move it onto the surface",
                                      spawn.name, pointText(at)),
                          "", spawn.id + "/" + spawn.name});
        };
        for (const Point& point : world.map().points)
            check(point, point.position);
        for (const Node& node : world.map().nodes)
            check(node, node.area.centre());
        for (const Entity& entity : world.map().entities)
            if (entity.figure && entity.figure->kind == FigureKind::Point)
                check(Point{.id = entity.id,
                            .name = nameOf(project, entity),
                            .type = project.definitionOf(entity)->type,
                            .source = entity.source},
                      entity.pose.position + layerShift(world.map(), entity.layer));
    }
}

} // namespace tilescope
