#include "model/files/output_file.hpp"
#include "model/project/image_decoding.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/app/commands.hpp"
#include "tests/support/drawn_game.hpp"
#include "tests/support/ldtk_project.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/tiled_project.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope::test {
namespace {

using testing::AllOf;

TEST_F(Commands, InfoAndPickPrintJson) {
    ASSERT_EQ(run({"info", "@"}), Exit::Fine);
    EXPECT_EQ(printed("/maps/0/bounds"), "[0,0,48,40]");
    ASSERT_EQ(run({"pick", "--at=1,1", "--as", "Spirit", "@"}), Exit::Fine);
    EXPECT_EQ(printed("/hits/0/id"), R"("4294967296")");
    EXPECT_EQ(printed("/hits/1/blocks"), "false");
    EXPECT_EQ(err, "");
}

TEST_F(Commands, AFlawedProjectStillOpensAndSaysSo) {
    lost.erase(L::gem);
    EXPECT_EQ(run({"render", "@", "-o", "@a.png"}), Exit::Fine);
    EXPECT_THAT(err, HasSubstr("1 error"));
}

TEST_F(Commands, ABrokenMapIsToldFromNone) {
    lost.put(L::map, "{");
    EXPECT_EQ(run({"render", "@", "-o", "@a.png"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("`tilescope check`"));
    lost.erase(L::map).set(L::manifest, "/resources/maps", "[]");
    EXPECT_EQ(run({"render", "@", "-o", "@a.png"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("holds no map; --clip"));
}

TEST_F(Commands, ABrokenMapIsNotReplacedByTheOneBesideIt) {
    TiledProject().put("maps/zoo.tmx", "<map").writeFolder(folder / "game");
    EXPECT_EQ(run({"render", "@game/maps/zoo.tmx", "-o", "@a.png"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("the map cannot be read"));
    EXPECT_EQ(run({"render", "@game/maps/yard.tmx", "-o", "@a.png"}), Exit::Fine);
    EXPECT_EQ(run({"render", "@game/maps/yard.tmx", "-o", "@a.png", "--world"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("is in no world"));
}

TEST_F(Commands, LdtkCellsArePickedCountedComparedAndReported) {
    D().writeZip(folder / "old.zip");
    D().paint({1, 0}, 2).addTile(D::Shade, {16, 16}, 0).place("a", D::Crate, {16, 0}).writeZip(folder / "new.zip");
    ASSERT_EQ(run({"pick", "--at=20,4", "@new.zip"}), Exit::Fine);
    EXPECT_EQ(printed("/hits/0/tags"), R"(["prop"])");
    EXPECT_THAT(printed("/hits/1"), hasAll(R"("kind":"cell")", R"("cell":[1,0])", R"("value":2)", R"("name":"water")"));
    ASSERT_EQ(run({"info", "@new.zip"}), Exit::Fine);
    EXPECT_EQ(printed("/maps/0/layers/1/values"), R"([{"value":2,"name":"water","cells":1}])");
    ASSERT_EQ(run({"diff", "@old.zip", "@new.zip", "--format", "json"}), Exit::Found);
    EXPECT_EQ(printed("/changes/0/folded/0/cell"), "[1,1]");
    ASSERT_EQ(run({"report", "@new.zip", "-o", "@page.html"}), Exit::Fine);
    EXPECT_THAT(readFile(folder / "page.html"), HasSubstr("2 water (1 cell)"));
}

TEST_F(Commands, ATiledTileHasItsGidAndItsClass) {
    TiledProject().paint("2147483650,0,0,0,0,0").writeZip(folder / "game.zip");
    ASSERT_EQ(run({"pick", "--at=15,1", "@game.zip"}), Exit::Fine);
    EXPECT_EQ(printed("/hits/0/gid"), "2");
    EXPECT_EQ(printed("/hits/0/tile"), "1");
    EXPECT_EQ(printed("/hits/0/class"), R"("Ramp")");
    ASSERT_EQ(run({"info", "@game.zip"}), Exit::Fine);
    EXPECT_EQ(printed("/maps/0/layers/0/group"), R"("")");
    ASSERT_EQ(run({"tile-id", "2147483650", "--format", "tiled"}), Exit::Fine);
    EXPECT_EQ(printed("/flipX"), "true");
}

TEST_F(Commands, WrongUsageIsOneLineThatNamesTheCause) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"render", "@"}, "--output"},
        {{"render", "@", "-o", "@a.png", "--region=0,0,0,5"}, "--region"},
        {{"render", "@", "-o", "@a.png", "--scale", "nan"}, "--scale"},
        {{"render", "@", "-o", "@a.png", "--scale", "1e6"}, "past the limit"},
        {{"render", "@", "-o", "@a.png", "--overlay", "mesh"}, "\"colliders\""},
        {{"render", "@", "-o", "@a.png", "--clip", "x\ny"}, "Gem/shine"},
        {{"render", "@", "-o", "@a.png", "--like", "@"}, "holds no view"},
        {{"render", "@", "-o", "@"}, "one of the inputs"},
        {{"render", "@", "-o", "@spin.webp"}, "PNG"},
        {{"render", "@", "-o", "@a.gif", "--duration", "1e10"}, "--duration"},
        {{"reach", "@"}, "no character"},
        {{"reach", "@", "--set", "gravty=1"}, "gravity"},
        {{"reach", "@", "--within", "nan"}, "--within"},
        {{"reach", "@", "--budget", "0"}, "1 or more"},
        {{"reach", "@", "--budget", "1,5"}, "--budget"},
        {{"render", "@", "-o", "@a.gif", "--fps", "NaN"}, "--fps"},
        {{"render", "@", "-o", "@a.gif", "--duration", "nan"}, "--duration"},
        {{"--ui-scale", "nan"}, "--ui-scale"},
        {{"info", "@", "-o", "@"}, "one of the inputs"},
        {{"report", "@", "-o", "@none/a.html"}, "No such file"},
        {{"check", "@", "--ignore", "tile"}, "tile-gid"},
        {{"check", "@", "--baseline", "@"}, "--baseline"},
        {{"tile-id", "4378603846990036993"}, "48"},
        {{"chek"}, "neither a command"}};
    for (const auto& [arguments, cause] : cases) {
        EXPECT_EQ(run(arguments), Exit::Failed) << cause;
        EXPECT_THAT(err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
    }
}

TEST_F(Commands, CheckPrintsAsACompilerDoes) {
    lost.put(L::gem, "{\"id\": 2, \"name\": \"Gem\",\n  \"type\": 5}");
    EXPECT_EQ(run({"check", "@"}), Exit::Found);
    EXPECT_THAT(out, testing::StartsWith(
                         "entities/Gem.lostentity:2:11: error: \"type\" is 5; it must be a string [field-invalid]\n"));
    EXPECT_THAT(out, AllOf(HasSubstr("1 error, 0 warnings"), Not(HasSubstr("\x1b"))));
    run({"check", "@", "--format", "sarif"});
    EXPECT_EQ(printed("/runs/0/results/0/locations/0/physicalLocation/region/startLine"), "2");
    EXPECT_EQ(printed("/runs/0/tool/driver/rules/" + printed("/runs/0/results/0/ruleIndex") + "/id"),
              R"("field-invalid")");
}

TEST_F(Commands, ABaselineSurvivesEditsAndHidesNoNewOccurrence) {
    constexpr const char* bad = R"("properties": {"bolts": "many"}, "rotation": "left")";
    lost.place(9, L::gateId, {0, 0}, bad);
    run({"check", "@", "--format", "json"});
    writeFile(folder / "known.json", out);
    lost.remove(L::map, "/entities/0").set(L::map, "/entities/0/x", "77");
    EXPECT_EQ(run({"check", "@", "--baseline", "@known.json"}), Exit::Fine) << out;
    lost.place(10, L::gateId, {0, 0}, bad).remove(L::map, "/entities/0"); // as many as before, but another
    EXPECT_EQ(run({"check", "@", "--baseline", "@known.json"}), Exit::Found);
    EXPECT_THAT(out, AllOf(HasSubstr("Gate 10"), HasSubstr("2 errors")));
}

TEST_F(Commands, AVersion1BaselineKeepsMatching) {
    lost.paint({3, 3}, {0, 0, 9}).place(9, L::gateId, {0, 0}, R"("rotation": "left")");
    writeFile(folder / "known.json", R"({"version": 1, "findings": [
        {"fingerprint": "0c9ca7aea4975809", "count": 1, "identities": "e2bea9ce"},
        {"fingerprint": "1c5010c088ccd820", "count": 1, "identities": "f1047edd"}]})");
    EXPECT_EQ(run({"check", "@", "--format", "json", "--baseline", "@known.json"}), Exit::Fine) << out;
}

TEST_F(Commands, SarifPathsResolveAndItsTextIsPlain) {
    lost.set(L::tileset, "/imagePath", R"("{0}[a].png")").writeFolder(folder / "my game");
    const std::string location = "/runs/0/results/0/locations/0/physicalLocation/artifactLocation";
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder / "");
    run({"check", "my game", "--format", "sarif"});
    std::filesystem::current_path(before);
    EXPECT_EQ(printed(location + "/uri"), inQuotes(std::string("my%20game/") + L::tileset));
    EXPECT_THAT(printed("/runs/0/results/0/message/text"), HasSubstr(R"({{0}}\\[a\\])"));
    run({"check", "@", "--format", "sarif"});
    EXPECT_EQ(printed(location + "/uriBaseId"), R"("PROJECTROOT")");
    EXPECT_NE(printed("/runs/0/originalUriBaseIds/PROJECTROOT"), "null");
    EXPECT_THAT(printed("/runs/0/results/0/partialFingerprints/primaryLocationLineHash"), testing::EndsWith(R"(:1")"));
}

TEST_F(Commands, AZipThatCannotBeReadSaysWhy) {
    TestProject{{{"pointer.zip", "version https://git-lfs.github.com/spec/v1\n"}}}.writeFolder(folder / "lfs");
    EXPECT_EQ(run({"check", "@lfs/pointer.zip"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("Git LFS"));
    TestProject{{{"inner.zip", readFile(folder / "level.zip")}}}.writeZip(folder / "outer.zip");
    EXPECT_EQ(run({"check", "@outer.zip"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("inner.zip"));
}

TEST_F(Commands, ControlCharactersReachNoTerminal) {
    lost.set(L::tileset, "/imagePath", R"("\u001b[2J\u202egnp.png")");
    run({"check", "@"});
    EXPECT_THAT(out, AllOf(HasSubstr("gnp.png"), Not(HasSubstr("\x1b")),
                           Not(HasSubstr("\xE2\x80"
                                         "\xAE"))));
}

TEST_F(Commands, AWalkFailsOnceItEndsElsewhere) {
    writeFile(
        folder / "drop.json",
        serialize(Walk{.size = Vec2{4, 4}, .start = Vec2{8, -9}, .inputs = {{{}, 50}}, .expect = {{{8, 0}, 0.1}}}));
    EXPECT_EQ(run({"walk", "@", "@drop.json", "-o", "@drop.gif"}), Exit::Fine) << err;
    EXPECT_EQ(printed("/standIn") + printed("/events/0/kind"), R"(true"land")");
    EXPECT_TRUE(readFile(folder / "drop.gif").starts_with("GIF89a"));
    lost.paint({0, 0}, {48, 0, 1}).paint({5, 0}, {0, 0, 1});
    EXPECT_EQ(run({"walk", "@", "@drop.json"}), Exit::Found);
    EXPECT_THAT(err, hasAll("over nothing", "from the expected 8,0"));
    EXPECT_EQ(run({"walk", "@", "@drop.json", "--update"}), Exit::Fine);
    EXPECT_EQ(run({"walk", "@", "@drop.json"}), Exit::Fine);
    EXPECT_EQ(readWalk(folder / "drop.json").expect.value().within, 0.1);
}

TEST_F(Commands, ReachSaysWhatItTookAndWhyItMissed) {
    const Rows rows{"############", "#   ####   #", "#   ####   #", "# S$  ## G #", "############"};
    T level = levelOf(rows);
    addArea(addArea(addArea(level, rows, 'S', "Start"), rows, 'G', "Exit"), rows, '$', "Coin")
        .writeZip(folder / "a.zip");
    ASSERT_EQ(run({"reach", "@a.zip", "--format", "json", "--budget", "500,000"}), Exit::Fine) << err;
    EXPECT_EQ(printed("/character") + printed("/start") + printed("/goal") + printed("/missedGoal"),
              R"("scout"[40,64]["start"]["Exit"])");
    EXPECT_EQ(printed("/targets/1/cause/kind") + printed("/targets/1/nearestWalk/version"), R"("enclosed"1)");
    EXPECT_EQ(run({"reach", "@a.zip", "--to", "exit", "--goal", "coin"}), Exit::Found);
    EXPECT_THAT(out, hasAll(R"(from "Start" at 40,64)", R"(The goal is "Coin")"));
}

TEST_F(Commands, AGuessedStartDecidesNoExitStatus) {
    levelOf({"#      #", "#      #", "#      #", "########"}).writeZip(folder / "a.zip");
    EXPECT_EQ(run({"reach", "@a.zip"}), Exit::Fine) << err;
    EXPECT_THAT(out, HasSubstr("is a guess"));
    EXPECT_EQ(run({"reach", "@a.zip", "--fail-on", "trap"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("--from"));
}

TEST_F(Commands, WhatIsPrintedCanGoToAFileWithNoShell) {
    lost.erase(L::gem);
    for (std::vector<std::string> line : std::vector<std::vector<std::string>>{
             {"info", "@"}, {"pick", "@", "--at=1,1"}, {"list", "@", "tiles"}, {"check", "@", "--format", "json"}}) {
        const Exit status = run(line);
        const std::string expected = out;
        line.insert(line.end(), {"-o", "@kept"});
        EXPECT_EQ(run(line, true), status);
        EXPECT_EQ(out, "");
        EXPECT_EQ(readFile(folder / "kept"), expected) << line[0];
    }
    EXPECT_EQ(run({"check", "@", "--baseline", "@kept"}), Exit::Fine);
    EXPECT_EQ(run({"check", "@", "--baseline", "@kept", "-o", "@kept"}), Exit::Failed);
    run({"list", "@", "tiles", "--format", "csv"});
    const std::string csv = out;
    run({"list", "@", "tiles", "--format", "csv", "-o", "@tiles.csv"});
    EXPECT_EQ(readFile(folder / "tiles.csv"), "\xEF\xBB\xBF" + csv);
}

TEST_F(Commands, ReachAndTheReportTellWhatWasNotFound) {
    writeFile(folder / "box.json", serialize(Walk{.size = Vec2{4, 4}, .start = Vec2{8, -9}}));
    EXPECT_EQ(run({"reach", "@", "@box.json", "--to", "Gate", "--to=8,-500", "-o", "@a.png"}), Exit::Found) << err;
    EXPECT_THAT(out, hasAll("reached in", "8,-500: no way found", "stands in"));
    run({"reach", "@", "@box.json", "--to=8,-500", "--budget", "100", "--format", "json"});
    EXPECT_EQ(printed("/partial") + printed("/targets/0/reached"), "truenull");
    ASSERT_EQ(run({"report", "@", "--walk", "@box.json", "-o", "@a.html"}), Exit::Fine) << err;
    EXPECT_THAT(readFile(folder / "a.html"), hasAll("1 of 1 target reached", "the left end of the ground"));
}

TEST_F(Commands, ARecordingKeepsItsTimingItsViewAndItsMarks) {
    ASSERT_EQ(run({"render", "@", "--clip", "Gem/shine", "-o", "@gem.apng"}), Exit::Fine) << err;
    using namespace std::string_literals;
    EXPECT_THAT(readFile(folder / "gem.apng"),
                hasAll("acTL\0\0\0\2"s, "\x03\xe8\x27\x10"s, "\x07\xd0\x27\x10"s)); // 100 and 200 ms
    ASSERT_EQ(run({"render", "@", "--duration", "80", "--note=1,2,Ж, " + std::string(300, 'x'), "--ruler=0,0,9,9",
                   "--probe=8,4", "-o", "@map.gif"}),
              Exit::Fine)
        << err;
    const Markup marks = readStoredView(folder / "map.gif").markup;
    EXPECT_EQ(marks, (Markup{{{{1, 2}, "Ж, " + std::string(300, 'x')}}, {{{0, 0}, {9, 9}}}, {}, Vec2{8, 4}}));
    run({"render", "@", "--like", "@map.gif", "-o", "@marked.png"});
    EXPECT_EQ(run({"render", "@", "-o", "@plain.png", "--expect", "@marked.png"}), Exit::Found);
}

TEST_F(Commands, ListComparesByTypeAndWritesNoFormula) {
    lost.place(9, L::gateId, {0, 0}, R"("properties": {"bolts": "10", "sign": "=1, \"x\""})");
    ASSERT_EQ(run({"list", "@", "entities", "--where", "bolts > 9", "--where", "paint = #f80", "--format", "csv"}),
              Exit::Fine)
        << err;
    EXPECT_THAT(out, AllOf(hasAll(",sign,mass,bolts,", R"("'=1, ""x""",1.5,10,)"), Not(HasSubstr("Cave,8,"))));
    run({"list", "@", "entities", "--where", "bolts = 1"});
    EXPECT_EQ(out, "0 rows\n");
    run({"list", "@", "tiles", "--format", "json"});
    EXPECT_EQ(printed("/rows/0/map") + printed("/rows/0/cell"), R"("Cave"[0,0])");
    EXPECT_EQ(run({"list", "@", "entities", "--where", "blots = 1"}), Exit::Failed);
    EXPECT_THAT(err, HasSubstr("bolts"));
}

TEST_F(Commands, ManyMapsAreCheckedComparedAndIndexedOneByOne) {
    lost.put("maps/Den.lostmap", lost.files.at(L::map))
        .set("maps/Den.lostmap", "/name", R"("Den")")
        .set("maps/Den.lostmap", "/id", "2")
        .set(L::manifest, "/resources/maps/-", R"("maps/Den.lostmap")");
    ASSERT_EQ(run({"render", "@", "--all-maps", "-o", "@golden"}), Exit::Fine) << err;
    EXPECT_EQ(run({"render", "@", "--all-maps", "-o", "@now", "--expect", "@golden"}), Exit::Fine) << err;
    lost.set("maps/Den.lostmap", "/entities/0/layerId", "77");
    EXPECT_EQ(run({"render", "@", "--all-maps", "-o", "@now", "--expect", "@golden"}), Exit::Found);
    EXPECT_THAT(err, AllOf(HasSubstr("Den.png differs"), Not(HasSubstr("Cave.png"))));
    EXPECT_EQ(run({"check", "@", "--map", "Cave"}), Exit::Fine) << out;
    EXPECT_EQ(run({"check", "@", "--map", "Den"}), Exit::Found);
    run({"report", "@", "-o", "@a.html"});
    EXPECT_THAT(readFile(folder / "a.html"),
                hasAll(R"(href="#map-1">Den)", "<details", R"(id="show-entity-layer-missing")", "maps/Den.lostmap:"));
}

TEST_F(Commands, TheManualListsEveryCodeAsExplainDoes) {
    run({"check", "--explain", "all"});
    EXPECT_NE(readFile(sourceFolder() / "docs/findings.md").find(out), std::string::npos)
        << "paste the output of `check --explain all` into it";
}

TEST_F(Commands, AScreenshotCanBeTakenAgainToTheByte) {
    run({"render", "@", "-o", "@a.png", "--scale", "2.5", "--overlay", "grid", "--time", "120", "--caption",
         "--background", "#123456", "--layer", "Ground"});
    ASSERT_EQ(run({"render", "@", "-o", "@b.png", "--like", "@a.png"}), Exit::Fine) << err;
    EXPECT_EQ(readFile(folder / "a.png"), readFile(folder / "b.png"));
    run({"render", "@", "-o", "@b.png", "--like", "@a.png", "--overlay", "none"});
    EXPECT_NE(readFile(folder / "a.png"), readFile(folder / "b.png"));
}

TEST_F(Commands, AGoldenMismatchSaysWhereAndDrawsIt) {
    run({"render", "@", "-o", "@golden.png"});
    Image image = pattern({64, 32});
    image.at(3, 4)[1] ^= 4;
    lost.put(L::image, image);
    EXPECT_EQ(run({"render", "@", "-o", "@now.png", "--expect", "@golden.png", "--tolerance", "4"}), Exit::Fine);
    EXPECT_EQ(run({"render", "@", "-o", "@now.png", "--expect", "@golden.png"}), Exit::Found);
    EXPECT_THAT(err, AllOf(HasSubstr("1 pixel"), HasSubstr("within 3,4,1,1")));
    EXPECT_EQ(decodeImage(readFile(folder / "now.diff.png")).at(3, 4)[0], 255);
    EXPECT_EQ(run({"render", "@", "-o", "@golden.png", "--expect", "@golden.png"}), Exit::Failed);
}

TEST_F(Commands, ABatchGivesEveryMapASafeName) {
    lost.set(L::map, "/name", R"("../a")")
        .put("maps/B.lostmap", lost.files.at(L::map))
        .set(L::manifest, "/resources/maps/-", R"("maps/B.lostmap")");
    ASSERT_EQ(run({"render", "@", "--all-maps", "-o", "@shots"}, true), Exit::Fine);
    EXPECT_THAT(readFolder(folder / "shots"),
                testing::ElementsAre(testing::Key("_.._a.png"), testing::Key("_.._a_2.png")));
    EXPECT_THAT(err, HasSubstr("[2/2]"));
}

TEST_F(Commands, DiffAndReportShowTheChanges) {
    lost.writeZip(folder / "old.zip");
    EXPECT_EQ(run({"diff", "@old.zip", "@"}), Exit::Fine);
    lost.set(L::map, "/entities/0/name", R"("<i>\"")");
    EXPECT_EQ(
        run({"diff", "@old.zip", "@", "--format", "json", "-o", "@diff.png", "--region=0,0,100,50", "--scale", "2"}),
        Exit::Found);
    EXPECT_EQ(printed("/changes/0/change"), R"("renamed")");
    EXPECT_EQ(decodeImage(readFile(folder / "diff.png")).size.x, 404);
    EXPECT_EQ(run({"report", "@", "--against", "@old.zip", "-o", "@qa.html"}), Exit::Fine);
    EXPECT_THAT(readFile(folder / "qa.html"),
                AllOf(HasSubstr("&lt;i&gt;&quot;"), Not(HasSubstr("<i>")), HasSubstr("Gem/shine"),
                      HasSubstr("base64,iVBORw0KGgo"), Not(HasSubstr("tilescope-test"))));
}

TEST_F(Commands, AReportOfManyPhysicsLayersHasFewColumns) {
    for (int index = 10; index < 210; ++index)
        lost.set(L::manifest, "/physicsLayers/-",
                 R"({"name": "More", "collidesWith": [], "index": )" + std::to_string(index) + "}");
    run({"report", "@", "-o", "@report.html"});
    const std::string page = readFile(folder / "report.html");
    EXPECT_EQ(countOf(R"(<th scope="col">)", page), 32);
    EXPECT_EQ(countOf(R"(<th scope="row">)", page), 203);
    EXPECT_THAT(page, HasSubstr(R"(<th scope="col">Hero</th>)"));
}

TEST_F(Commands, AMapGetsAPictureWhateverItIsCalled) {
    for (const char* name : {"CON", "a:b", "com1.x", "nul "}) {
        lost.set(L::map, "/name", std::string("\"") + name + "\"");
        const TemporaryFolder shots;
        ASSERT_EQ(run({"render", "@", "--all-maps", "-o", toText(shots / "")}), Exit::Fine) << err;
        const Files written = readFolder(shots / "");
        ASSERT_EQ(written.size(), 1) << name;
        EXPECT_FALSE(disk::isReservedName(written.begin()->first));
    }
}

TEST_F(Commands, ReachGoesByTheRulesAndItsWalkReplaysWithAnyPlayer) {
    DrawnGame(gapOf(16), R"("airJumps": 1)").writeFolder(folder / "game");
    EXPECT_EQ(run({"reach", "@game", "--set", "airJumps=0"}), Exit::Found) << "the goals are the default --to";
    ASSERT_EQ(run({"reach", "@game", "--set", "airJumps=0", "--set", "runSpeed=300", "--format", "json"}), Exit::Fine);
    EXPECT_EQ(printed("/targets/0/walk/settings"), R"({"runSpeed":300,"airJumps":0})");
    run({"reach", "@game", "--rules", "none", "--format", "json"});
    EXPECT_EQ(printed("/guessed"), "true");
}

TEST_F(Commands, SlackMarksAndFailsATightTarget) {
    DrawnGame(gapOf(12)).writeFolder(folder / "game");
    EXPECT_EQ(run({"reach", "@game", "--slack", "10", "--format", "json"}), Exit::Fine);
    EXPECT_EQ(printed("/targets/0/tight"), "true");
    EXPECT_EQ(run({"reach", "@game", "--slack", "10", "--fail-on", "tight"}), Exit::Found);
    EXPECT_THAT(out, HasSubstr("tight, since no way was found for a player 10 % weaker"));
    EXPECT_EQ(run({"reach", "@game", "--fail-on", "tight"}), Exit::Failed);
}

TEST_F(Commands, ASavedWalkAnswersWithNoSearchUnlessMoreIsAsked) {
    DrawnGame({"#S  G#", "######"})
        .put("qa/go.walk.json", R"({"inputs": [{"steps": 40, "x": 1}]})")
        .writeFolder(folder / "game");
    ASSERT_EQ(run({"reach", "@game", "--format", "json"}), Exit::Fine);
    EXPECT_EQ(printed("/searched") + printed("/steps") + printed("/targets/0/savedWalk"), R"(false0"qa/go.walk.json")");
    for (const char* option : {"--search", "--fail-on=trap"}) {
        run({"reach", "@game", "--format", "json", option});
        EXPECT_EQ(printed("/searched"), "true") << option;
    }
}

TEST_F(Commands, WalkNamesWhatKilledAndPickTheRuleThatSaysSo) {
    DrawnGame({"S x ^", "#####"}).writeFolder(folder / "game");
    writeFile(folder / "go.json", R"({"inputs": [{"steps": 90, "x": 1}]})");
    ASSERT_EQ(run({"walk", "@game", "@go.json"}), Exit::Fine);
    EXPECT_EQ(printed("/events/1/kind") + printed("/events/1/id"), R"("died""2")");
    run({"pick", "@game", "--at=70,8"});
    EXPECT_EQ(printed("/hits/0/roles"), R"([{"is":"deadly","line":8}])");
    ASSERT_EQ(run({"render", "@game", "-o", "@roles.png", "--no-layers", "--overlay", "roles", "--region=0,0,80,32"}),
              Exit::Fine);
    const Image picture = decodeImage(readFile(folder / "roles.png"));
    EXPECT_GT(picture.at(67, 3)[0], picture.at(67, 3)[2]) << "deadly is red";
    EXPECT_GT(picture.at(67, 24)[2], picture.at(67, 24)[0]) << "solid is blue";
}

TEST_F(Commands, EveryCommandNamesAMistakeInTheRulesAndNoneWritesOverThem) {
    writeFile(folder / "tilescope.json", "{\n  \"chek\": {}}");
    for (const char* command : {"info", "check", "reach"}) {
        EXPECT_EQ(run({command, "@"}), Exit::Failed);
        EXPECT_THAT(err, hasAll("tilescope.json: line 2", "\"check\""));
    }
    EXPECT_EQ(run({"info", "@", "--rules", "none"}), Exit::Fine);
    writeFile(folder / "tilescope.json", "{}");
    EXPECT_EQ(run({"info", "@", "-o", "@tilescope.json"}), Exit::Failed);
}

TEST_F(Commands, CheckTakesItsSettingsFromTheRulesAndOptionsOverrideThem) {
    lost.paint({1, 0}, {0, 0, 9});
    ASSERT_EQ(run({"check", "@", "--format", "json", "-o", "@known.json"}), Exit::Found);
    for (const char* check : {R"("ignore": "tile-tileset-missing")", R"("baseline": ".\\known.json")"}) {
        writeFile(folder / "tilescope.json", fmt::format(R"({{"check": {{{}}}}})", check));
        EXPECT_EQ(run({"check", "@"}), Exit::Fine) << check;
        run({"info", "@"});
        EXPECT_EQ(err, "");
    }
    lost = L().place(8, L::gateId, {0, 0}, R"("properties": {"odd": "1"})");
    writeFile(folder / "tilescope.json", R"({"check": {"failOn": "warning"}})");
    EXPECT_EQ(run({"check", "@"}), Exit::Found);
    EXPECT_EQ(run({"check", "@", "--fail-on", "error"}), Exit::Fine);
}

} // namespace
} // namespace tilescope::test
