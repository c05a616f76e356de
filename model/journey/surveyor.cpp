#include "model/journey/surveyor.hpp"

#include "model/base/lookup.hpp"
#include "model/journey/components.hpp"
#include "model/reach/exploration.hpp"

#include <set>

namespace tilescope {

std::uint64_t flawSquareAt(const Mover& mover, Vec2 feet) {
    constexpr double cellsAcross = 4;
    return packed(CellRange::cellAt(feet / (cellsAcross * mover.solids().cellSize())));
}

std::uint32_t Surveyor::spotOf(const Stance& stance) {
    const auto [entry, isNew] = spotsByKey_.try_emplace(keys_.of(stance), static_cast<std::uint32_t>(spots_.size()));
    if (isNew)
        spots_.emplace_back(Spot{entry->first, stance}).stance.contacts = 0;
    return entry->second;
}

void Surveyor::add(const Hop& hop) {
    if ((hop.isToSpot && hop.from == hop.to && hop.contacts == 0) || (!hops_.empty() && hops_.back() == hop))
        return;
    hops_.push_back(hop);
    if (hops_.size() < roomForHops_)
        return;
    std::ranges::sort(hops_);
    hops_.erase(std::ranges::unique(hops_).begin(), hops_.end());
    roomForHops_ = std::max(roomForHops_, 3 * hops_.size());
}

void Surveyor::expands(const Stance& origin) {
    Spot& spot = spots_[spotOf(origin)];
    if (!spot.canStop && keys_.isGrounded(origin) && canStop(stage().mover, origin))
        spot = {.key = spot.key, .stance = origin, .canStop = true};
    spot.isExpanded = true;
}

void Surveyor::joins(const Stance& from, const Stance& to) {
    const std::uint32_t first = spotOf(from);
    add({first, spotOf(to)});
}

void Surveyor::strays(const Stance& origin, Vec2 feet) {
    flaws_.emplace(spotOf(origin), flawSquareAt(stage().mover, feet));
}

bool Surveyor::wantsFinerSearch() const {
    return purpose_ == Purpose::Doubt || std::ranges::any_of(spots_, [&](const Spot& spot) {
               return spot.canStop && !spot.stance.isAtDevice() &&
                      !chart_.hasStoodOn(Rect::around(spot.stance.feet, 0));
           });
}

void Surveyor::meetsDoor(const Stance& origin, Contact door) {
    if (const auto [entry, isNew] = doors_.try_emplace({spotOf(origin), door}, origin); isNew)
        entry->second.contacts = 0;
}

bool Surveyor::notes(const Stance& origin, const Passage& passage, const InputMaker& /*inputs*/) {
    if (!lastOrigin_ || lastOrigin_->first != origin)
        lastOrigin_ = {origin, spotOf(origin)};
    const std::uint32_t from = lastOrigin_->second;
    const std::uint32_t contacts = passage.to.contacts;
    if (passage.kind != Passage::Kind::Move || passage.map != stage().mover.map()) {
        const bool hasLanding = passage.kind == Passage::Kind::Move || passage.kind == Passage::Kind::Warp;
        const auto [entry, isNew] = endsByKey_.try_emplace(
            {passage.kind, passage.map, passage.place, hasLanding ? keys_.of(passage.to) : PlaceKey()},
            static_cast<std::uint32_t>(ends_.size()));
        if (isNew)
            ends_.emplace_back(passage).to.contacts = 0;
        add({from, entry->second, contacts, false});
        return false;
    }
    const std::uint32_t to = spotOf(passage.to);
    add({from, to, contacts});
    if (stage().inventory.isChangedBy(contactsOf(contacts)))
        return false;
    const Then then = policy_(spots_[to].key);
    if (then == Then::Stop)
        stop();
    hasTurned_ = hasTurned_ || then == Then::Turn;
    return then == Then::GoOn;
}

void Surveyor::reads(const SearchState& state, const Reach& found) {
    const Solids& solids = state.mover.solids();
    for (const Reach::Snag& snag : found.snags) {
        const Stance stance{solids.toWorld(snag.way.at), 0, !isTopDown(state.mover.motion().mode)};
        if (spotsByKey_.contains(keys_.of(stance)))
            strays(stance, stance.feet);
    }
    state.coverage.forEachPlace([&](Vec2 feet) {
        if (!state.mover.neighbourAt(solids.toWorld(feet)))
            result_.covered.push_back(feet);
    });
    result_.stoodOn = placesStoodOn(state);
    result_.coveragePitch = state.coverage.pitch();
    result_.groundPitch = solids.toMap(state.pitch()).x;
    result_.resolution = found.resolution;
}

bool Surveyor::isAt(Contact contact, const Stance& stance) const {
    return contact.isShut ? stance.atDevice == AtDevice::ShutDoor
                          : stance.isAtDevice() && contains(stage().mover.devicesAt(stance.feet), contact.device);
}

Chart::Survey Surveyor::condensed(bool isWhole) {
    const auto isOnThisMap = [&](const Passage& end) {
        return end.kind == Passage::Kind::Warp && end.map == stage().mover.map();
    };
    for (const Passage& end : ends_)
        if (isOnThisMap(end))
            spotOf(end.to);
    std::vector<Arc> arcs;
    for (const Hop& hop : hops_)
        if (hop.isToSpot && hop.contacts == 0)
            arcs.emplace_back(hop.from, hop.to);

    Chart::Survey survey;
    std::vector<std::uint32_t> zones = strongComponents(spots_.size(), arcs);
    for (std::uint32_t index = 0; index < spots_.size(); ++index) {
        const Spot& spot = spots_[index];
        Chart::Zone alone{.stance = spot.stance,
                          .canStop = spot.canStop,
                          .isExplored = spot.isExpanded && isWhole,
                          .feet = spot.canStop ? Rect::around(spot.stance.feet, 0) : Rect()};
        if (zones[index] == index) {
            zones[index] = static_cast<std::uint32_t>(survey.zones.size());
            survey.zones.push_back(std::move(alone));
        } else {
            zones[index] = zones[zones[index]];
            survey.zones[zones[index]].include(std::move(alone));
        }
        survey.places.emplace_back(spot.key, zones[index]);
        if (spot.stance.onGround)
            survey.stoodOn.push_back(spot.stance.feet);
    }

    const Mover& mover = stage().mover;
    for (const Passage& end : ends_)
        if (end.place == Device::none)
            survey.departures.push_back(end.to.feet + mover.solids().toWorld(*offsetBetween(
                                                          mover.solids().world().project(), mover.map(), end.map)));

    std::set<Hop> linked;
    for (const Hop& hop : hops_) {
        const Hop between{zones[hop.from], hop.isToSpot ? zones[hop.to] : hop.to, hop.contacts, hop.isToSpot};
        if ((hop.isToSpot && between.from == between.to && hop.contacts == 0) || !linked.insert(between).second)
            continue;
        Chart::Link link{hop.isToSpot ? Passage{Passage::Kind::Move, stage().mover.map(), spots_[hop.to].stance}
                                      : ends_[hop.to],
                         hop.isToSpot ? between.to : 0, contactsOf(hop.contacts)};
        link.endsAtItsDevice =
            hop.isToSpot && link.contacts.size() == 1 && isAt(link.contacts.front(), link.passage.to);
        if (isOnThisMap(link.passage))
            link.node = zones[spotOf(link.passage.to)];
        survey.zones[between.from].links.push_back(std::move(link));
    }
    for (const auto& [meeting, origin] : doors_)
        survey.zones[zones[meeting.first]].doors[meeting.second].push_back(origin);
    for (const auto& [spot, square] : flaws_)
        survey.zones[zones[spot]].flaws.insert(square);
    return survey;
}

Surveyor::Result Surveyor::survey(std::span<const Stance> starts, std::uint64_t budget) {
    for (const Stance& start : starts)
        expands(start);
    result_.outcome = search(starts, budget);
    const bool isWhole = !result_.outcome.isPartial && !result_.outcome.wasStopped;
    result_.survey = condensed(isWhole);
    result_.survey.zones.front().isExhausted =
        isWhole && starts.size() == 1 && !hasTurned_ && (purpose_ == Purpose::Doubt || !chart_.isSearched());
    return std::move(result_);
}

} // namespace tilescope
