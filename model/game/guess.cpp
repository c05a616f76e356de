#include "model/game/guess.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/paths.hpp"
#include "model/game/role_guesses.hpp"
#include "model/game/vocabulary.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/actor.hpp"
#include "model/movement/landmarks.hpp"
#include "model/rules/borders.hpp"
#include "model/rules/rules_format.hpp"
#include "model/walk/walk_fields.hpp"
#include "model/walk/walk_file.hpp"

#include <glm/common.hpp>

#include <ranges>
#include <set>

namespace tilescope {

namespace {

std::string listText(std::span<const std::string> texts) {
    std::vector<std::string> quoted;
    for (const std::string& text : texts)
        quoted.push_back(compactText(text));
    return quoted.size() == 1 ? quoted.front() : "[" + join(quoted) + "]";
}

std::string selectionText(const Cohort& cohort) {
    return fmt::format(R"("{}": {})", tableKindNames[static_cast<std::size_t>(cohort.kind)],
                       listText(cohort.conditions));
}

class RulesWriter {
public:
    explicit RulesWriter(const Project& project)
        : project_(project), census_(censusOf(project)),
          cell_(project.maps.empty()
                    ? 16
                    : project.maps[project.startMap].lattice.cellSize.x * project.maps[project.startMap].renderScale),
          guesses_(guessTerrain(census_, cell_)) {
        std::ranges::move(guessDevices(project, census_), std::back_inserter(guesses_));
    }

    std::string write() {
        comment(0, "Guessed by tilescope from the names in the project. Check each guess, and correct what is wrong.");
        comment(0, "`tilescope list PATH tiles --where 'layer = Ground'` shows what a condition picks.");
        text_ += fmt::format("{{\n  \"version\": {},\n", rulesFormatVersion);
        writePlayer();
        comment(2, R"(If the game keeps the player from leaving a map's sides, add "walls": ["left", "right"].)");
        writeRules();
        writeTests();
        return text_ + "}\n";
    }

private:
    void comment(std::size_t indent, std::string_view words) {
        text_ += fmt::format("{}// {}\n", std::string(indent, ' '), oneLine(words));
    }

    const Cohort* first(Role role) const {
        const auto guess = indexOf(guesses_, &RoleGuess::role, role);
        return guess ? &guesses_[*guess].cohort : nullptr;
    }

    bool looksTopDown() const {
        if (project_.maps.empty() || first(Role::Ladder) != nullptr || first(Role::OneWay) != nullptr)
            return false;
        const Map& map = project_.maps[project_.startMap];
        const Polygon cell = map.lattice.outlineOf({0, 0});
        const Vec2 size = boundsOf(cell).size();
        const bool isSlanted = std::abs(signedArea(cell)) < 0.99 * size.x * size.y;
        return isSlanted || Wording(project_.name).has(vocabulary::topDown) ||
               Wording(map.source.file).has(vocabulary::topDown);
    }

    /// The box of the thing at the start, unless that is a mere marker.
    std::optional<Vec2> drawnSize() const {
        const Cohort* start = first(Role::Start);
        if (start == nullptr || !Wording(start->label).has("player hero") || Wording(start->label).has("spawn start"))
            return std::nullopt;
        const Rules none;
        const Vec2 size =
            RoleShapes(project_, mapOf(start->things.front()).value(), none).boxOf(start->things.front(), {}).size();
        return std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= 8 * cell_ ? std::optional(size)
                                                                                      : std::nullopt;
    }

    void writePlayer() {
        const bool topDown = looksTopDown();
        const std::vector<Actor> actors = actorsOf(project_);
        if (project_.format.runtime != Runtime::Various && !actors.empty()) {
            comment(2, R"(One of the project's characters. For a game that is seen from above, the mode is "slide".)");
            text_ += fmt::format("  \"player\": {{\"mode\": \"{}\", \"character\": {}}},\n",
                                 topDown ? "slide" : "platformer",
                                 compactText(uniqueNameOf(project_, actors[usualActor(project_, actors).value_or(0)])));
            return;
        }

        const std::optional<Vec2> drawn = drawnSize();
        Vec2 size = drawn.value_or(Vec2{0.75, topDown ? 0.75 : 0.875} * cell_);
        for (int axis = 0; axis < (topDown ? 2 : 1); ++axis) // art has a margin, and levels have gaps of one cell
            size[axis] = size[axis] >= cell_ && size[axis] <= 1.5 * cell_ ? 0.75 * cell_ : size[axis];
        size = glm::max(rounded(size), Vec2{1});
        const double unit = std::clamp(std::max(cell_, size.y / 2), 1.0, 1024.0);
        const auto scaled = [&](double units) { return brief(std::round(units * unit)); };

        text_ += "  \"player\": {\n";
        comment(
            4,
            topDown
                ? R"(The game looks as if it is seen from above. If it is seen from the side, the mode is "standard".)"
                : R"(For a game that is seen from above, the mode is "slide".)");
        text_ += fmt::format("    \"mode\": \"{}\",\n", topDown ? "slide" : "standard");
        comment(4,
                drawn ? fmt::format("{} is drawn {} by {} px. The box that collides is often smaller.",
                                    inQuotes(first(Role::Start)->label), brief(drawn->x), brief(drawn->y))
                      : fmt::format("The project does not give its size, so this fits a cell of {} px.", brief(cell_)));
        text_ += fmt::format("    \"size\": [{}, {}],\n", brief(size.x), brief(size.y));
        comment(
            4,
            topDown
                ? "The speed is made up. It is in pixels a second."
                : fmt::format(
                      "The speeds are made up: a jump is about {} px high. Take the game's own, in pixels and seconds.",
                      scaled(4.2)));
        text_ += topDown ? fmt::format("    \"settings\": {{\"runSpeed\": {}}}\n", scaled(8))
                         : fmt::format("    \"settings\": {{\"runSpeed\": {}, \"gravity\": {}, \"jumpSpeed\": {}, "
                                       "\"fallSpeed\": {}, \"climbSpeed\": {},\n"
                                       "                 \"stepHeight\": {}, \"groundSnap\": {}}}\n",
                                       scaled(10), scaled(64), scaled(23), scaled(36), scaled(6), scaled(0.25),
                                       scaled(0.125));
        text_ += "  },\n";
    }

    /// Whether it is worth listing: a layer, a kind of cell or a kind of thing, of which nothing has a role.
    bool isUnplaced(const Cohort& cohort) const {
        const bool hasCells = indexOf(census_, &Cohort::kind, TableKind::Cells).has_value();
        const bool isListed =
            cohort.kind == TableKind::Tiles
                ? cohort.key == "class" || (cohort.key == "layer" && !hasCells && cohort.withColliders == 0)
                : hasWord("value definition name group", cohort.key);
        return isListed && std::ranges::none_of(guesses_, [&](const RoleGuess& guess) {
                   return (guess.cohort.kind == cohort.kind && guess.cohort.conditions == cohort.conditions) ||
                          (!cohort.things.empty() && contains(guess.cohort.things, cohort.things.front()));
               });
    }

    void writeRules() {
        constexpr std::size_t mostListed = 24;
        text_ += "  \"rules\": [\n";
        const auto hasShapes = [](const Cohort& cohort) { return cohort.key == "layer" ? cohort.withColliders : 0; };
        const std::size_t shaped =
            std::transform_reduce(census_.begin(), census_.end(), std::size_t{0}, std::plus(), hasShapes);
        if (shaped > 0)
            comment(4, fmt::format("{} with a collision shape will block, unless a rule says otherwise.",
                                   counted(shaped, "tile")));
        else if (first(Role::Solid) == nullptr)
            comment(4, "Nothing was recognised as ground. Give the role \"solid\" to some of what is listed below.");
        for (const RoleGuess& guess : guesses_) {
            std::string members;
            for (const auto& [key, json] : guess.members)
                members += fmt::format(R"(, "{}": {})", key, json);
            comment(4, guess.cohort.tally() + (guess.doubt.empty() ? "" : "; " + guess.doubt));
            text_ += fmt::format("    {{\"is\": \"{}\", {}{}}}{}\n", nameOf(guess.role), selectionText(guess.cohort),
                                 members, &guess != &guesses_.back() ? "," : "");
        }
        std::vector<const Cohort*> unplaced;
        for (const Cohort& cohort : census_)
            if (isUnplaced(cohort))
                unplaced.push_back(&cohort);
        if (!unplaced.empty())
            comment(4, "These were given no role:");
        for (const Cohort* cohort : std::span(unplaced).first(std::min(unplaced.size(), mostListed)))
            comment(4, fmt::format("  {}  ({})", selectionText(*cohort), cohort->tally()));
        if (unplaced.size() > mostListed)
            comment(4, fmt::format("  and {} more", unplaced.size() - mostListed));
        text_ += "  ],\n";
    }

    /// The entry that searches the levels; nothing if there is nothing to search for.
    std::optional<std::string> levelTest() const {
        const Cohort* start = first(Role::Start);
        if (start == nullptr)
            return std::nullopt;
        const std::size_t firstMap = start->maps.begin()->first;
        const bool leadsOn =
            first(Role::Warp) != nullptr || !Borders::of(project_, firstMap, {.neighbours = true}).neighbours.empty();
        if (start->maps.size() == 1 && leadsOn)
            return R"("world": true)";
        std::vector<std::string> maps;
        for (const std::size_t map : std::views::keys(start->maps))
            if (std::ranges::any_of(guesses_, [&](const RoleGuess& guess) {
                    return guess.role == Role::Goal && guess.cohort.maps.contains(map);
                }))
                maps.push_back(project_.maps[map].name);
        if (maps.empty())
            return std::nullopt;
        return R"("maps": )" + (maps.size() == project_.maps.size() ? R"("*")" : listText(maps));
    }

    void writeTests() {
        std::vector<std::string> entries;
        if (const auto levels = levelTest())
            entries.push_back(fmt::format(R"({{{}, "failOn": ["trap"]}})", *levels));
        std::set<std::string> patterns;
        for (const FileRecord& file : project_.files)
            if (paths::hasSuffix(file.path, walkSuffix))
                patterns.insert(paths::joined(paths::folderOf(file.path), fmt::format("*{}", walkSuffix)));
        for (const std::string& pattern : patterns)
            entries.push_back(fmt::format(R"({{"walks": {}}})", compactText(pattern)));

        comment(2, "What `tilescope test` runs.");
        for (const Role role : {Role::Start, Role::Goal})
            if (first(role) == nullptr)
                comment(
                    2, fmt::format(R"(Nothing was recognised as a {0}. Give something the role "{0}".)", nameOf(role)));
        text_ += entries.empty() ? "  \"tests\": []\n"
                                 : fmt::format("  \"tests\": [\n    {}\n  ]\n", join(entries, ",\n    "));
    }

    const Project& project_;
    std::vector<Cohort> census_;
    /// The side of a cell, in world pixels.
    double cell_;
    std::vector<RoleGuess> guesses_;
    std::string text_;
};

} // namespace

std::string guessedRulesText(const Project& project) {
    return RulesWriter(project).write();
}

} // namespace tilescope
