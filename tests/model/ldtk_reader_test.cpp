#include "model/base/error.hpp"
#include "model/checks/check.hpp"
#include "model/diff/change.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/counterpart.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/search.hpp"
#include "model/inspect/table.hpp"
#include "model/load/load.hpp"
#include "tests/support/ldtk_project.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

std::vector<std::string> levelNames(const Project& project) {
    std::vector<std::string> names;
    for (const Map& map : project.maps)
        names.push_back(map.name);
    return names;
}

std::vector<std::string> pointersAt(const Project& project, Vec2 point) {
    std::vector<std::string> pointers;
    for (const Item& item : pick(Scene::of(project, 0), point))
        pointers.push_back(describe(project, item).source.pointer.substr(25));
    return pointers;
}

D furnishedKeep() {
    return D().paint({1, 0}, 1).addTile(D::Ground, {16, 0}, 2).place("a", D::Crate, {32, 0}).addLevel("Yard", {200, 0});
}

TEST(LdtkReader, ASoundProjectHasNoFindings) {
    EXPECT_THAT(checkProject(*furnishedKeep().load()), IsEmpty());
    EXPECT_THAT(checkProject(*furnishedKeep().withLevelFiles().load()), IsEmpty());
    EXPECT_THAT(checkProject(*loadProject(sampleFolder("ldtk"))), IsEmpty());
}

TEST(LdtkReader, EveryWayOfSavingIsTheSameProject) {
    const D plain = furnishedKeep();
    D definitionsLast = plain;
    definitionsLast.remove(D::file, "/defs").set(D::file, "/defs", plain.get(D::file, "/defs"));
    D inWorlds = plain;
    inWorlds.with("/worlds", fmt::format(R"([{{"identifier": "World", "levels": {}}}])", plain.get(D::file, "/levels")))
        .with("/levels", "[]");
    D sparse = plain;
    sparse.with(D::pointerTo(D::Ground) + "/intGrid", R"([{"coordId": 1, "v": 0}])")
        .remove(D::file, D::pointerTo(D::Ground) + "/intGridCsv");

    const std::map<std::string, TestProject> ways{
        {"level files", D(plain).withLevelFiles()},
        {"definitions last", definitionsLast},
        {"worlds", inWorlds},
        {"sparse cells", sparse},
        {"minified, with a BOM", D(plain).put(D::file, "\xEF\xBB\xBF" + plain.get(D::file, ""))}};
    for (const auto& [name, project] : ways) {
        EXPECT_THAT(diffProjects(*plain.load(), *project.load()), IsEmpty()) << name;
        EXPECT_THAT(checkProject(*project.load()), IsEmpty()) << name;
    }
}

TEST(LdtkReader, BackupsAndExportsAreNoMaps) {
    D project = furnishedKeep();
    const std::string backup = D().files.at(D::file);
    project.put("keep/backups/2024/keep.ldtk", backup)
        .put("keep.backup.ldtk", backup)
        .put("keep/tiled/Hall.tmx", R"(<map tilewidth="16"/>)");
    EXPECT_THAT(levelNames(*project.load()), ElementsAre("Hall", "Yard"));
}

TEST(LdtkReader, OfSeveralProjectsOneMustBeNamed) {
    const TemporaryFolder folder;
    const auto root = furnishedKeep()
                          .withLevelFiles()
                          .put("another.ldtk", D().files.at(D::file))
                          .put("keep/old.ldtkl", "{}")
                          .writeFolder(folder / "game");
    EXPECT_THAT([&] { loadProject(root); },
                testing::ThrowsMessage<Error>(hasAll("several projects", "another.ldtk", "keep.ldtk")));
    EXPECT_THAT(levelNames(*loadProject(root / "another.ldtk")), ElementsAre("Hall"));
    EXPECT_EQ(loadProject(root / "keep/1.ldtkl")->startMap, 1);
    EXPECT_THAT([&] { loadProject(root / "keep/old.ldtkl"); },
                testing::ThrowsMessage<Error>(HasSubstr("is not among the levels")));
}

TEST(LdtkReader, ALostLevelFileIsOneFindingAndTheLevelKeepsItsPlace) {
    D project = D().addLevel("Yard", {200, 0})
                    .defineField("EntityRef")
                    .place("a", D::Crate, {0, 0}, D::setting(D::refTo("b", "Yard")))
                    .place("b", D::Crate, {0, 0}, "", 1)
                    .withLevelFiles();
    for (const TestProject& damaged : {D(project).erase("keep/1.ldtkl"), D(project).put("keep/1.ldtkl", "{")}) {
        EXPECT_EQ(checkProject(*damaged.load()).size(), 1);
        EXPECT_EQ(damaged.load()->maps.at(1).inWorld->at, Vec2(200, 0));
    }
}

TEST(LdtkReader, AProjectThatIsCutShortHasNoMaps) {
    D project = furnishedKeep();
    project.files.at(D::file).resize(project.files.at(D::file).size() - 20);
    EXPECT_THAT(project.load()->maps, IsEmpty());
    EXPECT_THAT(checkProject(*project.load()), ElementsAre(testing::Field(&Finding::code, Code::JsonInvalid)));
}

TEST(LdtkReader, LinearWorldsAreLaidOutInOrder) {
    D project = D().addLevel("Yard", {-1, -1});
    EXPECT_EQ(project.with("/worldLayout", R"("LinearHorizontal")").load()->maps[1].inWorld->at, Vec2(144, 0));
    EXPECT_EQ(project.with("/worldLayout", R"("LinearVertical")").load()->maps[1].inWorld->at, Vec2(0, 80));
}

TEST(LdtkReader, LevelsOfOneNameGoByTheirWorlds) {
    const D other = D().addLevel("Yard", {0, 0}).with("/levels/1/identifier", R"("Hall")");
    const auto world = [&](const char* name, const char* level) {
        return fmt::format(R"({{"identifier": "{}", "levels": [{}]}})", name, other.get(D::file, level));
    };
    const auto project =
        D().with("/levels", "[]")
            .with("/worlds", fmt::format("[{}, {}]", world("Day", "/levels/0"), world("Night", "/levels/1")))
            .load();
    EXPECT_THAT(levelNames(*project), ElementsAre("Day/Hall", "Night/Hall"));
    EXPECT_THAT(checkProject(*project), IsEmpty());
}

TEST(LdtkReader, AWorldShowsOneDepth) {
    const auto project =
        D().addLevel("Cellar", {8, 8}).addLevel("Yard", {200, 0}).with("/levels/1/worldDepth", "-1").load();
    Scene scene = Scene::of(*project, 0);
    scene.presentation.world = true;
    EXPECT_THAT(std::vector(scene.shownMaps().begin(), scene.shownMaps().end()), ElementsAre(0, 2));
    EXPECT_THAT(scene.depths(), ElementsAre(-1, 0));
    EXPECT_THAT(checkProject(*project), IsEmpty());
}

TEST(LdtkReader, EachTileOfAStackKnowsItsEntry) {
    const auto project = D().addTile(D::Decor, {0, 0}, 0)
                             .addTile(D::Decor, {32, 0}, 1)
                             .addTile(D::Decor, {0, 0}, 2)
                             .addTile(D::Decor, {3, 0}, 3)
                             .addTile(D::Decor, {0, 0}, 4)
                             .paint({0, 0}, 2)
                             .load();
    EXPECT_THAT(pointersAt(*project, {8, 8}),
                ElementsAre("1/gridTiles/4", "1/gridTiles/3", "1/gridTiles/2", "1/gridTiles/0", "2/intGridCsv/0"));
}

TEST(LdtkReader, ClicksGoThroughATileThatIsStackedOnItsLike) {
    const auto project = D().addTile(D::Decor, {0, 0}, 0).addTile(D::Decor, {0, 0}, 0).paint({0, 0}, 1).load();
    const std::vector<Item> hits = pickVisible(Scene::of(*project, 0), {8, 8}, 0);
    EXPECT_EQ(nextBeneath(hits, hits.front()), Item(CellRef{0, 1, {0, 0}}));
}

TEST(LdtkReader, MapsShareTheirTileKinds) {
    const auto project =
        D().addLevel("Yard", {200, 0}).addTile(D::Decor, {0, 0}, 1).addTile(D::Decor, {16, 0}, 1, "", 1).load();
    EXPECT_EQ(&project->maps[0].tileKinds[0], &project->maps[1].tileKinds[0]);
}

TEST(LdtkReader, ATileHasItsTagsAndData) {
    const auto project =
        D().merge(
               "/defs/tilesets/0",
               R"("enumTags": [{"enumValueId": "Gold", "tileIds": [4]}], "customData": [{"tileId": 4, "data": "hot"}])")
            .addTile(D::Decor, {0, 0}, 4)
            .addTile(D::Decor, {16, 0}, 1)
            .load();
    EXPECT_EQ(Table::of(*project, TableKind::Tiles, std::nullopt,
                        std::array<std::string, 3>{"tags = Gold", "data = hot", "tile = 4"})
                  .rows.size(),
              1);
}

TEST(LdtkReader, CellsAreListedFoundAndFollowedThroughAReload) {
    const D keep = D().paint({4, 0}, 2).paint({1, 1}, 1).paint({2, 1}, 2);
    const auto project = keep.load();
    const CellRef first{0, 1, {4, 0}};
    EXPECT_THAT(Table::of(*project, TableKind::Cells, std::nullopt, std::array<std::string, 1>{"name = water"}).rows,
                ElementsAre(Item(first), Item(CellRef{0, 1, {2, 1}})));
    EXPECT_EQ(SearchIndex(*project).find("water", 5).at(0).item, Item(first));
    EXPECT_EQ(counterpart(*project, first, *D(keep).paint({4, 0}, 1).load()), Item(first));
    EXPECT_EQ(counterpart(*project, first, *D(keep).paint({4, 0}, 0).load()), std::nullopt);
}

TEST(LdtkReader, AFindingLeadsToItsLevelAndItsCell) {
    const auto project =
        D().addLevel("Yard", {200, 0}).paint({2, 1}, 70'000, 1).with("/levels/1/bgRelPath", R"("gone.png")").load();
    const std::vector<Finding> findings = checkProject(*project);
    ASSERT_EQ(findings.size(), 2);
    EXPECT_EQ(mapOf(*project, findings[0].first()), 1);
    EXPECT_EQ(itemAt(*project, findings[1].first().source, findings[1].first().place), Item(CellRef{1, 1, {2, 1}}));
}

TEST(LdtkReader, AnEntityBeforeVersion1HasItsTile) {
    const auto project =
        D().with("/jsonVersion", R"("0.9.3")")
            .place("", D::Guard, {24, 32}, R"("__tile": {"tilesetUid": 1, "srcRect": [2, 19, 16, 16]}, "mood": 3)")
            .load();
    const Entity& guard = project->maps[0].entities.at(0);
    EXPECT_EQ(guard.figure->art->piece.rect, D::rectOf(3));
    EXPECT_EQ(entityBounds(*project, guard), Rect::at({16, 16}, {16, 16}));
    EXPECT_THAT(guard.figure->extras, ElementsAre(Property{"mood", "3"}));
    EXPECT_THAT(checkProject(*project), IsEmpty());
}

TEST(LdtkChecks, NearMissesStayQuiet) {
    const auto limited = [](const char* scope) {
        return D()
            .merge("/defs/entities/0", fmt::format(R"("maxCount": 1, "limitScope": "{}")", scope))
            .addLevel("Yard", {200, 0})
            .place("a", D::Crate, {0, 0})
            .place("b", D::Crate, {0, 0}, "", 1);
    };
    const std::map<std::string, D> cases{
        {"one in each level", limited("PerLevel")},
        {"levels that meet at a corner", D().addLevel("Yard", {96, 32}).with("/levels/0/__neighbours", "[]")},
        {"neighbours by uid",
         D().addLevel("Yard", {96, 16}).with("/levels/0/__neighbours", R"([{"levelUid": 101, "dir": "e"}])")},
        {"an entity over the edge", D().place("a", D::Crate, {-8, 0})},
        {"an entity that may be outside",
         D().with("/defs/entities/0/allowOutOfBounds", "true").place("a", D::Crate, {-80, 0})},
        {"a size from before it was fixed",
         D().with("/defs/entities/0/resizableX", "false").place("a", D::Crate, {0, 0}, R"("width": 32)")},
        {"an auto tile outside", D().addTile(D::Shade, {-16, 0}, 0)},
        {"the editor's icons", D().merge("/defs/tilesets/0", R"("relPath": null, "embedAtlas": "LdtkIcons")")
                                   .place("a", D::Guard, {8, 16})
                                   .addTile(D::Decor, {0, 0}, 1)},
        {"a true table of contents",
         D().with("/defs/entities/0/exportToToc", "true")
             .place("a", D::Crate, {16, 0})
             .with("/toc", R"([{"instancesData": [{"iids": {"entityIid": "a"}, "worldX": 16}]}])")}};
    for (const auto& [name, project] : cases)
        for (const Finding& finding : checkProject(*project.load()))
            ADD_FAILURE() << name << ": " << finding.first().message;
    EXPECT_EQ(checkProject(*limited("PerWorld").load()).at(0).code, Code::EntityLimit);
}

TEST(LdtkChecks, ALayerIdThatAnotherLevelHasIsOnlyANote) {
    const auto project =
        D().addLevel("Yard", {200, 0}).with(D::pointerTo(D::Decor, 1) + "/iid", R"("Hall/Decor")").load();
    EXPECT_THAT(checkProject(*project), ElementsAre(testing::Field(&Finding::severity, Severity::Note)));
}

} // namespace

} // namespace tilescope::test
