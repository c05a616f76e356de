#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/spelling.hpp"
#include "model/base/text.hpp"
#include "model/json/commented_json.hpp"
#include "model/json/json_locator.hpp"
#include "model/rules/rules_format.hpp"
#include "model/walk/walk_fields.hpp"

#include <fmt/format.h>

namespace tilescope {
namespace {

/// Clips are on no map.
constexpr auto pickableKinds = std::span(tableKindNames).first<6>();

Code readCode(const Entry& entry) {
    std::vector<std::string_view> names;
    for (const CodeInfo& info : allCodes()) {
        if (info.name == entry.text())
            return info.code;
        names.push_back(info.name);
    }
    entry.fail(fmt::format(R"(there is no finding code "{}"; the nearest is "{}")", entry.text(),
                           nearestWord(entry.text(), names)));
}

CheckSettings readCheck(const Entry& entry) {
    entry.requireKeys({"ignore", "failOn", "baseline"});
    CheckSettings check;
    if (const auto codes = entry["ignore"])
        check.ignored = codes->oneOrMore(readCode);
    if (const auto failOn = entry["failOn"])
        check.failOn = static_cast<Severity>(
            failOn->choice(std::array{nameOf(Severity::Note), nameOf(Severity::Warning), nameOf(Severity::Error)}));
    if (const auto baseline = entry["baseline"])
        check.baseline = baseline->text();
    return check;
}

std::string readCondition(const Entry& entry) {
    if (!entry.json().is_string() || !Condition::parse(entry.text()))
        entry.refuse(R"(a condition such as "layer = Ground", with =, !=, <, <=, >, >= or ~)");
    return entry.text();
}

Polygon readShape(const Entry& entry) {
    Polygon shape = entry.list([](const Entry& point) { return point.pair(-limits::number, limits::number); });
    if (isFlat(shape))
        entry.refuse("three or more points that enclose an area");
    return shape;
}

Entry required(const Entry& rule, std::string_view key, std::string_view meaning) {
    const auto value = rule[key];
    if (!value)
        rule.fail(fmt::format("{} needs \"{}\", {}", rule.name(), key, meaning));
    return *value;
}

Rule::Pickup readPickup(const Entry& entry) {
    Rule::Pickup pickup{entry["gives"] ? entry["gives"]->text() : ""};
    if (const auto settings = entry["settings"]) {
        Motion trial;
        readSettings(*settings, trial);
        for (const auto& [name, value] : settings->members())
            pickup.settings.emplace_back(name, value.json().dump());
    }
    return pickup;
}

/// The keys that a rule with this role may have; with no role, those that any rule may.
std::vector<std::string_view> keysOf(std::optional<Role> role) {
    std::vector<std::string_view> keys{"is"};
    keys.insert(keys.end(), pickableKinds.begin(), pickableKinds.end());
    keys.emplace_back("shape");
    const auto addFor = [&](Role owner, std::initializer_list<std::string_view> own) {
        if (role.value_or(owner) == owner)
            keys.insert(keys.end(), own);
    };
    addFor(Role::Spring, {"speed"});
    addFor(Role::Pickup, {"gives", "settings"});
    addFor(Role::Door, {"needs", "spends"});
    addFor(Role::Warp, {"map", "to", "use"});
    return keys;
}

Rule readRule(const Entry& entry) {
    entry.requireKeys(keysOf(std::nullopt));
    Rule rule{static_cast<Role>(required(entry, "is", "which names its role").choice(roleNames))};
    entry.requireKeys(keysOf(rule.role));
    if (std::ranges::count_if(pickableKinds, [&](std::string_view kind) { return entry[kind].has_value(); }) != 1)
        entry.fail(fmt::format("{} needs exactly one of {}, with the conditions that pick them", entry.name(),
                               fmt::join(pickableKinds, ", ")));
    for (std::size_t kind = 0; kind < pickableKinds.size(); ++kind) {
        if (const auto conditions = entry[pickableKinds[kind]]) {
            rule.kind = static_cast<TableKind>(kind);
            rule.conditions = conditions->oneOrMore(readCondition);
        }
    }
    if (const auto shape = entry["shape"])
        rule.shape = readShape(*shape);

    const auto text = [&](std::string_view key) {
        return entry[key] ? std::optional(entry[key]->text()) : std::nullopt;
    };
    const auto flag = [&](std::string_view key) { return entry[key] && entry[key]->flag(); };
    if (rule.role == Role::Spring)
        rule.details = Rule::Spring{required(entry, "speed", "upward, in pixels a second").number(0, 1e5)};
    else if (rule.role == Role::Pickup)
        rule.details = readPickup(entry);
    else if (rule.role == Role::Door)
        rule.details = Rule::Door{text("needs").value_or(""), flag("spends")};
    else if (rule.role == Role::Warp)
        rule.details = Rule::Warp{text("map"), text("to"), flag("use")};
    return rule;
}

TestEntry readTest(const Entry& entry) {
    entry.requireKeys({"maps", "world", "from", "reach", "avoid", "with", "without", "slack", "failOn", "accept",
                       "walks", "pictures"});
    const auto names = [&](std::string_view key) {
        return entry[key] ? entry[key]->oneOrMore(&Entry::text) : std::vector<std::string>();
    };
    TestEntry test{names("maps"),     names("walks"),
                   names("pictures"), {.targets = names("reach"), .avoided = names("avoid")},
                   names("with"),     names("without")};
    ReachRequest& request = test.request;
    request.world = entry["world"] && entry["world"]->flag();
    if (const auto from = entry["from"])
        request.from = from->text();
    if (const auto slack = entry["slack"])
        request.slackPercent = slack->number(0, 99);
    if (const auto kinds = entry["failOn"]) {
        request.failOn = kinds->oneOrMore([](const Entry& kind) { return static_cast<Flaw>(kind.choice(flawNames)); });
        if (contains(request.failOn, Flaw::Tight) && !request.slackPercent)
            kinds->fail(R"("tight" needs "slack", which says how much weaker a player must still get there)");
    }
    if (const auto points = entry["accept"])
        request.accepted = points->list([](const Entry& point) { return point.pair(-limits::number, limits::number); });
    return test;
}

Rules readRoot(const Entry& root, const Format& format) {
    root.requireVersion(rulesFormatVersion);
    root.requireKeys({"$schema", "version", "check", "player", "walls", "neighbours", "rules", "tests"});
    Rules rules = Rules::none(format);
    if (const auto check = root["check"])
        rules.check = readCheck(*check);
    if (const auto player = root["player"]) {
        player->requireKeys(setupKeys);
        readSetup(*player, rules.player);
        rules.hasPlayer = true;
    }
    if (const auto walls = root["walls"])
        rules.walls =
            walls->oneOrMore([](const Entry& side) { return static_cast<MapSide>(side.choice(mapSideNames)); });
    rules.neighbours = !root["neighbours"] || root["neighbours"]->flag();
    if (const auto list = root["rules"])
        rules.rules = list->list(readRule);
    if (const auto tests = root["tests"])
        rules.tests = tests->list(readTest);
    return rules;
}

/// Gives the entries of the file's list under `key` their lines.
template <class Listed>
void noteLines(std::vector<Listed>& entries, std::string_view key, std::string_view json) {
    std::vector<std::string> pointers;
    pointers.reserve(entries.size());
    for (std::size_t position = 0; position < entries.size(); ++position)
        pointers.push_back(fmt::format("/{}/{}", key, position));
    const std::vector<std::uint64_t> lines = linesOf(json, pointers);
    for (std::size_t position = 0; position < entries.size(); ++position)
        entries[position].line = lines[position];
}

} // namespace

Rules parseRules(std::string_view text, const Format& format) {
    const std::string plain = plainJsonOf(text);
    Rules rules;
    readEntries(plain, [&](const Entry& root) { rules = readRoot(root, format); });
    noteLines(rules.rules, "rules", plain);
    noteLines(rules.tests, "tests", plain);
    return rules;
}

} // namespace tilescope
