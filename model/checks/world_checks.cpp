#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/geometry/clipping.hpp"
#include "model/geometry/rect_index.hpp"

#include <fmt/format.h>

namespace tilescope {

void checkWorlds(const Project& project, FindingSink& sink) {
    for (const World& world : project.worlds) {
        std::vector<Polygon> grounds;
        std::vector<Rect> boxes;
        for (const std::size_t index : world.maps) {
            const Map& map = project.maps[index];
            boxes.push_back(
                boundsOf(grounds.emplace_back(transformed(map.footprint, Transform::translation(map.inWorld->at)))));
        }
        const RectIndex nearby(boxes);
        for (std::size_t later = 0; later < boxes.size(); ++later) {
            for (const std::size_t earlier : nearby.meeting(boxes[later])) {
                if (earlier >= later || !separation(grounds[later], grounds[earlier]))
                    continue;
                const Map& map = project.maps[world.maps[later]];
                const Map& other = project.maps[world.maps[earlier]];
                if (map.inWorld->depth != other.inWorld->depth)
                    continue;
                const Rect shared = boxes[later].clipped(boxes[earlier]);
                sink.add(
                    {Code::MapOverlap, map.inWorld->source,
                     fmt::format(
                         R"(The maps "{}" and "{}" overlap within {} x {} px at {} of the world; move one of them)",
                         other.name, map.name, brief(shared.size().x), brief(shared.size().y), pointText(shared.min)),
                     "", std::min(map.name, other.name) + "/" + std::max(map.name, other.name),
                     Place{world.maps[later], shared.min - map.inWorld->at}});
            }
        }
    }
}

} // namespace tilescope
