#include "model/journey/charts.hpp"

#include "model/base/lookup.hpp"
#include "model/journey/components.hpp"

#include <map>
#include <ranges>
#include <set>

namespace tilescope {

Charts::Charts(const JourneyContext& context)
    : context_(context), mayShare_(context.playfield.mover().isStandard() &&
                                   std::ranges::any_of(context.playfield.devices().all(), &Device::changesMoves)),
      byMap_(context.playfield.project().maps.size()) {}

std::optional<Charts::Index> Charts::find(std::size_t map, std::uint32_t moves) const {
    if (const auto known = found_.find({map, moves}); known != found_.end())
        return known->second;
    const std::vector<Index>& charts = byMap_[map];
    auto chosen = indexWhere(charts, [&](Index index) { return entries_[index].chart.moves() == moves; });
    if (!chosen || !(entries_[charts[*chosen]].isSeparate || entries_[charts[*chosen]].chart.isSearched()))
        if (const auto full = indexWhere(charts, [&](Index index) {
                return entries_[index].isFull && context_.inventories.exceeds(moves, entries_[index].chart.moves());
            }))
            chosen = full;
    return chosen ? std::optional(found_[{map, moves}] = charts[*chosen]) : std::nullopt;
}

Charts::Index Charts::ownChartOf(std::size_t map, std::uint32_t moves) {
    std::vector<Index>& charts = byMap_[map];
    if (const auto own = indexWhere(charts, [&](Index index) { return entries_[index].chart.moves() == moves; }))
        return charts[*own];
    entries_.push_back({Chart(context_.playfield.moverOf(map, context_.inventories.motionOf(moves), {}), moves)});
    return charts.emplace_back(static_cast<Index>(entries_.size() - 1));
}

Charts::Index Charts::chartOf(std::size_t map, std::uint32_t moves) {
    const auto known = find(map, moves);
    return known ? *known : ownChartOf(map, moves);
}

void Charts::separate(std::size_t map, std::uint32_t moves) {
    entries_[ownChartOf(map, moves)].isSeparate = true;
    found_.clear();
}

const RoomShape& Charts::shapeOf(const Chart& chart) {
    if (!shapes_.contains(chart.map()))
        shapes_.emplace(chart.map(), RoomShape(context_.playfield.moverOf(
                                         chart.map(), context_.inventories.motionOf(chart.moves()), {})));
    return shapes_.at(chart.map());
}

bool Charts::meetsEverything(const Chart& chart) const {
    std::set<std::uint32_t> places;
    std::set<Device::Index> devices;
    for (const Chart::Zone& zone : std::views::values(chart.zones())) {
        for (const Chart::Link& link : zone.links) {
            if (link.passage.kind != Passage::Kind::Move)
                (link.passage.kind == Passage::Kind::Touch ? places : devices).insert(link.passage.place);
            for (const Contact contact : link.contacts)
                devices.insert(contact.device);
        }
    }
    for (std::uint32_t place = 0; place < context_.places.size(); ++place)
        if (context_.places[place].map == chart.map() && !places.contains(place))
            return false;
    const Devices& all = context_.playfield.devices();
    return std::ranges::all_of(all.onMap(chart.map()), [&](Device::Index device) {
        return all[device].role() == Role::Door || !all[device].fault.empty() ||
               !context_.inventories.matters(device) || devices.contains(device);
    });
}

bool Charts::hasNothingLeft(const Entry& entry, const RoomShape& shape) const {
    const Chart& chart = entry.chart;
    const auto passesDoor = [&](Contact contact) {
        return !contact.isShut && context_.playfield.devices()[contact.device].role() == Role::Door;
    };
    std::vector<Arc> arcs;
    for (const auto& [node, zone] : chart.zones())
        for (const Chart::Link& link : zone.links)
            if (link.passage.kind == Passage::Kind::Move && link.passage.map == chart.map() &&
                std::ranges::none_of(link.contacts, passesDoor))
                arcs.emplace_back(node, chart.zoneOf(link.node));
    const std::vector<std::uint32_t> components = strongComponents(chart.zones().rbegin()->first + 1, arcs);

    // In each part of the room that it has come to, it must get from every floor to every other. A zone that is
    // narrower than any floor is only one speed at one place.
    const double narrowestFloor = shape.bodyWidth() / 2;
    std::map<RoomShape::Part, std::uint32_t> visited;
    for (const auto& [node, zone] : chart.zones())
        if (const auto part = shape.partAt(zone.stance.feet);
            part && zone.feet.size().x > narrowestFloor && !zone.stance.isAtDevice())
            if (visited.try_emplace(*part, components[node]).first->second != components[node])
                return false;
    const auto isLeftOut = [&](const std::pair<Rect, RoomShape::Part>& floor) {
        return visited.contains(floor.second) && !chart.hasStoodOn(floor.first);
    };
    const auto isUnused = [&](const auto& doorway) {
        return visited.contains(doorway.first) && !entry.entered.contains(doorway.second);
    };
    return !visited.empty() && std::ranges::none_of(shape.floors(), isLeftOut) &&
           std::ranges::none_of(shape.doorways(), isUnused) && meetsEverything(chart);
}

void Charts::absorb(Index chart, Chart::Survey survey) {
    Entry& entry = entries_[chart];
    for (Chart::Zone& zone : survey.zones) {
        for (Chart::Link& link : zone.links) {
            const bool leaves = link.leadsToZone() && link.passage.map != entry.chart.map();
            link.chart = leaves ? chartOf(link.passage.map, entry.chart.moves()) : chart;
            if (leaves)
                link.node = entries_[link.chart].chart.zoneAt(link.passage.to);
        }
    }
    for (const Vec2 feet : mayShare_ ? std::span(survey.departures) : std::span<Vec2>())
        if (const auto part = shapeOf(entry.chart).partAt(feet))
            entry.entered.insert(*part);
    entry.chart.absorb(std::move(survey));
    entry.isFull = mayShare_ && hasNothingLeft(entry, shapeOf(entry.chart));
    found_.clear();
}

void Charts::tidy() {
    for (Index index = 0; index < entries_.size(); ++index) {
        Chart& chart = entries_[index].chart;
        chart.tidy([&](Chart::Link& link) {
            const Index there = link.chart == index ? index : chartOf(link.passage.map, chart.moves());
            Chart& target = entries_[there].chart;
            link.node =
                std::exchange(link.chart, there) == there ? target.zoneOf(link.node) : target.zoneAt(link.passage.to);
        });
    }
}

} // namespace tilescope
