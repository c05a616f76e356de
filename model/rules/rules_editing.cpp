#include "model/base/text.hpp"
#include "model/json/commented_json.hpp"
#include "model/rules/rules_format.hpp"
#include "model/walk/walk_fields.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// As people type it, with a blank after each comma.
std::string spacedText(const TypedJson& json) {
    if (!json.is_array())
        return compactText(json);
    std::vector<std::string> elements;
    std::ranges::transform(json, std::back_inserter(elements), spacedText);
    return "[" + join(elements) + "]";
}

/// Makes the members of the object at `pointer`, which are `before`, those of `after`.
std::string withMembers(std::string text, const std::string& pointer, const TypedJson& before, const TypedJson& after) {
    const auto placeOf = [&](const std::string& key) { return pointer + "/" + key; };
    for (const auto& member : before.items())
        if (!after.contains(member.key()))
            text = withoutValue(std::move(text), placeOf(member.key()));
    for (const auto& member : after.items()) {
        const std::string place = placeOf(member.key());
        const TypedJson old = before.contains(member.key()) ? before[member.key()] : TypedJson::object();
        if (member.value().is_object())
            text = withMembers(std::move(text), place, old, member.value());
        else if (old != member.value())
            text = withValue(std::move(text), place, spacedText(member.value()));
    }
    return text;
}

} // namespace

std::string emptyRulesText() {
    return fmt::format("{{\n  \"version\": {}\n}}\n", rulesFormatVersion);
}

std::string withRuleAdded(std::string text, const Rule& rule) {
    const TypedJson conditions =
        rule.conditions.size() == 1 ? TypedJson(rule.conditions.front()) : TypedJson(rule.conditions);
    const auto* spring = std::get_if<Rule::Spring>(&rule.details);
    return withElement(std::move(text), "/rules",
                       fmt::format(R"({{"is": "{}", "{}": {}{}}})", nameOf(rule.role),
                                   tableKindNames[static_cast<std::size_t>(rule.kind)], spacedText(conditions),
                                   spring != nullptr ? R"(, "speed": )" + brief(spring->speed) : ""));
}

std::string withRuleRemoved(std::string text, std::size_t position) {
    return withoutValue(std::move(text), fmt::format("/rules/{}", position));
}

std::string withWalls(std::string text, std::span<const MapSide> walls) {
    TypedJson names = TypedJson::array();
    for (const MapSide side : walls)
        names.push_back(mapSideNames[static_cast<std::size_t>(side)]);
    return withValue(std::move(text), "/walls", spacedText(names));
}

std::string withPlayer(std::string text, const Walk& walk, const Format& format) {
    const Walk old = parseRules(text, format).player;
    Walk wanted = walk;
    wanted.map = old.map;
    wanted.start = old.start;
    wanted.with = old.with;
    wanted.without = old.without;
    return withMembers(std::move(text), "/player", setupJson(old, {}), setupJson(wanted, {}));
}

} // namespace tilescope
