#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/game/role_guesses.hpp"
#include "model/game/vocabulary.hpp"
#include "model/inspect/description.hpp"
#include "model/rules/likeness.hpp"

#include <ranges>

namespace tilescope {

namespace {

bool isGrid(const Cohort& cohort) {
    return cohort.kind == TableKind::Tiles || cohort.kind == TableKind::Cells;
}

bool isMereName(const Cohort& cohort) {
    return cohort.key == "layer" || cohort.key == "name";
}

bool saysSolid(const Cohort& cohort) {
    const Wording name(cohort.label);
    if (cohort.key == "bodyType")
        return cohort.label == "static";
    if (cohort.kind == TableKind::Cells && Wording(cohort.layer).has(vocabulary::solid))
        return !name.has(vocabulary::liquid);
    if (std::ranges::any_of(cohort.layerFlags,
                            [](const std::string& flag) { return Wording(flag).has(vocabulary::solid); }))
        return true;
    return name.has(vocabulary::solid) && !name.has(vocabulary::scenery) && !name.has("secret");
}

/// The role that a name gives, but for solid ground and the start.
std::optional<Role> roleByName(const Cohort& cohort) {
    const Wording name(cohort.label.empty() ? cohort.layer : cohort.label);
    if (name.has(vocabulary::scenery))
        return std::nullopt;
    if (name.has(vocabulary::deadly) || (cohort.key == "definition" && name.has(vocabulary::enemy)))
        return Role::Deadly;
    if (name.has(vocabulary::ladder))
        return Role::Ladder;
    if (name.has(vocabulary::oneWay) || name.has(vocabulary::platform))
        return Role::OneWay;
    if (name.has(vocabulary::spring) && cohort.key != "layer")
        return Role::Spring;
    return name.has(vocabulary::goal) && !cohort.isFlag() ? std::optional(Role::Goal) : std::nullopt;
}

/// Higher for a name that more surely means the player's start; 0 for one that does not.
int startRankOf(const Cohort& cohort) {
    const Wording name(cohort.label);
    if (isGrid(cohort) || cohort.key == "layer" || cohort.isFlag() || name.has(vocabulary::enemy) ||
        name.has(vocabulary::deadly))
        return 0;
    const int rank = (name.has("player hero") ? 2 : 0) + (name.has("start spawn entry spawnpoint") ? 1 : 0);
    const bool isOneToAMap = std::ranges::max(std::views::values(cohort.maps)) == 1;
    return rank == 0 ? 0 : rank + (isOneToAMap ? 4 : 0);
}

class TerrainGuesser {
public:
    TerrainGuesser(std::span<const Cohort> census, double unit) : census_(census), unit_(unit) {}

    std::vector<RoleGuess> guess() {
        addSolids();
        for (const Role role : {Role::OneWay, Role::Ladder, Role::Spring, Role::Deadly, Role::Goal})
            for (const Cohort& cohort : census_)
                if (roleByName(cohort) == role && !isArtOfCells(cohort) && !isTaken(cohort, role))
                    addNamed(role, standingStill(cohort));
        if (const auto start = std::ranges::max_element(census_, {}, startRankOf);
            start != census_.end() && startRankOf(*start) > 0)
            guesses_.push_back({Role::Start, *start});
        return std::move(guesses_);
    }

private:
    /// An editor that has cells draws them with tiles, on layers of much the same names.
    bool isArtOfCells(const Cohort& cohort) const {
        return cohort.kind == TableKind::Tiles && cohort.key == "layer" &&
               std::ranges::count(census_, TableKind::Cells, &Cohort::kind) > 0;
    }

    /// Whether it would add nothing: it has a rule, or an earlier guess gives that role to the same things.
    bool isTaken(const Cohort& cohort, Role role) const {
        return std::ranges::any_of(guesses_, [&](const RoleGuess& earlier) {
            const Cohort& other = earlier.cohort;
            return (other.kind == cohort.kind && other.conditions == cohort.conditions) ||
                   (earlier.role == role && !cohort.things.empty() && other.things == cohort.things);
        });
    }

    /// Less the entities on layers of moving things, whose boxes are their paths, and of scenery.
    Cohort standingStill(Cohort cohort) const {
        for (const Cohort& layer : census_) {
            if (layer.kind != TableKind::Entities || layer.key != "layer" ||
                !Wording(layer.label).has(vocabulary::scenery))
                continue;
            const std::size_t before = cohort.things.size();
            std::erase_if(cohort.things, [&](const Item& thing) { return contains(layer.things, thing); });
            if (cohort.things.size() < before)
                cohort.conditions.push_back(conditionOn("layer", layer.label, "!="));
        }
        if (!isGrid(cohort)) {
            cohort.count = cohort.things.size();
            cohort.maps.clear();
            for (const Item& thing : cohort.things)
                ++cohort.maps[mapOf(thing).value()];
        }
        return cohort;
    }

    void addNamed(Role role, const Cohort& cohort) {
        if (cohort.count == 0)
            return;
        RoleGuess& guess = guesses_.emplace_back(RoleGuess{role, cohort});
        if (role == Role::Spring) {
            guess.members = {{"speed", brief(32 * unit_)}};
            guess.doubt = "the speed is made up";
        } else if (role == Role::Deadly && Wording(cohort.label).has(vocabulary::enemy)) {
            guess.doubt = "they stand still here, so remove this if the player can get rid of them";
        } else if (role == Role::OneWay && Wording(cohort.label).has(vocabulary::platform)) {
            guess.doubt = "or solid, if they cannot be jumped through";
        }
    }

    void addSolids() {
        // A property or a class says more than a name does.
        const auto hasMarks = [&](TableKind kind) {
            return std::ranges::any_of(
                census_, [&](const Cohort& one) { return one.kind == kind && !isMereName(one) && saysSolid(one); });
        };
        const auto mayBeSolid = [&](const Cohort& cohort) {
            return !isArtOfCells(cohort) && !(isMereName(cohort) && hasMarks(cohort.kind)) &&
                   cohort.kind != TableKind::Points;
        };
        const auto addWhere = [&](const auto& wanted, const char* doubt) {
            for (const Cohort& cohort : census_)
                if (wanted(cohort) && mayBeSolid(cohort) && !isTaken(cohort, Role::Solid))
                    guesses_.push_back({Role::Solid, cohort, {}, doubt});
        };
        // Where most tiles have shapes of their own, those that have none are meant to be passed.
        const auto isSolidAlready = [](const Cohort& cohort) {
            return cohort.key == "layer" && 2 * cohort.withColliders > cohort.count;
        };
        addWhere(
            [&](const Cohort& cohort) { return saysSolid(cohort) && !roleByName(cohort) && !isSolidAlready(cohort); },
            "");
        if (guesses_.empty())
            addWhere(
                [](const Cohort& cohort) {
                    return cohort.key == "layer" && roleByName(cohort) == Role::OneWay &&
                           Wording(cohort.label).has(vocabulary::platform);
                },
                "nothing else is named as ground");
        if (guesses_.empty())
            addWhere(
                [](const Cohort& cohort) {
                    return cohort.kind == TableKind::Cells && cohort.conditions.back() == "value = 1";
                },
                "1 is the usual value of a wall");

        const bool hasGround = !guesses_.empty();
        for (const Cohort& cohort : census_)
            if (const Wording name(cohort.label); hasGround && cohort.key == "layer" && cohort.withColliders > 0 &&
                                                  (name.has(vocabulary::scenery) || name.has(vocabulary::collectable)))
                guesses_.push_back({Role::Nothing, cohort, {}, "their collision shapes would block"});
    }

    std::span<const Cohort> census_;
    double unit_;
    std::vector<RoleGuess> guesses_;
};

} // namespace

std::vector<RoleGuess> guessTerrain(std::span<const Cohort> census, double unit) {
    return TerrainGuesser(census, unit).guess();
}

} // namespace tilescope
