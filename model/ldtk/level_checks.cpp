#include "model/base/text.hpp"
#include "model/ldtk/checks.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

namespace tilescope::ldtk {

namespace {

Rect areaInWorld(const Map& map) {
    return map.frame.moved(map.inWorld->at);
}

/// "n", "s", "e" or "w" if `other` shares some of that side of `own`; else empty.
std::string_view sideTouched(const Rect& own, const Rect& other) {
    const Rect shared = own.clipped(other);
    if (shared.empty() || (shared.size().x == 0) == (shared.size().y == 0))
        return "";
    if (shared.size().x == 0)
        return shared.min.x == own.min.x ? "w" : "e";
    return shared.min.y == own.min.y ? "n" : "s";
}

/// Versions differ over corners, overlaps and other depths, so only what all of them agree on is checked.
class NeighbourCheck {
public:
    NeighbourCheck(Context& context, const World& world)
        : context_(context), maps_(context.project().maps), world_(world) {
        std::vector<Rect> areas;
        for (const std::size_t map : world.maps) {
            areas.push_back(areaInWorld(maps_[map]));
            byId_.emplace(maps_[map].id, map);
            if (const auto uid = context.levels[map].uid)
                byId_.emplace(std::to_string(*uid), map);
        }
        nearby_ = RectIndex(areas);
    }

    void check(std::size_t map) const {
        const LevelHead& head = context_.levels[map];
        const Rect own = areaInWorld(maps_[map]);
        const auto report = [&](const std::string& problem, std::string_view other) {
            context_.reading.sink().add(
                {Code::NeighboursStale, head.source.child("__neighbours"),
                 fmt::format("Level \"{}\" {}; open the project in LDtk and save it again", maps_[map].name, problem),
                 "", fmt::format("{}/{}", maps_[map].id, other), Place{map, maps_[map].frame.min}});
        };

        std::set<std::size_t> listed;
        for (const auto& [id, direction] : *head.neighbours) {
            const auto found = byId_.find(id);
            if (found == byId_.end()) {
                report(fmt::format("lists the neighbour {}, which is not in its world", id), id);
                continue;
            }
            const Map& other = maps_[found->second];
            listed.insert(found->second);
            const std::string_view side = sideTouched(own, areaInWorld(other));
            if (!own.meets(areaInWorld(other)))
                report(fmt::format("lists \"{}\" as a neighbour, but they do not touch", other.name), other.id);
            else if (!side.empty() && side != direction && other.inWorld->depth == head.depth)
                report(fmt::format(R"(lists "{}" on its side "{}", but it lies on "{}")", other.name, direction, side),
                       other.id);
        }
        for (const std::size_t position : nearby_.meeting(own))
            if (const Map& other = maps_[world_.maps[position]]; !listed.contains(world_.maps[position]) &&
                                                                 other.inWorld->depth == head.depth &&
                                                                 !sideTouched(own, areaInWorld(other)).empty())
                report(fmt::format("touches \"{}\", but does not list it as a neighbour", other.name), other.id);
    }

private:
    Context& context_;
    const std::vector<Map>& maps_;
    const World& world_;
    std::unordered_map<Id, std::size_t> byId_;
    RectIndex nearby_;
};

} // namespace

void checkLevels(Context& context) {
    const Project& project = context.project();
    std::unordered_map<Uid, std::size_t> firstWithUid;
    for (std::size_t map = 0; map < context.levels.size(); ++map) {
        const LevelHead& head = context.levels[map];
        if (const std::size_t first = head.uid ? firstWithUid.try_emplace(*head.uid, map).first->second : map;
            first != map)
            context.reading.sink().add({Code::IdDuplicate, head.source.child("uid"),
                                        fmt::format(R"(The levels "{}" and "{}" have the uid {}; give one a new uid)",
                                                    project.maps[first].name, project.maps[map].name, *head.uid),
                                        "level uids", std::to_string(*head.uid)});
    }

    for (const World& world : project.worlds) {
        if (world.isLinear)
            continue;
        const NeighbourCheck neighbours(context, world);
        for (const std::size_t map : world.maps)
            if (context.levels[map].neighbours)
                neighbours.check(map);
    }
}

} // namespace tilescope::ldtk
