#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/run.hpp"
#include "model/rules/likeness.hpp"
#include "model/rules/rules_format.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/support/drawn_game.hpp"

namespace tilescope::test {
namespace {

const Format anyEngine{.runtime = Runtime::Various};

std::string mistakeIn(const std::string& rules) {
    try {
        parseRules(rules, anyEngine);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

/// The roles of the shapes that meet a point, by name.
std::vector<std::string_view> rolesAt(const Game& game, Vec2 point) {
    std::vector<std::string_view> roles;
    const RoleShapes shapes(*game.project, 0, *game.rules);
    shapes.forEach(Rect::around(point, 0), [&](const RoleShape& shape) {
        if (encloses(transformed(*shape.points, shape.place), point))
            roles.push_back(nameOf(shape.role));
    });
    return roles;
}

Game withRules(const TestProject& files, const std::string& rules) {
    return Game::of(files.load(), RulesFile{{"tilescope.json"}, R"({"rules": [)" + rules + "]}"});
}

TEST(RulesFile, IsReadAsPeopleTypeIt) {
    const Rules rules = parseRules(
        "\xEF\xBB\xBF// Ours, \"quoted\r\n{\"$schema\": \"a//b\", /* two\r\nlines */ \"walls\": [\"top\",],\r\n"
        R"("rules": [{"is": "door", "cells": ["a = /*,]", "b > 2"], "needs": "{c} key", "spends": true,},],})",
        anyEngine);
    EXPECT_THAT(rules.walls, ElementsAre(MapSide::Top));
    EXPECT_EQ(rules.player.motion.mode, MoveMode::Standard);
    EXPECT_EQ(rules.rules.at(0).selection(), "cells with a = /*,] and b > 2");
    EXPECT_EQ(rules.rules.at(0).line, 4);
    EXPECT_EQ(std::get<Rule::Door>(rules.rules.at(0).details).needs, "{c} key");
    EXPECT_EQ(parseRules("{}", {}).player.motion.mode, MoveMode::Platformer);
}

TEST(RulesFile, EachOfThousandsOfRulesAndEachTestKnowsItsLine) {
    constexpr std::size_t count = 3000;
    std::string text = "{\"rules\": [\n";
    for (std::size_t position = 0; position < count; ++position)
        text += "{\"is\": \"solid\",\n\"tiles\": \"a = b\"}, // two lines\n";
    const Rules rules = parseRules(text + "],\n\"tests\": [{\"maps\": \"a\"},\n{\"maps\": \"b\"}]}", anyEngine);
    ASSERT_EQ(rules.rules.size(), count);
    for (std::size_t position = 0; position < count; ++position)
        ASSERT_EQ(rules.rules[position].line, 2 + 2 * position);
    EXPECT_EQ(rules.tests.at(0).line, 2 * count + 3);
    EXPECT_EQ(rules.tests.at(1).line, 2 * count + 4);
}

TEST(RulesFile, AMistakeIsNamedWithItsLineAndTheNearestWord) {
    const std::map<std::string, std::string> causes{
        {R"("playr": {})", R"(the nearest is "player")"},
        {R"("version": 2)", "version must be 1"},
        {R"("player": {"settings": {"airjumps": 1}})", R"(the nearest is "airJumps")"},
        {R"("player": {"settings": {"airJumps": 1.5}})", "whole number"},
        {R"("player": {"settings": {"jumpCut": 2}})", "from 0 to 1"},
        {R"("player": {"mode": "standart"})", R"(the nearest is "standard")"},
        {R"("player": {"size": 12})", "two numbers"},
        {R"("walls": ["lift"])", R"(the nearest is "left")"},
        {R"("neighbors": true)", R"(the nearest is "neighbours")"},
        {R"("check": {"ignore": ["polygon-concav"]})", R"(the nearest is "polygon-concave")"},
        {R"("rules": [{"is": "deadley", "tiles": "a = b"}])", R"(the nearest is "deadly")"},
        {R"("rules": [{"is": "solid", "tile": "a = b"}])", R"(the nearest is "tiles")"},
        {R"("rules": [{"is": "solid"}])", "exactly one of"},
        {R"("rules": [{"is": "solid", "tiles": "Ground"}])", "a condition such as"},
        {R"("rules": [{"is": "solid", "tiles": [], "speed": 3}])", R"(no field "speed")"},
        {R"("rules": [{"is": "spring", "tiles": []}])", R"(needs "speed")"},
        {R"("rules": [{"is": "solid", "tiles": [], "shape": [[0, 0], [1, 1]]}])", "enclose an area"},
        {R"("rules": [{"is": "pickup", "tiles": [], "settings": {"coyot": 1}}])", R"(the nearest is "coyote")"},
        {R"("tests": [{"maps": "a", "failOn": ["traps"]}])", R"(the nearest is "trap")"},
        {R"("walls": [,])", "not valid JSON"}};
    for (const auto& [member, cause] : causes)
        EXPECT_THAT(mistakeIn("{\n// a comment\n" + member + "\n}"), hasAll("line 3", cause)) << member;
}

TEST(RulesFile, IsFoundInTheRootInAFolderAboveAndInOrBesideAnArchive) {
    const TemporaryFolder folder;
    DrawnGame game({"S", "#"});
    const auto textFor = [](const std::filesystem::path& opened, const FileChoice& choice = {}) {
        return findRules(*loadProject(opened), opened, choice).value_or(RulesFile()).text;
    };
    EXPECT_THAT(textFor(game.writeZip(folder / "own.zip")), HasSubstr("class = wall"));
    EXPECT_THAT(textFor(game.writeFolder(folder / "own") / DrawnGame::map), HasSubstr("class = wall"));
    EXPECT_EQ(textFor(folder / "own", FileChoice::parse("none")), "");

    game.files.erase(DrawnGame::rulesFile);
    writeFile(folder / "Tilescope.JSON", "{}");
    EXPECT_EQ(textFor(game.writeZip(folder / "bare.zip")), "{}");
    EXPECT_EQ(textFor(game.writeFolder(folder / "deep/er")), "{}");
}

TEST(RulesFile, AWalkOverridesThePlayerAndComesBackTheSameWithOrWithoutIt) {
    const Walk player =
        parseRules(R"({"player": {"size": [8, 9], "solid": ["a"], "settings": {"airJumps": 2, "coyote": 0.1}}})",
                   anyEngine)
            .player;
    const Walk walk = parseWalk(R"({"character": "hero", "solid": [], "settings": {"airJumps": 0},
                                    "inputs": [{"steps": 2, "dash": true, "use": true}]})",
                                player);
    EXPECT_EQ(walk.motion, (Motion{MoveMode::Standard, {.coyote = 0.1}}));
    EXPECT_FALSE(walk.size);
    EXPECT_EQ(parseWalk(serialize(walk, player), player), walk);
    EXPECT_EQ(parseWalk(serialize(walk, player)), walk);
}

TEST(RulesEditing, KeepsCommentsOrderAndLineEnds) {
    const std::string before = "// Ours\r\n{\"rules\": [\r\n    {\"is\": \"solid\", \"tiles\": \"a = 1\"} // rock\r\n"
                               "  ],\r\n \"player\": {\"settings\": {\"gravity\": 9e2 /* tuned */, \"coyote\": 0.1}}}";
    const std::string added =
        withRuleAdded(before, {Role::Spring, TableKind::Cells, {"b = \"x\"", "c = 2"}, {}, Rule::Spring{450}});
    EXPECT_THAT(added, HasSubstr("\"a = 1\"}, // rock\r\n    "
                                 R"({"is": "spring", "cells": ["b = \"x\"", "c = 2"], "speed": 450})"
                                 "\r\n  ],"));
    EXPECT_EQ(withRuleRemoved(added, 1), before);
    EXPECT_THAT(withRuleRemoved(added, 0), testing::AllOf(HasSubstr("// rock"), Not(HasSubstr("solid"))));

    Walk player{.motion = {MoveMode::Standard, {.gravity = 1000, .airJumps = 1}}, .size = Vec2{8, 9}};
    const std::string changed = withPlayer(before, player, anyEngine);
    EXPECT_THAT(changed, hasAll("// Ours", R"({"gravity": 1000, /* tuned */ "airJumps": 1}, "size": [8, 9]})"));
    EXPECT_EQ(parseRules(changed, anyEngine).player, player);
}

TEST(RulesEditing, AnyOrderOfEditsLeavesAFileThatSaysJustThat) {
    for (const std::string& start :
         {emptyRulesText(), std::string("{}"), std::string(R"({"rules": null, "player": null})"),
          std::string("{\"rules\": [ // none yet\n],}"), std::string(R"({"rules": [/* c */],})")}) {
        std::string text = withWalls(start, std::array{MapSide::Left});
        for (const Role role : {Role::Solid, Role::Ladder, Role::Goal})
            text = withRuleAdded(text, {role});
        text = withPlayer(withRuleRemoved(withRuleRemoved(text, 2), 0), {.motion = {MoveMode::Rpg, {.runSpeed = 7}}},
                          anyEngine);
        const Rules rules = parseRules(text, anyEngine);
        EXPECT_THAT(rules.rules, ElementsAre(testing::Field(&Rule::role, Role::Ladder))) << text;
        EXPECT_EQ(rules.player.motion.settings.runSpeed, 7) << text;
        EXPECT_THAT(parseRules(withRuleRemoved(text, 0), anyEngine).rules, IsEmpty()) << text;
    }
}

TEST(RulesSchema, NamesEveryRoleSettingAndFindingCode) {
    const std::string schema = readFile(sampleFolder("lost") / "../../docs/tilescope.schema.json");
    for (const std::string_view name : roleNames)
        EXPECT_THAT(schema, HasSubstr(inQuotes(name)));
    for (const Setting& setting : allSettings())
        EXPECT_THAT(schema, hasAll(inQuotes(setting.name), setting.help));
    for (const CodeInfo& code : allCodes())
        EXPECT_THAT(schema, HasSubstr(inQuotes(code.name)));
}

TEST(Roles, ALaterRuleReplacesAnEarlierOneButAGoalAdds) {
    DrawnGame game({"S#^_:", "#####"});
    EXPECT_THAT(rolesAt(game.game(), {56, 12}), ElementsAre("solid")) << "the format's own collider";
    EXPECT_THAT(rolesAt(game.game(), {72, 8}), IsEmpty());
    game.addRule(R"({"is": "nothing", "tiles": "row = 0"})").addRule(R"({"is": "deadly", "tiles": "gid = 6"})");
    game.addRule(R"({"is": "goal", "tiles": "gid = 6"})");
    const Game ruled = game.game();
    EXPECT_THAT(rolesAt(ruled, {24, 8}), ElementsAre("nothing"));
    EXPECT_THAT(rolesAt(ruled, {24, 24}), ElementsAre("solid"));
    EXPECT_THAT(rolesAt(ruled, {56, 12}), ElementsAre("deadly"));
    EXPECT_THAT(rolesAt(ruled, {56, 4}), IsEmpty()) << "its shape is its collider, not its cell";
    EXPECT_EQ(usualGoals(landmarksOf(*ruled.project, 0, *ruled.rules)).at(0).box, Rect::at({48, 0}, {16, 16}));
}

TEST(Roles, ARulesShapeFlipsWithItsTile) {
    const Game game = DrawnGame({"/\\"}).game();
    EXPECT_THAT(rolesAt(game, {14, 5}), ElementsAre("solid"));
    EXPECT_THAT(rolesAt(game, {18, 5}), ElementsAre("solid"));
    EXPECT_THAT(rolesAt(game, {30, 5}), IsEmpty());
}

TEST(Roles, PickNodesByGroupAndCollidersOfAnyFormat) {
    const Rows rows{"S  A =", "######"};
    T level = levelOf(rows);
    addArea(level, rows, 'A', "Lava").set(T::nodes, "/nodes/0/group", R"("hot")");
    const Game game =
        withRules(level, R"({"is": "deadly", "nodes": "group = hot"}, {"is": "solid", "colliders": "oneWay = true"})");
    EXPECT_THAT(rolesAt(game, {56, 8}), ElementsAre("deadly"));
    EXPECT_THAT(rolesAt(game, {88, 12}), ElementsAre("solid"));
    EXPECT_EQ(landmarksNamed(landmarksOf(*game.project, 0, *game.rules), "--to", "hot").at(0).name, "Lava");
}

TEST(Roles, EveryLikenessOfAThingPicksThatThing) {
    for (const char* sample : {"lost", "tilemap", "tiled", "ldtk"}) {
        const auto project = loadProject(sampleFolder(sample));
        for (std::size_t kind = 0; kind < static_cast<std::size_t>(TableKind::Clips); ++kind) {
            std::optional<Item> thing;
            forEachRow(*project, static_cast<TableKind>(kind), 0, [&](const Item& row) { thing = row; });
            Rules rules;
            for (const Likeness& likeness : thing ? likenessesOf(*project, *thing) : std::vector<Likeness>())
                rules.rules.push_back(likeness.rule);
            if (!thing)
                continue;
            EXPECT_EQ(RuleMatcher(*project, rules).rulesPicking(*thing).size(), rules.rules.size()) << sample << kind;
            EXPECT_EQ(pickCounts(*project, 0, rules).back(), 1) << sample << kind;
        }
    }
}

TEST(Roles, EverySampleHasRulesAndSomethingToDieOn) {
    for (const char* sample : {"lost", "tilemap", "tiled", "ldtk"}) {
        const auto project = loadProject(sampleFolder(sample));
        const Game game = Game::of(project, findRules(*project, sampleFolder(sample), {}));
        const Playfield playfield(*project, 0, *game.rules, game.rules->player);
        EXPECT_TRUE(playfield.mover().terrain().has(Role::Deadly)) << sample;
        Walk idle = game.rules->player;
        idle.inputs = {going(0, 100)};
        EXPECT_FALSE(tilescope::Run(playfield, idle).causeAt(100)) << sample;
    }
}

} // namespace
} // namespace tilescope::test
