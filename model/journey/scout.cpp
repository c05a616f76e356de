#include "model/journey/scout.hpp"

#include "model/base/lookup.hpp"
#include "model/reach/exploration.hpp"

namespace tilescope {

Stage::Stage(const JourneyContext& journey, std::size_t map, const Inventories::Inventory& held, const Motion& motion)
    : context(journey), inventory(held), mover(journey.playfield.moverOf(map, motion, held.passable)),
      query{.map = map, .rules = journey.query.rules, .within = journey.query.within} {
    // A flight over the border is followed to where it lands, since where it crosses says too little of it.
    if (context.query.world && !isTopDown(mover.motion().mode))
        mover.setRange(Mover::Range::Surroundings);

    const Solids& solids = mover.solids();
    const auto addIfNear = [&](std::size_t onMap, const Rect& box) {
        const bool isNeighbour = indexOf(solids.borders().neighbours, &Borders::Neighbour::map, onMap).has_value();
        if (onMap != map && !isNeighbour)
            return false;
        const Rect here = box.moved(offsetBetween(context.playfield.project(), map, onMap).value());
        if (isNeighbour && !here.meets(solids.toMap(solids.surroundings())))
            return false;
        query.targets.push_back({.box = here});
        return true;
    };
    for (std::uint32_t place = 0; place < context.places.size(); ++place)
        if (addIfNear(context.places[place].map, context.places[place].box))
            places.push_back(place);
    const Devices& devices = context.playfield.devices();
    for (const Device::Index device : devices.onMap(map))
        if (devices[device].role() != Role::Door && context.inventories.matters(device))
            addIfNear(map, devices[device].box);
}

std::optional<Contact> Stage::contactWith(Device::Index device) const {
    if (!context.inventories.matters(device))
        return std::nullopt;
    return Contact{device, context.playfield.devices()[device].role() == Role::Door && !mover.solids().isOpen(device)};
}

Stance Stage::marked(Stance stance) const {
    stance.atDevice = AtDevice::No;
    for (const Device::Index device : mover.devicesAt(stance.feet))
        if (const auto contact = contactWith(device))
            stance.atDevice = std::max(stance.atDevice, contact->isShut ? AtDevice::ShutDoor : AtDevice::Passable);
    return stance;
}

Scout::Outcome Scout::search(std::span<const Stance> starts, std::uint64_t budget) {
    // The finer floods of all maps together get about what those of a few single levels would.
    constexpr std::uint64_t fineStepsInAll = 8'000'000;
    constexpr std::uint64_t leastFineSteps = 60'000;
    const JourneyContext& context = stage_.context;
    assert(std::ranges::all_of(starts, [](const Stance& start) { return start.contacts == 0; }));
    ReachQuery query = stage_.query;
    query.budget = budget;
    SearchState state(stage_.mover, starts.front(), query, context.progress, SearchState::Reporting::Silent);
    state.guide = this;
    state.otherStarts.assign(starts.begin() + 1, starts.end());
    if (context.query.world)
        state.fineSteps =
            std::clamp(fineStepsInAll / context.playfield.project().maps.size(), leastFineSteps, state.fineSteps);
    state_ = &state;

    Outcome outcome;
    try {
        Reach found;
        explore(state, Depth::Ways, found);
        outcome.isPartial = found.partial;
        reads(state, found);
    } catch (const Stopped&) {
        outcome.wasStopped = true;
    }
    state_ = nullptr;
    outcome.steps = state.steps();
    return outcome;
}

bool Scout::isRepeat(const Contacts& earlier, Contact contact) const {
    for (const Contact met : earlier | std::views::reverse) {
        if (met == contact)
            return true;
        if (contact.isShut && stage_.context.playfield.devices()[met.device].role() == Role::Pickup)
            return false;
    }
    return false;
}

void Scout::tracks(const Stance& origin, std::span<const Device::Index> met, Stance& stance) {
    stance.atDevice = AtDevice::No;
    for (const Device::Index device : met) {
        const std::optional<Contact> found = stage_.contactWith(device);
        if (!found)
            continue;
        const Contact contact = *found;
        const Role role = stage_.context.playfield.devices()[device].role();
        stance.atDevice = std::max(stance.atDevice, contact.isShut ? AtDevice::ShutDoor : AtDevice::Passable);
        if (role == Role::Warp || isRepeat(contacts_[stance.contacts], contact))
            continue;
        if (role == Role::Door)
            meetsDoor(origin, contact);
        const auto [entry, isNew] =
            longer_.try_emplace({stance.contacts, contact}, static_cast<std::uint32_t>(contacts_.size()));
        if (isNew)
            contacts_.emplace_back(contacts_[stance.contacts]).push_back(contact);
        stance.contacts = entry->second;
    }
}

Passage Scout::through(Device::Index warp, const Stance& stance) const {
    const JourneyContext& context = stage_.context;
    const auto end = context.warpEnds.find(warp);
    const bool isFollowed = end != context.warpEnds.end();
    Passage passage{isFollowed ? Passage::Kind::Warp : Passage::Kind::Out,
                    context.playfield.devices()[warp].destination->map, isFollowed ? end->second : Stance(), warp};
    passage.to.contacts = stance.contacts;
    return passage;
}

void Scout::passes(const Stance& origin, const SearchState::Arrival& arrival, std::span<const std::uint32_t> touched) {
    const Mover& mover = stage_.mover;
    const InputMaker inputs = [&] { return state_->routes.inputsOf(arrival.route()); };

    for (const std::uint32_t target : touched)
        if (target < stage_.places.size())
            notes(origin, {Passage::Kind::Touch, mover.map(), arrival.stance, stage_.places[target]}, inputs);

    if (!arrival.stance.isAtDevice() || arrival.stance.hasEnded() || !mover.terrain().has(Role::Warp))
        return;
    const auto here = mover.devicesAt(arrival.stance.feet);
    const auto warp =
        indexWhere(here, [&](Device::Index one) { return stage_.context.playfield.devices()[one].needsUse(); });
    if (warp)
        notes(origin, through(here[*warp], arrival.stance), [&] {
            std::vector<Hold> all = inputs();
            all.push_back({{.use = true}});
            return all;
        });
}

bool Scout::arrives(const Stance& origin, const SearchState::Arrival& arrival) {
    const Mover& mover = stage_.mover;
    const Stance& stance = arrival.stance;
    Passage passage{Passage::Kind::Move, mover.map(), stance};
    if (stance.fate == Fate::EnteredWarp) {
        passage = through(stance.warp, stance);
    } else if (const auto other = mover.neighbourAt(stance.feet)) {
        passage.kind = stage_.context.query.world ? Passage::Kind::Move : Passage::Kind::Out;
        passage.map = *other;
        passage.place = Device::none;
        passage.to.fate = Fate::Playing;
        passage.to.feet +=
            mover.solids().toWorld(*offsetBetween(stage_.context.playfield.project(), *other, mover.map()));
    }
    const bool mayGoOn = notes(origin, passage, [&] { return state_->routes.inputsOf(arrival.route()); });
    return mayGoOn && passage.kind == Passage::Kind::Move && passage.map == mover.map() &&
           !stage_.inventory.isChangedBy(contacts_[stance.contacts]);
}

} // namespace tilescope
