#include "model/movement/playfield.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/movement/landmarks.hpp"
#include "model/scene/naming.hpp"
#include "model/scene/scene.hpp"

namespace tilescope {

namespace {

void applySettingsOf(const Rule& pickup, Motion& motion) {
    for (const auto& [name, value] : std::get<Rule::Pickup>(pickup.details).settings)
        applySetting(motion, name, value);
}

void insertSorted(std::vector<Device::Index>& devices, Device::Index device) {
    devices.insert(std::ranges::lower_bound(devices, device), device);
}

std::vector<Device::Possession> possessionsNamed(const Devices& devices, std::string_view option,
                                                 std::span<const std::string> names) {
    const Naming naming(devices.names(), std::identity());
    std::vector<Device::Possession> found;
    for (const std::string& name : names) {
        if (devices.names().empty())
            throw Error(
                fmt::format(R"({}: no rule has a pickup that gives "{}", or a door that needs it)", option, name));
        found.push_back(static_cast<Device::Possession>(naming.require(option, name).front()));
    }
    return found;
}

} // namespace

bool Holdings::hasKeysTo(const Device& door) const {
    return std::ranges::all_of(door.possessions, [&](Device::Possession key) {
        return std::cmp_greater_equal(counts[key], std::ranges::count(door.possessions, key));
    });
}

Playfield::Playfield(const Project& project, std::size_t map, const Rules& rules, const Walk& walk, double speedShare,
                     std::shared_ptr<const Devices> devices)
    : project_(project), rules_(rules),
      devices_(devices ? std::move(devices) : std::make_shared<const Devices>(project, rules)), map_(map), setup_(walk),
      speedShare_(speedShare), movers_(project.maps.size()) {
    setup_.inputs.clear();
    const Naming layers(project.maps[map].layers, &Layer::name);
    for (const std::string& name : walk.ignoreLayers)
        layers.require("ignoreLayers", name);
    setPlayer(walk);
}

void Playfield::setPlayer(const Walk& walk) {
    Holdings first{.counts = std::vector<std::uint32_t>(devices_->names().size()), .motion = walk.motion};
    for (const Device::Possession possession : possessionsNamed(*devices_, "with", walk.with)) {
        ++first.counts[possession];
        if (const Rule* giver = devices_->ruleGiving(possession))
            applySettingsOf(*giver, first.motion);
    }
    without_ = possessionsNamed(*devices_, "without", walk.without);
    first_ = std::make_shared<const Holdings>(std::move(first));
    mover(); // which refuses what is out of range
}

Mover& Playfield::moverOf(std::size_t map) const {
    if (!movers_[map])
        movers_[map] = std::make_unique<Mover>(project_, map, rules_, *devices_, setup_);
    return *movers_[map];
}

Mover& Playfield::moverOf(std::size_t map, const Motion& motion, const std::vector<Device::Index>& openDoors) const {
    Mover& mover = moverOf(map);
    mover.setMotion(speedShare_ == 1 ? motion : motion.scaledBy(speedShare_));
    mover.setOpenDoors(openDoors);
    mover.setRange(Mover::Range::OwnMap);
    return mover;
}

const Mover& Playfield::moverIn(const Situation& situation) const {
    return moverOf(situation.map, situation.holdings->motion, situation.holdings->opened);
}

Situation Playfield::standing(Vec2 mapFeet) const {
    return {map_, mover().standing(mapFeet), first_};
}

std::optional<Vec2> Playfield::feetOn(std::size_t map, const Situation& situation) const {
    const auto offset = offsetBetween(project_, map, situation.map);
    return offset ? std::optional(moverOf(situation.map).solids().toMap(situation.stance.feet) + *offset)
                  : std::nullopt;
}

bool Playfield::isLeftOut(const Device& pickup) const {
    return std::ranges::find_first_of(pickup.possessions, without_) != pickup.possessions.end();
}

std::optional<Holdings> Playfield::afterMeeting(const Holdings& holdings, Device::Index device) const {
    const Device& met = (*devices_)[device];
    if (met.role() == Role::Pickup && !holdings.hasTaken(device) && !isLeftOut(met)) {
        Holdings after = holdings;
        insertSorted(after.taken, device);
        for (const Device::Possession gift : met.possessions)
            ++after.counts[gift];
        applySettingsOf(*met.rule, after.motion);
        return after;
    }
    if (met.role() == Role::Door && !holdings.hasOpened(device) && holdings.hasKeysTo(met)) {
        Holdings after = holdings;
        insertSorted(after.opened, device);
        for (const Device::Possession key : met.possessions)
            after.counts[key] -= met.spends() ? 1 : 0;
        return after;
    }
    return std::nullopt;
}

void Playfield::useDevices(const Mover& mover, const Situation& from, const Controls& controls, Turn& turn) const {
    Situation& to = turn.to;
    for (const Device::Index device : mover.devicesMet(from.stance.feet, turn.stride)) {
        if (auto after = afterMeeting(*to.holdings, device)) {
            to.holdings = std::make_shared<const Holdings>(std::move(*after));
            turn.used.push_back(device);
        }
    }

    std::optional<Device::Index> warp;
    if (to.stance.fate == Fate::EnteredWarp)
        warp = to.stance.warp;
    if (controls.use && !from.heldUse)
        for (const Vec2 feet : {to.stance.feet, from.stance.feet})
            for (const Device::Index device : mover.devicesAt(feet))
                if ((*devices_)[device].needsUse())
                    warp = device;
    if (warp) {
        const Place end = (*devices_)[*warp].destination.value();
        to.map = end.map;
        to.stance = moverIn(to).standing(end.at);
        turn.used.push_back(*warp);
    }
}

Turn Playfield::step(const Situation& from, const Controls& controls) const {
    const Mover& mover = moverIn(from);
    Turn turn{mover.step(from.stance, controls), from};
    Situation& to = turn.to;
    to.stance = turn.stride.to;
    if (to.stance.fate == Fate::Died)
        return turn;
    to.heldUse = controls.use;
    useDevices(mover, from, controls, turn);
    if (to.stance.fate == Fate::EnteredNeighbour) {
        const std::size_t entered = mover.neighbourAt(to.stance.feet).value();
        to.stance.feet = moverOf(entered).solids().toWorld(feetOn(entered, to).value());
        to.stance.fate = Fate::Playing;
        to.map = entered;
    }
    assert(!to.stance.hasEnded());
    return turn;
}

Situation Playfield::after(Situation from, std::span<const Hold> inputs) const {
    for (const Hold& hold : inputs)
        for (std::size_t count = 0; count < hold.steps; ++count)
            from = step(from, hold.controls).to;
    return from;
}

std::size_t mapFor(const Project& project, const Rules& rules, const Walk& walk,
                   const std::optional<std::string>& name) {
    const std::size_t named = resolveView(project, {.map = name ? name : walk.map}).mapIndex;
    if (name || walk.map || walk.start || named != 0 || !usualStarts(landmarksOf(project, named, rules)).empty())
        return named;
    for (std::size_t map = 1; map < project.maps.size(); ++map)
        if (!markedPlaces(RoleShapes(project, map, rules), Role::Start).empty())
            return map;
    return named;
}

} // namespace tilescope
