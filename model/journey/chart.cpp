#include "model/journey/chart.hpp"

#include "model/journey/components.hpp"

namespace tilescope {

void Chart::Zone::include(Zone other) {
    if (other.canStop && !canStop)
        stance = other.stance;
    canStop = canStop || other.canStop;
    isExplored = isExplored || other.isExplored;
    isExhausted = isExhausted || other.isExhausted;
    retries = std::max(retries, other.retries);
    placeCount += other.placeCount;
    feet.include(other.feet);
    std::ranges::move(other.links, std::back_inserter(links));
    doors.merge(other.doors);
    flaws.merge(other.flaws);
}

Chart::Node Chart::zoneOf(Node node) const {
    while (parents_[node] != node)
        node = parents_[node];
    return node;
}

std::optional<Chart::Node> Chart::find(const PlaceKey& key) const {
    const auto found = nodes_.find(key);
    return found == nodes_.end() ? std::nullopt : std::optional(zoneOf(found->second));
}

Chart::Node Chart::add(Zone zone) {
    const auto node = static_cast<Node>(parents_.size());
    parents_.push_back(node);
    zones_.emplace(node, std::move(zone));
    return node;
}

Chart::Node Chart::zoneAt(const Stance& stance) {
    const auto [entry, isNew] = nodes_.try_emplace(keys_.of(stance));
    if (isNew)
        entry->second = add({.stance = stance, .placeCount = 1});
    return zoneOf(entry->second);
}

void Chart::merge(Node one, Node other) {
    const auto [kept, gone] = std::minmax({zoneOf(one), zoneOf(other)});
    if (kept == gone)
        return;
    parents_[gone] = kept;
    zones_.at(kept).include(std::move(zones_.extract(gone).mapped()));
}

void Chart::mergeCycles() {
    std::vector<Arc> arcs;
    for (const auto& [node, zone] : zones_)
        for (const Link& link : zone.links)
            if (link.passage.kind == Passage::Kind::Move && link.passage.map == map_ && link.contacts.empty())
                arcs.emplace_back(node, zoneOf(link.node));
    const std::vector<std::uint32_t> components = strongComponents(parents_.size(), arcs);
    for (Node node = 0; node < parents_.size(); ++node) {
        merge(node, components[node]);
        parents_[node] = zoneOf(node);
    }
}

void Chart::absorb(Survey survey) {
    const auto first = static_cast<Node>(parents_.size());
    for (Zone& zone : survey.zones) {
        for (Link& link : zone.links)
            link.node += link.leadsToZone() && link.passage.map == map_ ? first : 0;
        zone.placeCount = 0;
        add(std::move(zone));
    }
    for (const auto& [key, zone] : survey.places) {
        const auto [entry, isNew] = nodes_.try_emplace(key, first + zone);
        merge(entry->second, first + zone);
        zones_.at(zoneOf(entry->second)).placeCount += isNew ? 1 : 0;
    }
    mergeCycles();
}

void Chart::tidy(const std::function<Node(std::size_t map, Node)>& zoneOn) {
    const auto identityOf = [](const Link& link) {
        return std::tie(link.passage.kind, link.passage.map, link.passage.place, link.node, link.contacts);
    };
    for (auto& [node, zone] : zones_) {
        for (Link& link : zone.links)
            link.node = link.leadsToZone() ? zoneOn(link.passage.map, link.node) : 0;
        std::erase_if(zone.links, [this, own = node](const Link& link) {
            return link.leadsToZone() && link.passage.map == map_ && link.node == own && link.contacts.empty();
        });
        if (!std::ranges::is_sorted(zone.links, {}, identityOf))
            std::ranges::stable_sort(zone.links, {}, identityOf);
        zone.links.erase(std::ranges::unique(zone.links, {}, identityOf).begin(), zone.links.end());
        if (zone.links.capacity() > 2 * zone.links.size())
            zone.links.shrink_to_fit();
    }
}

std::optional<Charts::Index> Charts::find(std::size_t map, std::uint32_t moves) const {
    const auto found = byMapAndMoves_.find({map, moves});
    return found == byMapAndMoves_.end() ? std::nullopt : std::optional(found->second);
}

Charts::Index Charts::chartOf(std::size_t map, const Inventories::Inventory& inventory) {
    const auto [entry, isNew] = byMapAndMoves_.try_emplace({map, inventory.moves}, static_cast<Index>(charts_.size()));
    if (isNew)
        charts_.emplace_back(context_.playfield.moverOf(map, inventory.holdings.motion, inventory.passable),
                             inventory.moves);
    return entry->second;
}

void Charts::absorb(Index chart, const Inventories::Inventory& inventory, Chart::Survey survey) {
    for (Chart::Zone& zone : survey.zones)
        for (Chart::Link& link : zone.links)
            if (link.leadsToZone() && link.passage.map != charts_[chart].map())
                link.node = charts_[chartOf(link.passage.map, inventory)].zoneAt(link.passage.to);
    charts_[chart].absorb(std::move(survey));
}

void Charts::tidy() {
    for (Chart& chart : charts_)
        chart.tidy([&](std::size_t map, Chart::Node node) {
            return (map == chart.map() ? chart : charts_[find(map, chart.moves()).value()]).zoneOf(node);
        });
}

} // namespace tilescope
