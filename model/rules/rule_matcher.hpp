#pragma once

#include "model/rules/rules.hpp"

#include <functional>
#include <map>

namespace tilescope {

/// The kind of rule that can pick this; nothing if none can.
std::optional<TableKind> tableKindOf(const Item& item);

/// Says which rules pick a thing. It remembers its answers for tiles and cells that are alike, so an instance belongs
/// to one thread. The project and the rules must outlive it.
class RuleMatcher {
public:
    RuleMatcher(const Project& project, const Rules& rules);

    /// In the order of the file. The list lasts until the next call.
    std::span<const Rule* const> rulesPicking(const Item& item) const;
    /// The last of those that does more than mark a place, or null. For a collider, its owner's rules count too.
    const Rule* ruleOf(const Item& item) const;
    /// That one, and then those that make it a start or a goal.
    std::vector<const Rule*> rulesInEffect(const Item& item) const;
    bool hasRulesFor(TableKind kind) const { return !groupOf(kind).rules.empty(); }

    using Visitor = std::function<void(const Item&, const Rule&)>;
    /// Visits each thing on a map with each rule that picks it, among the rules that are `wanted`.
    void forEachPicked(std::size_t map, const std::function<bool(const Rule&)>& wanted, const Visitor& visit) const;

private:
    /// The rules for one kind of thing.
    struct Group {
        std::vector<std::pair<const Rule*, std::vector<Condition>>> rules;
        /// Whether a condition can tell apart two things that differ only in where they are.
        bool dependsOnPlace = false;
    };
    /// Equal for things that differ only in where they are.
    using Sameness = std::array<std::size_t, 5>;

    const Group& groupOf(TableKind kind) const { return groups_[static_cast<std::size_t>(kind)]; }
    std::optional<Sameness> samenessOf(const Item& item) const;

    const Project& project_;
    const Rules& rules_;
    std::array<Group, tableKindNames.size()> groups_;
    mutable std::map<Sameness, std::vector<const Rule*>> known_;
    mutable std::vector<const Rule*> last_;
};

/// For each rule, how many things of a map it picks.
std::vector<std::size_t> pickCounts(const Project& project, std::size_t map, const Rules& rules);

} // namespace tilescope
