#include "model/checks/check.hpp"
#include "model/collision/world.hpp"
#include "model/diff/change.hpp"
#include "model/inspect/extent.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/properties.hpp"
#include "model/json/json_locator.hpp"
#include "model/load/discovery.hpp"
#include "model/movement/landmarks.hpp"
#include "model/scene/view.hpp"
#include "tests/support/tiled_project.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

constexpr const char* someGids = "1,2,0,2147483650,0,4";

std::vector<std::string> codesIn(const TestProject& project) {
    std::vector<std::string> codes;
    for (const Finding& finding : checkProject(*project.load()))
        codes.emplace_back(infoOf(finding.code).name);
    return codes;
}

std::vector<std::string> changesBetween(const TestProject& before, const TestProject& after) {
    std::vector<std::string> lines;
    for (const Change& change : diffProjects(*before.load(), *after.load()))
        lines.push_back(describe(change));
    return lines;
}

/// The line on which the first finding is.
std::size_t lineOfFinding(const TestProject& files) {
    const auto project = files.load();
    const Source source = checkProject(*project).at(0).first().source;
    return locate(*project->tree, std::array{source}).at(source).line;
}

Rect boxOfObject(const TestProject& files) {
    const auto project = files.load();
    return boundsOf(Scene::of(*project, 0), EntityRef{0, 0});
}

TEST(TiledReader, TheFixtureAndTheSampleHaveNoFindings) {
    EXPECT_THAT(codesIn(TiledProject().withTypes().paint(someGids).withNeighbour({48, 0})), IsEmpty());
    EXPECT_THAT(checkProject(*loadProject(sampleFolder("tiled"))), IsEmpty());
}

TEST(TiledReader, EveryEncodingGivesTheSameCells) {
    const TiledProject plain = TiledProject().paint(someGids);
    ASSERT_EQ(plain.load()->maps.at(0).tileCount(), 4);
    for (const char* data :
         {R"(<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="2147483650"/><tile/><tile gid="4"/></data>)",
          "<data encoding=\"base64\">\r\n  AQAAAAIAAAAAAAAAAgAAgAAAAAAEAAAA\r\n</data>",
          R"(<data encoding="base64" compression="zlib">eJxjZGBgYGKAACDdAKJZgBgABQAAig==</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYoAAIN0AolmAGAAM0CbtGAAAAA==</data>)",
          R"(<data encoding="base64" compression="zstd">KLUv/SAYwQAAAQAAAAIAAAAAAAAAAgAAgAAAAAAEAAAA</data>)"})
        EXPECT_THAT(changesBetween(plain, TiledProject().edit(TiledProject::noCells, data)), IsEmpty()) << data;
}

TEST(TiledReader, BadCellsAreOneFinding) {
    for (
        const char* data :
        {R"(<data encoding="csv">0,0,0,0,0</data>)", R"(<data encoding="csv">0,0,0,0,0,0,0</data>)",
         R"(<data encoding="csv">0,0,x,0,0,0</data>)", R"(<data encoding="base64">?</data>)",
         R"(<data encoding="base64" compression="zstd">AAAA</data>)",
         R"(<data encoding="base64" compression="lzma">AAAA</data>)",
         R"(<data encoding="base64" compression="zlib">eNrtwTEBAAAAwqD1T+1lC6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAbnEAAAQ==</data>)"})
        EXPECT_THAT(codesIn(TiledProject().edit(TiledProject::noCells, data)), ElementsAre("layer-data-invalid"))
            << data;
}

TEST(TiledReader, XmlWithEntitiesOrPastALimitIsRefused) {
    EXPECT_THAT(codesIn(TiledProject().edit("<map", R"(<!DOCTYPE map [<!ENTITY a "b">]><map)")),
                ElementsAre("xml-invalid"));
    EXPECT_THAT(codesIn(TiledProject().edit("<map", R"(<!DOCTYPE map SYSTEM "map.dtd"><map)")), IsEmpty());
    EXPECT_THAT(codesIn(TiledProject().edit(R"(width="3" height="2")", R"(width="900000" height="900000")")),
                ElementsAre("limit-exceeded"));
    TiledProject deep;
    for (int depth = 0; depth < 200; ++depth)
        deep.edit("</map>", "<group></map>");
    EXPECT_THAT(codesIn(deep), ElementsAre("limit-exceeded"));
}

TEST(TiledReader, AFindingHasItsLineInXml) {
    EXPECT_EQ(lineOfFinding(TiledProject().paint("0,0,0,\n0,99,0")), 5);
    EXPECT_EQ(lineOfFinding(TiledProject().place("\n\n<object id=\"60\"/>")), 8);
    EXPECT_EQ(lineOfFinding(TiledProject().edit("</layer>", "</lair>")), 4);
}

TEST(TiledReader, FilesAsPeopleSaveThemGiveTheSameMap) {
    const TiledProject clean = TiledProject().paint(someGids);
    TiledProject untidy = clean;
    untidy.edit("<?xml", "\xEF\xBB\xBF<?xml")
        .edit("1,2,0,", "\r\n1,2,0,\r\n")
        .edit("../tiles/stone", "..\\Tiles\\stone");
    untidy.put("package.json", R"({"name": "game", "layers": 3})").put("ui/App.tsx", "export const App = () => <a/>;");
    EXPECT_THAT(changesBetween(clean, untidy), IsEmpty());
    EXPECT_THAT(codesIn(untidy), testing::UnorderedElementsAre("path-case", "path-backslash"));
}

TEST(TiledReader, AnInfiniteMapEndsAtItsTilesRatherThanItsChunks) {
    std::string cells = "1";
    for (int cell = 1; cell < 32; ++cell)
        cells.insert(0, "0,");
    const auto project = TiledProject()
                             .edit("<map", R"(<map infinite="1")")
                             .paint(fmt::format(R"(<chunk x="-32" y="-1" width="32" height="1">{}</chunk>)", cells))
                             .load();
    EXPECT_TRUE(project->maps.at(0).layers.at(0).kindAt({-1, -1}));
    EXPECT_EQ(project->maps[0].frame, Rect::at({-256, -256}, {256, 256}));
}

TEST(TiledReader, EachOrientationHasItsFrameAndItsCells) {
    struct Case {
        const char* head;
        Vec2 size, lastCell;
    };
    for (const auto& [head, size, lastCell] :
         std::to_array<Case>({{R"("isometric")", {40, 40}, {16, 24}},
                              {R"("staggered")", {56, 24}, {40, 8}},
                              {R"("staggered" staggeraxis="x" staggerindex="even")", {32, 40}, {16, 24}},
                              {R"("hexagonal" hexsidelength="8")", {56, 28}, {40, 12}}})) {
        const auto project = TiledProject().edit(R"("orthogonal")", head).paint("0,0,0,0,0,3").load();
        const Scene scene = Scene::of(*project, 0);
        EXPECT_EQ(scene.map().frame, Rect::at({0, 0}, size)) << head;
        const std::vector<Item> hits = pick(scene, lastCell + 8.0);
        ASSERT_EQ(hits.size(), 1) << head;
        EXPECT_EQ(std::get<TileRef>(hits[0]).spot.cell, Cell(2, 1)) << head;
        EXPECT_EQ(std::get<TileRef>(hits[0]).spot.corner, lastCell) << head;
    }
}

TEST(TiledReader, GroupsHandTheirSettingsDown) {
    const auto project = TiledProject()
                             .addLayers(R"(
        <group id="3" name="Outer" offsetx="4" opacity="0.5" parallaxx="0.5" visible="0">
         <group id="4" name="Inner" offsetx="1" tintcolor="#ff0000">
          <objectgroup id="5" name="Deep" offsety="2" opacity="0.5" parallaxx="0.5"/>
         </group>
        </group>)")
                             .load();
    const Layer& layer = project->maps.at(0).layers.at(2);
    EXPECT_EQ(project->maps[0].pathOf(layer.group), "Outer/Inner");
    EXPECT_EQ(layer.offset, Vec2(5, 2));
    EXPECT_EQ(layer.parallax, Vec2(0.25, 1));
    EXPECT_EQ(layer.opacity, 0.25F);
    EXPECT_EQ(layer.tint.hex(), "#ff0000ff");
    EXPECT_FALSE(layer.visible);
    EXPECT_THAT(resolveView(*project, {.layers = {{"Outer"}}}).layers, ElementsAre(false, false, true));
}

TEST(TiledReader, ATilesShapesFollowItsFlips) {
    const auto shapeOf = [](std::uint32_t flags) {
        const auto project = TiledProject().paint(fmt::format("{},0,0,0,0,0", flags << 29 | 2)).load();
        return CollisionWorld(Scene::of(*project, 0)).meeting(Rect::at({0, 0}, {16, 16})).at(0).points();
    };
    using testing::UnorderedElementsAre;
    EXPECT_THAT(shapeOf(0), UnorderedElementsAre(Vec2(16, 4), Vec2(16, 16), Vec2(0, 16)));
    EXPECT_THAT(shapeOf(4), UnorderedElementsAre(Vec2(0, 4), Vec2(0, 16), Vec2(16, 16)));
    EXPECT_THAT(shapeOf(2), UnorderedElementsAre(Vec2(16, 12), Vec2(16, 0), Vec2(0, 0)));
    EXPECT_THAT(shapeOf(5), UnorderedElementsAre(Vec2(12, 16), Vec2(0, 16), Vec2(0, 0)));
}

TEST(TiledReader, ObjectsArePlacedByShapeAlignmentAndRotation) {
    constexpr const char* tile = R"(<object id="1" gid="3" x="40" y="30" width="32" height="8"/>)";
    EXPECT_EQ(boxOfObject(TiledProject().place(tile)), Rect::at({40, 22}, {32, 8}));
    EXPECT_EQ(boxOfObject(TiledProject().place(tile).edit(TiledProject::tileset, "margin",
                                                          R"(objectalignment="center" margin)")),
              Rect::at({24, 26}, {32, 8}));
    EXPECT_EQ(boxOfObject(TiledProject().place(R"(<object id="1" x="10" y="20" width="8" height="4" rotation="90"/>)")),
              Rect::at({6, 20}, {4, 8}));
    EXPECT_EQ(
        boxOfObject(TiledProject().place(R"(<object id="1" x="10" y="20"><polyline points="0,0 -4,6"/></object>)")),
        Rect::at({6, 20}, {4, 6}));
    EXPECT_EQ(
        boxOfObject(TiledProject().edit("orthogonal", "isometric").place(R"(<object id="1" width="16" height="16"/>)")),
        Rect::at({8, 0}, {16, 16}));
}

TEST(TiledReader, APropertyComesFromTheStrongestOfFourPlaces) {
    TiledProject files = TiledProject().withTypes().place(R"(<object id="1" template="ramp.tx" x="0" y="16"><properties>
        <property name="wet" type="bool" value="true"/>
        <property name="open" type="int" propertytype="Sides" value="5"/>
        <property name="reach" type="class" propertytype="Span"><properties>
         <property name="to" type="int" value="4"/></properties></property></properties></object>)");
    files.put("maps/ramp.tx", R"(<template><tileset firstgid="11" source="../tiles/stone.tsx"/>
        <object gid="12" width="16" height="16"><properties><property name="tag" value="template"/></properties></object></template>)");
    const auto project = files.load();
    std::vector<std::string> lines;
    for (const ResolvedProperty& property : propertiesOf(*project, EntityRef{0, 0}))
        lines.push_back(fmt::format("{} = {} from {} in {}", property.name, textOf(property.value),
                                    nameOf(*project, property.origin), property.typing->source.file));
    EXPECT_THAT(lines, testing::UnorderedElementsAre(
                           "noise = 0.5 from class in game.tiled-project", "grip = 2 from tile in tiles/stone.tsx",
                           "tag = template from template in maps/ramp.tx", "wet = true from object in maps/yard.tmx",
                           R"(open = ["Up","Left"] from object in maps/yard.tmx)",
                           R"(reach = {"from":1,"to":4} from object in maps/yard.tmx)"));
}

TEST(TiledReader, ATargetGoesByItsNameItsClassOrItsShape) {
    const auto project =
        TiledProject().place(R"(<object id="1" name="Well"/><object id="2" gid="2"/><object id="3" gid="3"/>)").load();
    EXPECT_THAT(landmarksOf(*project, 0, {}),
                ElementsAre(testing::Field(&Landmark::name, "Well"), testing::Field(&Landmark::name, "Ramp"),
                            testing::Field(&Landmark::name, "tile")));
}

TEST(TiledReader, AMissingTypeIsQuietWithoutAProject) {
    TiledProject project = TiledProject().place(
        R"(<object id="1"><properties><property name="a" propertytype="Gone" value="b"/></properties></object>)");
    EXPECT_THAT(codesIn(project), IsEmpty());
    EXPECT_THAT(codesIn(project.withTypes()), ElementsAre("type-missing"));
}

TEST(TiledReader, AShapeOfSizeZeroIsAMarkerOnlyIfItSaysOfWhat) {
    const auto with = [](const char* object) {
        return TiledProject().edit(TiledProject::tileset, R"(id="1" width="16" height="16")", object);
    };
    EXPECT_THAT(codesIn(with(R"(x="3" y="3")")), ElementsAre("polygon-degenerate"));
    EXPECT_THAT(codesIn(with(R"(x="3" y="3" name="flame")")), IsEmpty());
}

TEST(TiledReader, TheEntryOfATileThatIsGoneIsQuiet) {
    EXPECT_THAT(codesIn(TiledProject()
                            .edit(TiledProject::tileset, R"(id="5")", R"(id="50")")
                            .edit(TiledProject::tileset, R"(tileid="3")", R"(tileid="51")")),
                IsEmpty());
}

TEST(TiledReader, WhatGamesDoOnPurposeIsQuiet) {
    EXPECT_THAT(codesIn(TiledProject().place(R"(<object id="1" x="4" y="4"/><object id="2" width="9"/>)")), IsEmpty());
    EXPECT_THAT(codesIn(TiledProject().paint("6,0,0,0,0,0").edit(TiledProject::tileset, R"("60")", R"("0")")),
                IsEmpty());
    EXPECT_THAT(codesIn(TiledProject().addLayers(R"(<imagelayer id="3" name="Blank"/>)")), IsEmpty());
    EXPECT_THAT(codesIn(TiledProject()
                            .edit(TiledProject::tileset, R"("54")", R"("60")")
                            .put(TiledProject::image, pattern({60, 37}))),
                IsEmpty());
}

TEST(TiledDiff, AnotherSyntaxWithNewIdsAndFirstGidsIsTheSameMap) {
    TiledProject old = TiledProject().paint(someGids).place(R"(<object name="Well" x="1.33333" y="2" gid="3"/>)");
    old.edit(R"(<layer id="1")", "<layer").edit(R"(<objectgroup id="2")", "<objectgroup");
    old.put("other/yard.tmx", TiledProject().files.at(TiledProject::map));
    TestProject now = old;
    now.erase(TiledProject::map).put("maps/yard.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 3,
        "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 11, "source": "../tiles/stone.tsx"}],
        "layers": [{"id": 7, "type": "tilelayer", "name": "Floor", "width": 3, "height": 2, "data": [11, 12, 0, 2147483660, 0, 14]},
                   {"id": 8, "type": "objectgroup", "name": "Things", "objects": [
                       {"id": 1, "name": "Well", "x": 1.33333333333333, "y": 2, "gid": 13, "width": 16, "height": 16}]}]})");
    EXPECT_THAT(changesBetween(old, now), IsEmpty());
}

TEST(TiledDiff, AShapeIsTheSameWithMoreDigits) {
    const auto with = [](const char* x) { return TiledProject().edit(TiledProject::tileset, R"(y="4")", x); };
    EXPECT_THAT(changesBetween(with(R"(y="3.63636")"), with(R"(y="3.63636363636364")")), IsEmpty());
    EXPECT_THAT(changesBetween(with(R"(y="3.63636")"), with(R"(y="3.7")")), Not(IsEmpty()));
}

TEST(TiledDiff, SeesFlipsLayersTemplatesAndPlacesInTheWorld) {
    constexpr const char* well = R"(<object id="1" name="Well" gid="3"/>)";
    const TiledProject before =
        TiledProject().place(well).addLayers(R"(<objectgroup id="3" name="More"></objectgroup>)");
    EXPECT_THAT(changesBetween(before, TiledProject(before).edit(R"(gid="3")", R"(gid="2147483651")")),
                ElementsAre(hasAll("Well", "(tile)")));
    EXPECT_THAT(changesBetween(
                    before, TiledProject(before).edit(well, "").edit(R"("More">)", std::string(R"("More">)") + well)),
                ElementsAre(hasAll("Well", "Things → More")));
    EXPECT_THAT(changesBetween(before, TiledProject(before).edit("Things", "Stuff")),
                ElementsAre(HasSubstr("renamed")));
    EXPECT_THAT(changesBetween(TiledProject().withNeighbour({48, 0}), TiledProject().withNeighbour({48, 16})),
                ElementsAre(hasAll("lane", "moved")));

    const auto copyOf = [](int width) {
        return TiledProject()
            .place(R"(<object id="1" template="a.tx"/>)")
            .put("maps/a.tx", fmt::format(R"(<template><object width="{}" height="4"/></template>)", width));
    };
    EXPECT_THAT(changesBetween(copyOf(4), copyOf(6)), ElementsAre(HasSubstr("(size)")));
}

TEST(TiledWorlds, APatternPlacesMapsByTheirNames) {
    TiledProject files;
    files.put("maps/at_-1_2.tmx", files.files.at(TiledProject::map));
    files.put(TiledProject::world, R"json({"patterns": [
        {"regexp": "at_(-?\\d+)_(-?\\d+)", "multiplierX": 48, "multiplierY": 32, "offsetX": 5}]})json");
    const auto project = files.load();
    EXPECT_EQ(project->maps.at(0).inWorld.value().at, Vec2(-43, 64));
    EXPECT_FALSE(project->maps.at(1).inWorld);
    EXPECT_THAT(codesIn(files.edit(TiledProject::world, "at_(", "at_((")), ElementsAre("field-invalid"));
}

TEST(TiledWorlds, MapsMayTouchButNotOverlap) {
    EXPECT_THAT(codesIn(TiledProject().withNeighbour({48, 32})), IsEmpty());
    EXPECT_THAT(codesIn(TiledProject().withNeighbour({47, 31})), ElementsAre("map-overlap"));
}

TEST(TiledFolders, MapsThatShareAStemGoByTheirPaths) {
    TiledProject files = TiledProject().withNeighbour({48, 0});
    const auto project = files.put("old/yard.tmx", files.files.at(TiledProject::map)).load();
    EXPECT_THAT(project->maps,
                ElementsAre(testing::Field(&Map::name, "lane"), testing::Field(&Map::name, "maps/yard.tmx"),
                            testing::Field(&Map::name, "old/yard.tmx")));
}

TEST(TiledFolders, OnlyTheMapsOfAViewAreRead) {
    const TemporaryFolder folder;
    TiledProject files = TiledProject().withNeighbour({48, 0});
    const auto path = files.put("maps/zoo.tmx", "<map").writeFolder(folder / "game");
    const auto deferredFor = [&](const View& view) {
        Progress progress;
        const auto project = loadProject(path, progress, mapsShownBy(view));
        std::vector<std::string> names;
        for (const Map& map : project->maps)
            if (map.deferred)
                names.push_back(map.name);
        return names;
    };
    EXPECT_THAT(deferredFor({.map = "yard"}), ElementsAre("lane", "zoo"));
    EXPECT_THAT(deferredFor({.map = "yard", .presentation = {.world = true}}), ElementsAre("zoo"));
    EXPECT_TRUE(loadProject(path)->isWhole());
}

TEST(TiledFolders, OnlyItsFilesAreLoose) {
    EXPECT_TRUE(isLooseFile(sampleFolder("tiled") / "maps/summit.tmj"));
    EXPECT_FALSE(isLooseFile(sampleFolder("tiled")));
    EXPECT_FALSE(isLooseFile(sampleFolder("tilemap") / "data/maps/tide_isle.json"));
}

TEST(TiledFolders, AMapFindsItsProjectAboveIt) {
    const TemporaryFolder folder;
    const auto project =
        loadProject(TiledProject().withTypes().withNeighbour({48, 0}).writeFolder(folder / "game") / TiledProject::map);
    EXPECT_EQ(project->maps.at(project->startMap).source.file, TiledProject::map);
    EXPECT_EQ(project->types.size(), 3);
}

} // namespace

} // namespace tilescope::test
