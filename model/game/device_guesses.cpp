#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/game/role_guesses.hpp"
#include "model/game/vocabulary.hpp"
#include "model/inspect/refs.hpp"
#include "model/rules/likeness.hpp"
#include "model/rules/placeholders.hpp"
#include "model/scene/naming.hpp"
#include "model/walk/walk_fields.hpp"

#include <map>
#include <set>

namespace tilescope {

namespace {

/// The entities of one definition or name, with all that they say for each property.
struct Species {
    const Cohort* cohort = nullptr;
    Wording name;
    std::map<std::string, std::set<std::string>> values;
    /// For each property that is a ref, what it points at.
    std::map<std::string, std::vector<Item>> refs;

    bool has(const Item& thing) const { return contains(cohort->things, thing); }
};

Species speciesOf(const Project& project, const Cohort& cohort) {
    constexpr std::size_t mostLookedAt = 2000;
    Species species{&cohort, Wording(cohort.label)};
    for (const Item& thing : std::span(cohort.things).first(std::min(cohort.things.size(), mostLookedAt))) {
        const std::vector<Item> targets = refsFrom(project, std::get<EntityRef>(thing));
        const std::vector<ItemField> fields = fieldsOf(project, thing);
        for (const ItemField& field : fields) {
            if (!field.isProperty || std::holds_alternative<bool>(field.value))
                continue;
            for (const std::string& text : FilledText::of("{" + field.name + "}", fields).texts) {
                species.values[field.name].insert(text);
                if (const auto target =
                        indexWhere(targets, [&](const Item& one) { return describe(project, one).id == text; }))
                    species.refs[field.name].push_back(targets[*target]);
            }
        }
    }
    return species;
}

std::string placeholderFor(const std::string& property, std::string_view ending = "") {
    return compactText(fmt::format("{{{}}}{}", property, ending));
}

class DeviceGuesser {
public:
    DeviceGuesser(const Project& project, std::span<const Cohort> census) : project_(project) {
        for (const std::string_view key : {"definition", "name"})
            for (const Cohort& cohort : census)
                if (cohort.kind == TableKind::Entities && cohort.key == key &&
                    (key == "definition" || isNamedAsDevice(cohort)))
                    species_.push_back(speciesOf(project, cohort));
    }

    std::vector<RoleGuess> guess() {
        for (const Species& species : species_)
            if (!isTaken(species) && species.name.has(vocabulary::warp))
                addWarp(species);
        for (const Species& doors : species_)
            if (!isTaken(doors) && doors.name.has(vocabulary::door) && !addDoorsByProperty(doors))
                addDoorsWithOneKey(doors);
        for (const Species& species : species_)
            if (!isTaken(species))
                addSwitches(species);
        return std::move(guesses_);
    }

private:
    static bool isNamedAsDevice(const Cohort& cohort) {
        const Wording name(cohort.label);
        return name.has(vocabulary::warp) || name.has(vocabulary::door) || name.has(vocabulary::key);
    }

    bool isTaken(const Species& species) const {
        return std::ranges::any_of(guesses_, [&](const RoleGuess& guess) {
            return contains(guess.cohort.things, species.cohort->things.front());
        });
    }

    void add(Role role, const Species& species, std::vector<std::pair<std::string, std::string>> members,
             std::string doubt = "") {
        const auto isSame = [&](const RoleGuess& guess) {
            return guess.cohort.conditions == species.cohort->conditions;
        };
        if (std::ranges::none_of(guesses_, isSame))
            guesses_.push_back({role, *species.cohort, std::move(members), std::move(doubt)});
    }

    void addWarp(const Species& species) {
        const Naming maps(project_.maps, &Map::name);
        const auto namesMap = [&](const std::string& text) {
            return !maps.find(text).empty() || !maps.find(paths::stemOf(text)).empty();
        };
        std::optional<std::string> map;
        std::optional<std::string> to;
        for (const auto& [property, values] : species.values) {
            const bool isRef = species.refs.contains(property);
            if (!map && !isRef && std::ranges::any_of(values, namesMap))
                map = property;
            else if (!to && Wording(property).has(vocabulary::destination))
                to = property;
        }
        if (!map && !(to && species.refs.contains(*to)))
            return;
        std::vector<std::pair<std::string, std::string>> members;
        for (const auto& [key, property] : {std::pair{"map", map}, {"to", to}})
            if (property)
                members.emplace_back(key, placeholderFor(*property));
        members.emplace_back("use", "true");
        add(Role::Warp, species, std::move(members), R"(remove "use" if a touch is enough)");
    }

    /// Such as doors that are locked with an item, and items of that type.
    bool addDoorsByProperty(const Species& doors) {
        for (const auto& [lock, needs] : doors.values) {
            for (const Species& keys : species_) {
                const bool isKey = keys.name.has(vocabulary::key);
                if (keys.name.has(vocabulary::door) || doors.refs.contains(lock) ||
                    !(isKey || Wording(lock).has("lock locked key need require")))
                    continue;
                for (const auto& [property, gives] : keys.values) {
                    if (std::ranges::find_first_of(gives, needs) == gives.end() ||
                        !(isKey || keys.name.has(vocabulary::collectable) || keys.name.has("chest")))
                        continue;
                    const std::string_view ending = Wording(lock).has("color colour") ? " key" : "";
                    add(Role::Pickup, keys, {{"gives", placeholderFor(property, ending)}});
                    add(Role::Door, doors, {{"needs", placeholderFor(lock, ending)}},
                        R"(add "spends": true if a door uses its key up)");
                    return true;
                }
            }
        }
        return false;
    }

    void addDoorsWithOneKey(const Species& doors) {
        const auto keys = indexWhere(species_, [](const Species& one) {
            return one.name.has(vocabulary::key) && !one.name.has(vocabulary::door);
        });
        if (!keys)
            return;
        const bool spends = species_[*keys].cohort->count > 1;
        add(Role::Pickup, species_[*keys], {{"gives", R"("key")"}});
        add(Role::Door, doors, {{"needs", R"("key")"}, {"spends", spends ? "true" : "false"}},
            spends ? "there are several keys, so each door is taken to use one up" : "");
    }

    /// Things that point at doors. Each such door gets a rule, since the others of its kind need no switch.
    void addSwitches(const Species& switches) {
        const auto isDoor = [&](const Item& thing) {
            return std::ranges::any_of(
                species_, [&](const Species& one) { return one.name.has(vocabulary::door) && one.has(thing); });
        };
        for (const auto& [property, targets] : switches.refs) {
            if (switches.name.has(vocabulary::door) || std::ranges::none_of(targets, isDoor))
                continue;
            add(Role::Pickup, switches, {{"gives", placeholderFor(property)}},
                "a touch is taken to work them, once and for all");
            std::vector<Item> doors;
            for (const Item& door : targets) {
                if (!isDoor(door) || contains(doors, door))
                    continue;
                doors.push_back(door);
                const std::size_t map = mapOf(door).value();
                const Description description = describe(project_, door);
                guesses_.push_back(
                    {Role::Door,
                     {.kind = TableKind::Entities,
                      .conditions = {conditionOn("map", project_.maps[map].name),
                                     conditionOn("id", std::string(description.id))},
                      .count = 1,
                      .maps = {{map, 1}},
                      .things = {door}},
                     {{"needs", placeholderFor("id")}},
                     fmt::format("the {} that a {} points at", description.name, switches.cohort->label)});
            }
            return;
        }
    }

    const Project& project_;
    std::vector<Species> species_;
    std::vector<RoleGuess> guesses_;
};

} // namespace

std::vector<RoleGuess> guessDevices(const Project& project, std::span<const Cohort> census) {
    return DeviceGuesser(project, census).guess();
}

} // namespace tilescope
