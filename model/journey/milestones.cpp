#include "model/journey/milestones.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/description.hpp"

#include <map>
#include <ranges>

namespace tilescope {

namespace {

/// Each costs a pass over the graph, and a picture of more is of no use.
constexpr std::size_t mostMilestones = 96;
using MilestoneSet = std::bitset<mostMilestones>;

class MilestoneFinder {
public:
    MilestoneFinder(const JourneyContext& context, const ProgressGraph& graph) : context_(context), graph_(graph) {
        for (const ProgressGraph::Edge& edge : graph.edges()) {
            for (const Contact contact : edge.link->contacts)
                if (!contact.isShut)
                    addDevice(contact);
            if (const auto goal = goalOf(edge); goal && !ofGoal_.contains(*goal) && found_.size() < mostMilestones) {
                ofGoal_[*goal] = found_.size();
                found_.push_back({Role::Goal, context.places[*goal].name, context.places[*goal]});
                devices_.push_back(nullptr);
            }
        }
        for (const ProgressGraph::Index state : graph.order())
            for (const Contact door : std::views::keys(graph.zoneOf(state).doors))
                addDevice({door.device, true});
    }

    std::vector<Reach::Milestone> ordered() {
        std::vector<MilestoneSet> needs(found_.size());
        for (std::size_t earlier = 0; earlier < found_.size(); ++earlier) {
            const MilestoneSet without =
                found_[earlier].role == Role::Goal ? MilestoneSet().set() : passedWithout(earlier);
            for (std::size_t later = earlier + 1; later < found_.size(); ++later)
                needs[later][earlier] = (found_[later].isPassed && !without[later]) || isKeyTo(earlier, later);
        }
        for (std::size_t later = 0; later < found_.size(); ++later) {
            MilestoneSet implied;
            for (std::size_t earlier = 0; earlier < later; ++earlier)
                implied |= needs[later][earlier] ? needs[earlier] : MilestoneSet();
            for (std::size_t earlier = 0; earlier < later; ++earlier)
                if (needs[later][earlier] && (!implied[earlier] || isKeyTo(earlier, later)))
                    found_[later].after.push_back(earlier);
            needs[later] |= implied;
        }
        return std::move(found_);
    }

private:
    std::optional<std::uint32_t> goalOf(const ProgressGraph::Edge& edge) const {
        const Passage& passage = edge.link->passage;
        return passage.kind == Passage::Kind::Touch && context_.isGoal(passage.place) ? std::optional(passage.place)
                                                                                      : std::nullopt;
    }

    void addDevice(Contact contact) {
        const Device& device = context_.playfield.devices()[contact.device];
        if (ofDevice_.contains(contact.device))
            return;
        // Of pickups that give the same thing for good, any one will do.
        const bool isKept =
            std::ranges::none_of(device.possessions, [&](auto one) { return context_.inventories.isSpent(one); });
        const auto twin = indexWhere(devices_, [&](const Device* other) {
            return isKept && device.role() == Role::Pickup && other != nullptr && other->rule == device.rule &&
                   other->possessions == device.possessions;
        });
        if (!twin && found_.size() == mostMilestones)
            return;
        ofDevice_[contact.device] = twin.value_or(found_.size());
        if (twin)
            return;
        const Project& project = context_.playfield.project();
        const Description description = describe(project, device.thing);
        const std::string names = context_.playfield.devices().textOf(device.possessions);
        found_.push_back({device.role(),
                          names.empty() ? description.name : names,
                          {.name = description.name,
                           .id = Id(description.id),
                           .at = device.box.min,
                           .box = device.box,
                           .item = device.thing,
                           .map = device.map},
                          !contact.isShut});
        devices_.push_back(&device);
    }

    bool isKeyTo(std::size_t pickup, std::size_t door) const {
        return found_[pickup].role == Role::Pickup && found_[door].role == Role::Door &&
               std::ranges::find_first_of(devices_[pickup]->possessions, devices_[door]->possessions) !=
                   devices_[pickup]->possessions.end();
    }

    MilestoneSet passedOn(const ProgressGraph::Edge& edge) const {
        MilestoneSet passed;
        for (const Contact contact : edge.link->contacts)
            if (const auto milestone = ofDevice_.find(contact.device); milestone != ofDevice_.end() && !contact.isShut)
                passed.set(milestone->second);
        if (const auto goal = goalOf(edge); goal && ofGoal_.contains(*goal))
            passed.set(ofGoal_.at(*goal));
        return passed;
    }

    MilestoneSet passedWithout(std::size_t shunned) const {
        context_.progress.advance(0);
        MilestoneSet passed;
        ProgressGraph::Marks isReached(graph_.size());
        graph_.spread({&ProgressGraph::start, 1}, ProgressGraph::Direction::Forward, isReached, [&](const auto& edge) {
            const MilestoneSet here = passedOn(edge);
            passed |= here[shunned] ? MilestoneSet() : here;
            return !here[shunned];
        });
        return passed;
    }

    const JourneyContext& context_;
    const ProgressGraph& graph_;
    std::vector<Reach::Milestone> found_;
    /// For each of those; null for a goal.
    std::vector<const Device*> devices_;
    std::map<Device::Index, std::size_t> ofDevice_;
    std::map<std::uint32_t, std::size_t> ofGoal_;
};

} // namespace

std::vector<Reach::Milestone> milestonesOf(const JourneyContext& context, const ProgressGraph& graph) {
    return MilestoneFinder(context, graph).ordered();
}

} // namespace tilescope
