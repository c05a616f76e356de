#include "model/diff/change_log.hpp"

#include "model/base/lookup.hpp"
#include "model/diff/fact_text.hpp"
#include "model/inspect/properties.hpp"

namespace tilescope {
namespace {

bool sameValue(const std::optional<Value>& a, const std::optional<Value>& b) {
    return a == b || (a && b && typedText(*a) == typedText(*b));
}

/// Calls `visit(name, old, new)` for each name of either list.
template <class Visit>
void forEachName(const Properties& before, const Properties& after, Visit visit) {
    if (before == after)
        return;
    std::map<std::string_view, std::pair<std::optional<Value>, std::optional<Value>>> values;
    for (const Property& property : before)
        values[property.name].first = property.value;
    for (const Property& property : after)
        values[property.name].second = property.value;
    for (auto& [name, pair] : values)
        visit(std::string(name), pair.first, pair.second);
}

/// The name that a property has among `others`, which is another if its definition was renamed.
const std::string& nameAmong(const Properties& others, const Property& property) {
    const auto twin =
        !property.typing || property.typing->id.empty() ? std::nullopt : indexWhere(others, [&](const Property& other) {
            return other.typing && other.typing->id == property.typing->id;
        });
    return twin ? others[*twin].name : property.name;
}

/// What a thing that does not set the property gets from elsewhere.
std::optional<Value> inherited(const Project& project, const Facts& facts, const std::string& name) {
    if (!facts.item)
        return std::nullopt;
    const std::vector<ResolvedProperty> properties = propertiesOf(project, *facts.item);
    const auto index = indexOf(properties, &ResolvedProperty::name, name);
    const bool counts = index && (std::holds_alternative<EntityRef>(*facts.item) ||
                                  properties[*index].origin == PropertyOrigin::Definition);
    return counts ? std::optional(properties[*index].value) : std::nullopt;
}

} // namespace

Change changeOf(std::string_view kind, const Facts& facts, Change base) {
    base.kind = kind;
    base.id = facts.id;
    base.name = facts.title.empty() ? facts.name : facts.title;
    base.layer = facts.layer;
    base.area = facts.area;
    base.item = facts.item;
    return base;
}

Change& ChangeLog::add(const Change& base, ChangeType type, std::optional<Value> before, std::optional<Value> after) {
    Change& change = changes_.emplace_back(base);
    change.type = type;
    change.before = std::move(before);
    change.after = std::move(after);
    return change;
}

std::vector<Pairing> ChangeLog::compare(std::string_view kind, const FactList& before, const FactList& after,
                                        const Change& base) {
    std::vector<Pairing> pairs = pairUp(before, after);
    for (const Pairing& pair : pairs) {
        if (!pair.after)
            add(changeOf(kind, before[*pair.before], base), ChangeType::Removed, {}, {}).item.reset();
        else if (!pair.before)
            add(changeOf(kind, after[*pair.after], base), ChangeType::Added, {}, {});
        else
            compareFacts(before[*pair.before], after[*pair.after], changeOf(kind, after[*pair.after], base));
    }
    return pairs;
}

void ChangeLog::compareFacts(const Facts& before, const Facts& after, const Change& base) {
    if (before.name != after.name)
        add(base, ChangeType::Renamed, before.name, after.name);
    if (before.position && after.position && before.position != after.position)
        add(base, ChangeType::Moved, exactText(*before.position), exactText(*after.position)).oldArea = before.area;
    forEachName(before.aspects, after.aspects, [&](const std::string& name, const auto& old, const auto& now) {
        if (!sameValue(old, now))
            add(base, ChangeType::Changed, old.value_or(Value{}), now.value_or(Value{})).aspect = name;
    });
    forEachName(before.pictures, after.pictures, [&](const std::string& name, const auto& old, const auto& now) {
        if (old && now && old != now)
            add(base, ChangeType::Changed, std::nullopt, "its pixels differ").aspect = name;
    });
    forEachName(before.types, after.types, [&](const std::string& name, const auto& old, const auto& now) {
        if (old && now && old != now) // a new or removed property is reported below
            add(base, ChangeType::Changed, old, now).aspect = name;
    });
    compareProperties(before, after, base);
}

void ChangeLog::compareProperties(const Facts& before, const Facts& after, const Change& base) {
    const auto record = [&](const std::string& name, ChangeType type, std::optional<Value> old,
                            std::optional<Value> now) {
        Change& change = add(base, type, std::move(old), std::move(now));
        change.kind = "property";
        change.owner = std::exchange(change.name, name);
    };

    Properties asNowNamed = before.properties;
    for (Property& property : asNowNamed) {
        const std::string& name = nameAmong(after.properties, property);
        if (name != property.name && !after.types.empty()) // it is reported for the definition alone
            record(name, ChangeType::Renamed, property.name, name);
        property.name = name;
    }
    forEachName(asNowNamed, after.properties,
                [&](const std::string& name, std::optional<Value> old, std::optional<Value> now) {
                    old = old ? old : inherited(before_, before, name);
                    now = now ? now : inherited(after_, after, name);
                    const ChangeType oneSided = now ? ChangeType::Added : ChangeType::Removed;
                    if (!sameValue(old, now))
                        record(name, old && now ? ChangeType::Changed : oneSided, old, now);
                });
}

} // namespace tilescope
