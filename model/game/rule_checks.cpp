#include "model/game/rule_checks.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/spelling.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/run.hpp"
#include "model/system/disk.hpp"
#include "model/system/native_path.hpp"

#include <map>
#include <ranges>
#include <set>

namespace tilescope {

namespace {

/// From the project's root, if it has one on the disk.
std::string pathOf(const Project& project, const RulesFile& file) {
    const auto root = project.tree && !file.place.inArchive ? project.tree->onDisk("") : std::nullopt;
    const std::filesystem::path relative =
        root ? disk::wholePath(file.place.path).lexically_relative(disk::wholePath(*root)) : "";
    return file.place.inArchive.value_or(
        paths::withForwardSlashes(toText(relative.empty() ? file.place.path.filename() : relative)));
}

/// Says which of a rule's conditions no row meets, and what the rows have instead.
std::string adviceFor(const Project& project, const Rule& rule) {
    constexpr std::size_t mostRows = 200'000;
    std::map<std::string, std::set<std::string>> values;
    std::vector<Condition> conditions;
    for (const std::string& text : rule.conditions)
        conditions.push_back(Condition::parse(text).value());
    std::vector<bool> isMet(conditions.size());
    std::size_t rows = 0;
    std::set<std::array<std::size_t, 3>> tilesSeen;
    const auto look = [&](const Item& item) {
        const auto* tile = std::get_if<TileRef>(&item);
        if ((tile != nullptr && !tilesSeen.insert({tile->map, tile->layer, tile->spot.kind}).second) ||
            ++rows > mostRows)
            return;
        const std::vector<ItemField> fields = fieldsOf(project, item);
        for (std::size_t index = 0; index < conditions.size(); ++index)
            isMet[index] = isMet[index] || conditions[index].holds(fields);
        for (const ItemField& field : fields)
            if (std::set<std::string>& known = values[field.name];
                std::ranges::count(conditions, field.name, &Condition::name) > 0 &&
                !std::holds_alternative<std::monostate>(field.value))
                known.insert(textOf(field.value));
    };
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        forEachRow(project, rule.kind, map, look);

    const auto unmet = indexWhere(isMet, std::logical_not());
    if (values.empty())
        return fmt::format("there are no {}", tableKindNames[static_cast<std::size_t>(rule.kind)]);
    if (!unmet)
        return "each of its conditions holds for some, but never all together";
    const Condition& condition = conditions[*unmet];
    const auto known = values.find(condition.name());
    if (known == values.end()) {
        std::vector<std::string_view> names;
        std::ranges::copy(std::views::keys(values), std::back_inserter(names));
        return fmt::format(R"(none has "{}", and the nearest is "{}")", condition.name(),
                           nearestWord(condition.name(), names));
    }
    if (known->second.empty())
        return fmt::format("none has a {}", condition.name());
    const std::vector<std::string_view> choices(known->second.begin(), known->second.end());
    return fmt::format(R"(the nearest {} is "{}")", condition.name(), nearestWord(condition.wanted(), choices));
}

void checkUnusedRules(const Project& project, const Rules& rules, const RulesFile& file, FindingSink& sink) {
    std::vector<bool> isUsed(rules.rules.size());
    const RuleMatcher matcher(project, rules);
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        matcher.forEachPicked(
            map, [&](const Rule& rule) { return !isUsed[&rule - rules.rules.data()]; },
            [&](const Item&, const Rule& rule) { isUsed[&rule - rules.rules.data()] = true; });
    for (std::size_t index = 0; index < isUsed.size(); ++index)
        if (const Rule& rule = rules.rules[index]; !isUsed[index])
            sink.add({Code::RuleUnused,
                      {pathOf(project, file), fmt::format("/rules/{}", index), Syntax::CommentedJson},
                      fmt::format("The rule on line {} picks nothing: no map has {}; {}", rule.line, rule.selection(),
                                  adviceFor(project, rule)),
                      fmt::format("{}/{}", nameOf(rule.role), join(rule.conditions, "/"))});
}

class DeviceChecks {
public:
    DeviceChecks(const Project& project, const Rules& rules, FindingSink& sink)
        : project_(project), rules_(rules), devices_(std::make_shared<const Devices>(project, rules)), sink_(sink) {}

    void checkKeysAndWarps() {
        std::vector<bool> isGiven(devices_->names().size());
        for (const Device& device : devices_->all())
            for (const Device::Possession gift : device.possessions)
                isGiven[gift] = isGiven[gift] || device.role() == Role::Pickup ||
                                contains(rules_.player.with, devices_->names()[gift]);
        for (const Device& device : devices_->all()) {
            const std::string name = nameOfThing(project_, device.thing);
            const Place place{device.map, device.box.min};
            if (!device.fault.empty())
                add(Code::WarpDangling, device.thing, place, "",
                    fmt::format("The warp of {} leads nowhere: {}", name, device.fault));
            for (const Device::Possession key : device.possessions)
                if (!isGiven[key])
                    add(Code::KeyMissing, device.thing, place, devices_->names()[key],
                        fmt::format(R"(No pickup gives "{}", which {} needs)", devices_->wordFor(key), name));
        }
    }

    void checkArrivals() {
        std::map<std::size_t, std::vector<Arrival>> arrivals;
        if (indexOf(rules_.rules, &Rule::role, Role::Start))
            for (std::size_t map = 0; map < project_.maps.size(); ++map)
                for (const Landmark& start : markedPlaces(RoleShapes(project_, map, rules_), Role::Start))
                    arrivals[map].push_back({*start.item, start.feet(), "The start"});
        for (const Device& device : devices_->all())
            if (device.destination)
                arrivals[device.destination->map].push_back(
                    {device.thing, device.destination->at,
                     "The end of the warp of " + nameOfThing(project_, device.thing)});
        for (const auto& [map, places] : arrivals) {
            std::optional<Playfield> playfield;
            try {
                playfield.emplace(project_, map, rules_, rules_.player, 1, devices_);
            } catch (const Error&) {
                continue; // the rules name no player, or `walk` says what is wrong with it
            }
            for (const Arrival& arrival : places)
                check(*playfield, arrival);
        }
    }

private:
    struct Arrival {
        /// The start, or the warp.
        Item thing;
        Vec2 feet;
        std::string title;
    };

    void add(Code code, const Item& thing, Place place, const std::string& subject, std::string message) {
        const Description description = describe(project_, thing);
        const std::string own = fmt::format("{}/{}", project_.maps[mapOf(thing).value()].name,
                                            description.id.empty() ? pointText(place.at) : std::string(description.id));
        sink_.add({code, description.source, std::move(message), subject.empty() ? own : subject, own, place});
    }

    /// A door is no obstacle, since a warp may well end at the one that it came through.
    const Solid* blockerAt(const Playfield& playfield, Vec2 mapFeet) const {
        const auto all = std::views::iota(Device::Index{0}, static_cast<Device::Index>(devices_->all().size()));
        const Mover& mover =
            playfield.moverOf(playfield.startMap(), playfield.firstHoldings()->motion, {all.begin(), all.end()});
        const Vec2 feet = mover.solids().toWorld(mapFeet);
        const Solid* solid = mover.solidAt(feet);
        const double most = mover.motion().settings.stepHeight + touchGap;
        for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}})
            if (solid != nullptr && mover.clearance(feet, way, most))
                return nullptr;
        return solid;
    }

    void check(const Playfield& playfield, const Arrival& arrival) {
        constexpr std::size_t mostSteps = 2000;
        const Place place{playfield.startMap(), arrival.feet};
        const std::string where =
            fmt::format(R"({}, at {} in "{}",)", arrival.title, pointText(arrival.feet), project_.maps[place.map].name);
        if (const Solid* solid = blockerAt(playfield, arrival.feet))
            return add(Code::ArrivalBlocked, arrival.thing, place, "",
                       fmt::format("{} puts the player inside {}", where, nameOfThing(project_, solid->thing)));

        Run run(playfield, {.start = arrival.feet});
        const auto isSettled = [&] {
            const std::size_t step = run.stepCount();
            const Stance& now = run.stanceAt(step);
            return now.hasEnded() || now.onGround || now == run.stanceAt(step - 1) ||
                   run.moverAt(step).hasLeftMap(now.feet);
        };
        do
            run.extend({});
        while (!isSettled() && run.stepCount() < mostSteps);
        if (const RunEvent* death = run.causeAt(run.stepCount());
            death != nullptr && death->kind == EventKind::Died && death->thing)
            add(Code::ArrivalDeadly, arrival.thing, place, "",
                fmt::format("{} kills the player on {} without any input", where,
                            nameOfThing(project_, *death->thing)));
    }

    const Project& project_;
    const Rules& rules_;
    std::shared_ptr<const Devices> devices_;
    FindingSink& sink_;
};

} // namespace

FindingSink checkRules(const Project& project, const Rules& rules, const RulesFile& file) {
    FindingSink sink;
    if (!project.isWhole() || project.maps.empty() || rules.rules.empty())
        return sink;
    checkUnusedRules(project, rules, file, sink);
    DeviceChecks checks(project, rules, sink);
    checks.checkKeysAndWarps();
    checks.checkArrivals();
    return sink;
}

} // namespace tilescope
