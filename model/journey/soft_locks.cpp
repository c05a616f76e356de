#include "model/journey/soft_locks.hpp"

#include "model/base/lookup.hpp"

namespace tilescope {

namespace {

/// Dead ends that one mistake leads to.
struct Pit {
    /// The first at which the character can stop.
    ProgressGraph::Index entry = 0;
    std::size_t map = 0;
    /// The device whose use is the mistake.
    std::optional<Device::Index> device;
    Walker::States states;
    /// On that map, in its pixels.
    Rect area;
    /// Where the mistake is made, if the best way to `entry` makes another one.
    std::optional<ProgressGraph::Index> source;
};

class SoftLockFinder {
public:
    SoftLockFinder(JourneyContext& context, const ProgressGraph& graph, const Outlook& outlook)
        : context_(context), graph_(graph), outlook_(outlook), isClaimed_(graph.size()) {}

    std::vector<Pit> pits() {
        std::vector<Pit> found;
        for (const ProgressGraph::Index state : graph_.order()) {
            if (isClaimed_[state] || !outlook_.isDeadEnd(graph_, state))
                continue;
            Pit pit = pitAt(state);
            const auto twin = indexWhere(found, [&](const Pit& other) {
                return other.device == pit.device &&
                       ((other.map == pit.map && other.area.meets(pit.area)) || leadsInto(pit, other));
            });
            if (!twin)
                found.push_back(std::move(pit));
            else if (found[*twin].map == pit.map)
                found[*twin].area.include(pit.area);
        }
        addOtherFatalDoors(found);
        return found;
    }

    /// Finds the last step of a walk at which the character is known to be safe, and what it does next.
    Reach::Misstep misstepOf(Situation now, std::span<const Hold> inputs) {
        using Kind = Reach::Misstep::Kind;
        const Playfield& playfield = context_.playfield;
        const auto placeOf = [&](const Situation& at) { return Place{at.map, *playfield.feetOn(at.map, at)}; };
        Reach::Misstep misstep{.step = 1, .place = placeOf(now)};
        std::size_t steps = 0;
        for (const Hold& hold : inputs) {
            for (std::size_t count = 0; count < hold.steps; ++count) {
                const Turn turn = playfield.step(now, hold.controls);
                ++steps;
                if (const auto device = decisiveAmong(turn.used); device && misstep.kind == Kind::Drop) {
                    const Role role = playfield.devices()[*device].role();
                    misstep = {role == Role::Door ? Kind::Door : (role == Role::Warp ? Kind::Warp : Kind::Pickup),
                               steps, placeOf(now), playfield.devices()[*device].thing};
                }
                now = turn.to;
                if (isSafe(now))
                    misstep = {.step = steps + 1, .place = placeOf(now)};
            }
        }
        return misstep;
    }

private:
    /// The first of these devices whose use can leave a player worse off.
    std::optional<Device::Index> decisiveAmong(std::span<const Device::Index> devices) const {
        const auto found = indexWhere(devices, [&](Device::Index index) {
            const Device& device = context_.playfield.devices()[index];
            return device.spends() || device.changesMoves() || device.role() == Role::Warp;
        });
        return found ? std::optional(devices[*found]) : std::nullopt;
    }

    bool isSafe(const Situation& now) {
        if (!now.stance.onGround && !now.stance.moves.climbing && !isTopDown(now.holdings->motion.mode))
            return false;
        if (now.holdings != lastHoldings_)
            lastInventory_ = context_.inventories.indexOf(*(lastHoldings_ = now.holdings));
        const auto state = graph_.find(lastInventory_, now.map, now.stance);
        return state && outlook_.isSafe[*state];
    }

    bool leadsInto(const Pit& pit, const Pit& other) const {
        return std::ranges::any_of(pit.states, [&](ProgressGraph::Index state) {
            return std::ranges::any_of(graph_.edgesFrom(state), [&](std::uint32_t edge) {
                return other.states.contains(graph_.edges()[edge].to);
            });
        });
    }

    std::optional<Device::Index> decisiveOn(const ProgressGraph::Edge& edge) const {
        const Inventories::Inventory& before = context_.inventories[graph_[edge.from].inventory];
        const Holdings& after = context_.inventories[graph_[edge.to].inventory].holdings;
        std::vector<Device::Index> used;
        for (const Contact contact : edge.link->contacts) // the move itself may bring the key to a door
            if (before.isChangedBy({&contact, 1}) ||
                (after.hasOpened(contact.device) && !before.passes(contact.device)))
                used.push_back(contact.device);
        return decisiveAmong(used);
    }

    /// Of what `entry` leads to, and `claimed` does not have yet.
    Pit pitFrom(ProgressGraph::Index entry, ProgressGraph::Marks& claimed) const {
        Pit pit{entry, graph_.chartOf(entry).map()};
        const Inventories::Inventory& held = context_.inventories[graph_[entry].inventory];
        const Mover& mover = context_.playfield.moverOf(pit.map, held.holdings.motion, held.passable);
        for (const ProgressGraph::Index state :
             graph_.spread({&entry, 1}, ProgressGraph::Direction::Forward, claimed)) {
            const Chart::Zone& zone = graph_.zoneOf(state);
            if (!zone.canStop)
                continue;
            pit.states.insert(state);
            if (graph_.chartOf(state).map() == pit.map)
                pit.area.include(Rect{mover.mapBoxAt(zone.feet.min).min, mover.mapBoxAt(zone.feet.max).max});
        }
        return pit;
    }

    Pit pitAt(ProgressGraph::Index entry) {
        Pit pit = pitFrom(entry, isClaimed_);
        for (ProgressGraph::Index state = entry; !outlook_.isSafe[state] && graph_[state].way;) {
            const ProgressGraph::Edge& edge = graph_.edges()[*graph_[state].way];
            state = edge.from;
            pit.device = decisiveOn(edge);
        }
        return pit;
    }

    /// A key that is spent on the wrong door may lead to a dead end that another mistake also leads to.
    void addOtherFatalDoors(std::vector<Pit>& found) const {
        for (const ProgressGraph::Edge& edge : graph_.edges()) {
            if (!outlook_.isSafe[edge.from] || !outlook_.isDeadEnd(graph_, edge.to))
                continue;
            const auto door = decisiveOn(edge);
            if (!door || !context_.playfield.devices()[*door].spends() || indexOf(found, &Pit::device, door))
                continue;
            ProgressGraph::Marks claimed(graph_.size());
            Pit& pit = found.emplace_back(pitFrom(edge.to, claimed));
            pit.device = door;
            pit.source = edge.from;
            std::erase_if(pit.states, [&](auto state) { return graph_[state].inventory != graph_[edge.to].inventory; });
        }
    }

    JourneyContext& context_;
    const ProgressGraph& graph_;
    const Outlook& outlook_;
    ProgressGraph::Marks isClaimed_;
    std::shared_ptr<const Holdings> lastHoldings_;
    Inventories::Index lastInventory_ = 0;
};

} // namespace

std::vector<Reach::Trap> softLocksOf(JourneyContext& context, const ProgressGraph& graph, const Outlook& outlook,
                                     Walker& walker, const Situation& first) {
    SoftLockFinder finder(context, graph, outlook);
    std::vector<Reach::Trap> traps;
    for (Pit& pit : finder.pits()) {
        std::erase_if(pit.states, [&](ProgressGraph::Index state) { return graph.chartOf(state).map() != pit.map; });
        std::optional<Walker::Trip> trip =
            pit.source ? walker.tripThrough(*pit.source, pit.states) : walker.tripInto(pit.entry, pit.states);
        if (!trip) // no walk of the real game was found to lead there
            continue;
        pit.area.include(context.playfield.moverIn(trip->end).mapBoxAt(trip->end.stance.feet));
        const Devices& devices = context.playfield.devices();
        const std::vector<Device::Possession> held = context.inventories.possessionsIn(*trip->end.holdings);
        const Reach::Misstep misstep = finder.misstepOf(first, trip->inputs);
        traps.push_back(
            {walker.wayOf(std::move(*trip)), misstep, pit.area, devices.namesOf(held), devices.textOf(held)});
    }
    return traps;
}

} // namespace tilescope
