#include "model/journey/journey_context.hpp"

#include <numeric>
#include <set>

namespace tilescope {

namespace {

std::vector<Device::Index> devicesNearStart(const Playfield& playfield) {
    std::set<Device::Index> near;
    playfield.mover().solids().forEachDevice([&](Device::Index device, const Polygon&) { near.insert(device); });
    return {near.begin(), near.end()};
}

std::vector<Device::Index> allDevicesOf(const Playfield& playfield) {
    std::vector<Device::Index> all(playfield.devices().all().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace

JourneyContext::JourneyContext(const Playfield& field, const ReachQuery& asked, Progress& watched)
    : playfield(field), query(asked), progress(watched), places(asked.targets),
      inventories(field, asked.world ? allDevicesOf(field) : devicesNearStart(field)) {
    std::ranges::copy(query.goals, std::back_inserter(places));
    for (Device::Index index = 0; index < playfield.devices().all().size(); ++index)
        if (const std::optional<Place>& end = playfield.devices()[index].destination;
            end && inventories.matters(index) && (query.world || end->map == query.map))
            warpEnds[index] = playfield.moverOf(end->map, playfield.firstHoldings()->motion, {}).standing(end->at);
}

bool hasProgress(const Playfield& playfield) {
    return std::ranges::any_of(devicesNearStart(playfield), [&](Device::Index index) {
        const Device& device = playfield.devices()[index];
        return device.role() != Role::Pickup || device.changesMoves();
    });
}

} // namespace tilescope
