#include "model/proof/level_tests.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/parallel.hpp"
#include "model/base/spelling.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/journey/find_reach.hpp"
#include "model/scene/naming.hpp"

#include <map>
#include <set>

namespace tilescope {

namespace {

std::string nameOfTest(const std::string& map, const Walk& walk, const ReachRequest& request) {
    std::string name = request.world ? "world from " + map : map;
    for (const auto& [word, names] :
         {std::pair{"with", &walk.with}, {"without", &walk.without}, {"avoiding", &request.avoided}})
        if (!names->empty())
            name += fmt::format(", {} {}", word, join(*names, " and "));
    return name;
}

class TestPlanner {
public:
    explicit TestPlanner(const Game& game)
        : project_(*game.project), rules_(*game.rules), naming_(project_.maps, &Map::name) {}

    std::vector<LevelTest> plan() {
        for (const TestEntry& entry : rules_.tests) {
            if (entry.searches())
                addEntry(entry);
            else if (entry.walks.empty() && entry.pictures.empty())
                addFault(entry, R"(it has no "maps", "world", "walks" or "pictures", so it tries nothing)");
        }
        if (rules_.tests.empty())
            addUsual();
        return std::move(tests_);
    }

private:
    void addFault(const TestEntry& entry, std::string fault) {
        tests_.push_back({.name = fmt::format("the test on line {}", entry.line), .fault = std::move(fault)});
    }

    LevelTest& add(std::size_t map, const TestEntry& entry, ReachRequest request) {
        Walk walk = rules_.player;
        if (walk.map && !contains(naming_.find(*walk.map), map))
            walk.start.reset(); // it is a place on another map
        walk.equip(entry.with, entry.without);
        const std::string name = nameOfTest(naming_.uniqueName(map), walk, request);
        const auto twins = ++names_[name];
        return tests_.emplace_back(LevelTest{twins > 1 ? fmt::format("{} ({})", name, twins) : name, map,
                                             std::move(walk), std::move(request)});
    }

    std::vector<std::size_t> mapsOf(const TestEntry& entry) {
        if (entry.maps.empty() && !project_.maps.empty())
            return {mapFor(project_, rules_, rules_.player)};
        std::set<std::size_t> maps;
        std::vector<std::string_view> names;
        std::ranges::transform(project_.maps, std::back_inserter(names), &Map::name);
        for (const std::string& pattern : entry.maps) {
            std::vector<std::size_t> found = naming_.find(pattern);
            for (std::size_t map = 0, exact = found.size(); map < names.size() && exact == 0; ++map)
                if (matchesWildcards(folded(pattern), folded(names[map])))
                    found.push_back(map);
            if (found.empty())
                addFault(entry,
                         fmt::format("no map is named {}{}", inQuotes(pattern),
                                     names.empty() ? "" : "; the nearest is " + inQuotes(nearestWord(pattern, names))));
            maps.insert(found.begin(), found.end());
        }
        return {maps.begin(), maps.end()};
    }

    void addEntry(const TestEntry& entry) {
        const std::vector<std::size_t> maps = mapsOf(entry);
        std::set<std::string> unmatched(entry.request.targets.begin(), entry.request.targets.end());
        unmatched.insert(entry.request.avoided.begin(), entry.request.avoided.end());
        for (const std::size_t map : maps) {
            const Gazetteer places(project_, rules_, map, entry.request.world);
            ReachRequest request = entry.request;
            for (std::vector<std::string>* names : {&request.targets, &request.avoided}) {
                std::erase_if(*names, [&](const std::string& name) { return places.matching(name).empty(); });
                for (const std::string& name : *names)
                    unmatched.erase(name);
            }
            const bool asksNothing = request.targets.empty() && request.avoided.empty() && request.failOn.empty() &&
                                     !hasRuledGoal(places.all());
            const bool lacksTheOnlyPlaces =
                asksNothing && !(entry.request.targets.empty() && entry.request.avoided.empty());
            if (!lacksTheOnlyPlaces)
                add(map, entry, std::move(request)).fault =
                    asksNothing
                        ? R"(it has no goal, and the test has no "reach", "avoid" or "failOn", so it tries nothing)"
                        : "";
        }
        for (const std::string& name : maps.empty() ? std::set<std::string>() : unmatched)
            addFault(entry, fmt::format("nothing on its maps is named {}", inQuotes(name)));
    }

    void addUsual() {
        bool hasStart = rules_.player.start.has_value();
        bool hasGoal = false;
        for (std::size_t map = 0; map < project_.maps.size(); ++map) {
            const std::vector<Landmark> places = landmarksOf(project_, map, rules_);
            const std::vector<Landmark> goals = usualGoals(places);
            const bool startsHere =
                !usualStarts(places).empty() ||
                (rules_.player.start && (!rules_.player.map || contains(naming_.find(*rules_.player.map), map)));
            hasStart = hasStart || startsHere;
            hasGoal = hasGoal || hasRuledGoal(places);
            if (startsHere && !goals.empty())
                add(map, {},
                    {.targets = hasRuledGoal(places) ? std::vector<std::string>() : std::vector{goals.front().name}});
        }
        if (tests_.empty() && hasStart && hasGoal)
            add(mapFor(project_, rules_, rules_.player), {}, {.world = true});
        if (tests_.empty())
            tests_.push_back(
                {.name = "levels",
                 .fault = R"(no map has a start and a goal, and the rules have no "tests", so no level was tried)"});
    }

    const Project& project_;
    const Rules& rules_;
    Naming naming_;
    std::vector<LevelTest> tests_;
    std::map<std::string, int> names_;
};

LevelOutcome outcomeOf(const Game& game, const LevelTest& test) {
    if (!test.fault.empty())
        return {.message = test.fault};
    const Project& project = *game.project;
    LevelOutcome outcome;
    try {
        Progress own;
        outcome.reach = std::make_shared<const Reach>(findReach(
            project, queryFor(project, game.rules, test.map.value(), test.walk, test.request, Targets::AddToGoals),
            own));
    } catch (const Error& error) {
        return {.message = error.what()};
    }
    outcome.failures = failuresOf(project, test.request, *outcome.reach);
    if (outcome.failures.empty())
        outcome.message = summaryOf(*outcome.reach);
    else
        outcome.message =
            outcome.failures.front().text +
            (outcome.failures.size() > 1 ? fmt::format(" (and {} more)", outcome.failures.size() - 1) : "");
    if (outcome.reach->partial && outcome.message != partialText(*outcome.reach))
        outcome.message += ". " + partialText(*outcome.reach);
    return outcome;
}

} // namespace

std::vector<LevelTest> levelTestsOf(const Game& game) {
    return TestPlanner(game).plan();
}

std::vector<LevelOutcome> runLevelTests(const Game& game, std::span<const LevelTest> tests, Progress& progress) {
    std::vector<LevelOutcome> outcomes(tests.size());
    forEachInParallel(tests.size(), [&](std::size_t index) {
        progress.advance(0);
        outcomes[index] = outcomeOf(game, tests[index]);
        progress.advance(1);
    });
    return outcomes;
}

} // namespace tilescope
