#include "model/rules/rule_matcher.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"

namespace tilescope {

std::optional<TableKind> tableKindOf(const Item& item) {
    using enum TableKind;
    using Kind = std::optional<TableKind>;
    return match(
        item, [](const EntityRef&) { return Kind(Entities); }, [](const PointRef&) { return Kind(Points); },
        [](const NodeRef&) { return Kind(Nodes); }, [](const ColliderRef&) { return Kind(Colliders); },
        [](const TileRef&) { return Kind(Tiles); }, [](const CellRef&) { return Kind(Cells); },
        [](const auto&) { return Kind(); });
}

RuleMatcher::RuleMatcher(const Project& project, const Rules& rules) : project_(project), rules_(rules) {
    for (const Rule& rule : rules.rules) {
        Group& group = groups_[static_cast<std::size_t>(rule.kind)];
        std::vector<Condition> conditions;
        for (const std::string& text : rule.conditions) {
            const std::string& name = conditions.emplace_back(Condition::parse(text).value()).name();
            group.dependsOnPlace = group.dependsOnPlace || hasWord("column row x y file pointer", name);
        }
        group.rules.emplace_back(&rule, std::move(conditions));
    }
}

std::optional<RuleMatcher::Sameness> RuleMatcher::samenessOf(const Item& item) const {
    if (const auto* tile = std::get_if<TileRef>(&item))
        return Sameness{item.index(), tile->map, tile->layer, tile->spot.kind};
    if (const auto* cell = std::get_if<CellRef>(&item))
        return Sameness{item.index(), cell->map, cell->layer,
                        project_.maps[cell->map].layers[cell->layer].cells->codeAt(cell->cell)};
    const auto* collider = std::get_if<ColliderRef>(&item);
    if (const auto* tile = collider != nullptr ? std::get_if<TileRef>(&collider->owner) : nullptr)
        return Sameness{item.index(), tile->map, tile->layer, tile->spot.kind, collider->collider};
    return std::nullopt;
}

std::span<const Rule* const> RuleMatcher::rulesPicking(const Item& item) const {
    const auto kind = tableKindOf(item);
    if (!kind || !hasRulesFor(*kind))
        return {};
    const Group& group = groupOf(*kind);
    std::vector<const Rule*>* found = &last_;
    if (const auto sameness = group.dependsOnPlace ? std::nullopt : samenessOf(item)) {
        const auto [entry, isNew] = known_.try_emplace(*sameness);
        if (!isNew)
            return entry->second;
        found = &entry->second;
    }
    found->clear();
    const std::vector<ItemField> fields = fieldsOf(project_, item);
    for (const auto& [rule, conditions] : group.rules)
        if (std::ranges::all_of(conditions, [&](const Condition& condition) { return condition.holds(fields); }))
            found->push_back(rule);
    return *found;
}

const Rule* RuleMatcher::ruleOf(const Item& item) const {
    const Rule* latest = nullptr;
    if (const auto* collider = std::get_if<ColliderRef>(&item); collider != nullptr && !rules_.rules.empty())
        latest = match(collider->owner, [&](const auto& owner) { return ruleOf(owner); });
    for (const Rule* rule : rulesPicking(item))
        if (!marksPlace(rule->role) && (latest == nullptr || rule > latest))
            latest = rule;
    return latest;
}

std::vector<const Rule*> RuleMatcher::rulesInEffect(const Item& item) const {
    std::vector<const Rule*> found;
    if (const Rule* rule = ruleOf(item))
        found.push_back(rule);
    std::ranges::copy_if(rulesPicking(item), std::back_inserter(found), marksPlace, &Rule::role);
    return found;
}

void RuleMatcher::forEachPicked(std::size_t map, const std::function<bool(const Rule&)>& wanted,
                                const Visitor& visit) const {
    for (std::size_t kind = 0; kind < groups_.size(); ++kind) {
        if (std::ranges::none_of(groups_[kind].rules, [&](const auto& entry) { return wanted(*entry.first); }))
            continue;
        forEachRow(project_, static_cast<TableKind>(kind), map, [&](const Item& item) {
            const auto picking = rulesPicking(item);
            for (const Rule* rule : std::vector(picking.begin(), picking.end())) // a copy, since `visit` may ask too
                if (wanted(*rule))
                    visit(item, *rule);
        });
    }
}

std::vector<std::size_t> pickCounts(const Project& project, std::size_t map, const Rules& rules) {
    std::vector<std::size_t> counts(rules.rules.size());
    RuleMatcher(project, rules)
        .forEachPicked(
            map, [](const Rule&) { return true; },
            [&](const Item&, const Rule& rule) { ++counts[&rule - rules.rules.data()]; });
    return counts;
}

} // namespace tilescope
