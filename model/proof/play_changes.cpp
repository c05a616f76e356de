#include "model/proof/play_changes.hpp"

#include "model/base/lookup.hpp"
#include "model/proof/level_tests.hpp"
#include "model/reach/reach_changes.hpp"
#include "model/scene/naming.hpp"

#include <set>

namespace tilescope {

namespace {

/// What an answer says of targets, traps and falls, with its maps numbered as in `to`. What was on a map that is gone
/// is left out.
Reach renumbered(Reach reach, const Project& from, const Project& to) {
    const Naming before(from.maps, &Map::name);
    const Naming after(to.maps, &Map::name);
    const auto renumber = [&](std::size_t& map) {
        const std::vector<std::size_t> found = after.find(before.uniqueName(map));
        map = found.empty() ? to.maps.size() : found.front();
    };
    renumber(reach.map);
    for (Reach::Target& target : reach.targets)
        renumber(target.landmark.map);
    for (Reach::Trap& trap : reach.traps)
        renumber(trap.way.map);
    for (Reach::Fall& fall : reach.falls)
        renumber(fall.way.map);
    const std::size_t gone = to.maps.size();
    std::erase_if(reach.targets, [&](const Reach::Target& target) { return target.landmark.map == gone; });
    std::erase_if(reach.traps, [&](const Reach::Trap& trap) { return trap.way.map == gone; });
    std::erase_if(reach.falls, [&](const Reach::Fall& fall) { return fall.way.map == gone; });
    return reach;
}

} // namespace

std::vector<PlayChange> playChangesBetween(const Game& before, const Game& after, std::span<const Change> changes,
                                           Progress& progress) {
    if (!before.file || !after.file)
        return {};
    std::set<std::string> changedMaps;
    for (const Change& change : changes)
        changedMaps.insert(change.map);
    const bool changesAll = before.file->text != after.file->text || changedMaps.contains("");

    const std::vector<LevelTest> earlier = levelTestsOf(before);
    std::vector<LevelTest> oldTests;
    std::vector<LevelTest> newTests;
    for (const LevelTest& test : changesAll || !changes.empty() ? levelTestsOf(after) : std::vector<LevelTest>()) {
        const Map* map = test.map ? &after.project->maps[*test.map] : nullptr;
        const bool mayDiffer =
            changesAll || map == nullptr || test.request.world || map->inWorld || changedMaps.contains(map->name);
        if (const auto twin = indexOf(earlier, &LevelTest::name, test.name); twin && mayDiffer) {
            oldTests.push_back(earlier[*twin]);
            newTests.push_back(test);
        }
    }
    progress.expect(2 * newTests.size());
    const std::vector<LevelOutcome> olds = runLevelTests(before, oldTests, progress);
    const std::vector<LevelOutcome> news = runLevelTests(after, newTests, progress);

    std::vector<PlayChange> found;
    for (std::size_t index = 0; index < news.size(); ++index) {
        const std::size_t known = found.size();
        if (olds[index].reach && news[index].reach)
            for (const ReachLine& line :
                 ReachChanges::between(*after.project, renumbered(*olds[index].reach, *before.project, *after.project),
                                       *news[index].reach)
                     .lines)
                if (line.isAboutOnePlace)
                    found.push_back({newTests[index].name, line.kind == ReachLine::Kind::Lost, line.text});
        if (found.size() == known && olds[index].passed() != news[index].passed())
            found.push_back(
                {newTests[index].name, olds[index].passed(),
                 (olds[index].passed() ? "Its test now fails: " : "Its test now passes: ") + news[index].message});
    }
    return found;
}

} // namespace tilescope
