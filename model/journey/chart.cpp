#include "model/journey/chart.hpp"

#include "model/journey/components.hpp"

#include <functional>
#include <map>
#include <ranges>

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
    for (const auto& [door, origins] : other.doors)
        std::ranges::copy(origins, std::back_inserter(doors[door]));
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
    std::map<Contacts, std::vector<Arc>> arcs;
    for (const auto& [node, zone] : zones_)
        for (const Link& link : zone.links)
            if (link.passage.kind == Passage::Kind::Move && link.passage.map == map_ &&
                (link.contacts.empty() || link.endsAtItsDevice))
                arcs[link.contacts].emplace_back(node, zoneOf(link.node));
    for (const std::vector<Arc>& alike : std::views::values(arcs)) {
        const std::vector<std::uint32_t> components = strongComponents(parents_.size(), alike);
        for (Node node = 0; node < parents_.size(); ++node)
            merge(node, components[node]);
    }
    for (Node node = 0; node < parents_.size(); ++node)
        parents_[node] = zoneOf(node);
}

void Chart::absorb(Survey survey) {
    isSearched_ = true;
    for (const Vec2 feet : survey.stoodOn)
        trail_.stand(feet);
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

void Chart::tidy(const std::function<void(Link&)>& update) {
    const auto identityOf = [](const Link& link) {
        return std::tie(link.passage.kind, link.passage.map, link.passage.place, link.chart, link.node, link.contacts);
    };
    for (auto& [node, zone] : zones_) {
        for (Link& link : zone.links)
            if (link.leadsToZone())
                update(link);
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

} // namespace tilescope
