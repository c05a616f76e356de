#include "tests/fuzz/samples.hpp"

#include "model/files/paths.hpp"
#include "model/json/commented_json.hpp"
#include "model/movement/run.hpp"
#include "model/system/native_path.hpp"

#include <nlohmann/json.hpp>

namespace tilescope::fuzz {

namespace {

/// Keeps the first few of each long list of tiles or other things.
void thin(nlohmann::ordered_json& value, std::string_view key) {
    constexpr std::array<std::string_view, 5> lists{"tiles", "chunks", "autoLayerTiles", "gridTiles", "objects"};
    const std::size_t kept = key == "chunks" ? 1 : 3;
    while (contains(lists, key) && value.is_structured() && value.size() > kept)
        value.erase(std::prev(value.end()));
    if (value.is_structured())
        for (const auto& child : value.items())
            thin(child.value(), child.key());
}

} // namespace

Sample Sample::named(std::string_view name) {
    test::Files files = test::readFolder(toPath(TILESCOPE_SOURCE_DIR) / "samples" / toPath(name));
    for (auto& [path, bytes] : files) {
        if (path.ends_with(".png") || bytes.starts_with('<'))
            continue;
        auto document = nlohmann::ordered_json::parse(plainJsonOf(bytes));
        thin(document, "");
        bytes = document.dump();
    }
    Game game = gameOf(test::loadFiles(files), files.at(std::string(rulesFileName)));
    return {std::move(files), std::move(game)};
}

std::vector<Sample> Sample::all() {
    return {named("lost"), named("tilemap"), named("tiled"), named("ldtk")};
}

Game gameOf(std::shared_ptr<const Project> project, std::string rules) {
    return Game::of(std::move(project), RulesFile{{toPath(rulesFileName)}, std::move(rules)});
}

void playBriefly(const Game& game, Walk walk) {
    if (game.project->maps.empty())
        return;
    if (walk.inputs.empty())
        walk.inputs = {{{{1, 0}}, 20}, {{{1, -1}, true}, 10}, {{{-1, 0}, false, true}, 10}, {{{-1, 1}, true}, 20}};
    walk.truncate(60);
    const Playfield playfield(*game.project, 0, *game.rules, walk);
    const Run run(playfield, walk);
    for (const RunEvent& event : run.events())
        describe(*game.project, event);
    run.unmetExpectation();
}

std::vector<Item> assortedItems(const Project& project) {
    std::vector<Item> items;
    for (std::size_t kind = 0; kind < tableKindNames.size(); ++kind) {
        const std::size_t most = items.size() + 3;
        forEachRow(project, static_cast<TableKind>(kind), 0, [&](const Item& item) {
            if (items.size() < most)
                items.push_back(item);
        });
    }
    return items;
}

} // namespace tilescope::fuzz
