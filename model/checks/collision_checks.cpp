#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/collision/ground.hpp"
#include "model/collision/physics.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/physics_text.hpp"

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

void checkSeams(const Project& project, FindingSink& sink) {
    for (std::size_t map = 0; map < project.maps.size(); ++map) {
        forEachSeam(CollisionWorld(project, map), Rect::everywhere(), [&](const Seam& seam) {
            const Layer& layer = project.maps[map].layers[seam.right.layer];
            const auto tileName = [&](const TileRef& tile) {
                return describe(project, *sheetTileOf(project, tile)).name;
            };
            const Cell cell = seam.right.spot.cell;
            sink.add({Code::ColliderSeam, tileSource(layer, seam.right.spot),
                      fmt::format("The floors of cells {},{} and {},{} meet with a {} of {} px; snap the shapes of {} "
                                  "and {} to each other",
                                  cell.x - 1, cell.y, cell.x, cell.y, seam.step >= seam.gap ? "step" : "gap",
                                  brief(std::max(seam.step, seam.gap)), tileName(seam.left), tileName(seam.right)),
                      project.tilesets[*kindOf(project, seam.right).tileset].name, fmt::format("{},{}", cell.x, cell.y),
                      Place{map, seam.at}});
        });
    }
}

} // namespace tilescope
