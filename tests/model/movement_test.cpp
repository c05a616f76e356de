#include "model/base/error.hpp"
#include "model/load/load.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/run.hpp"
#include "model/walk/jump_shape.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {
namespace {

/// A run, with all that it points into.
struct Played {
    Played(const TestProject& files, Walk walk, std::vector<Hold> inputs)
        : project(files.load()), playfield(*project, 0, rules, walk),
          run(playfield, withInputs(std::move(walk), std::move(inputs))) {}

    static Walk withInputs(Walk walk, std::vector<Hold> inputs) {
        walk.inputs = std::move(inputs);
        return walk;
    }
    std::vector<EventKind> kinds() const {
        std::vector<EventKind> list;
        for (const RunEvent& event : run.events())
            list.push_back(event.kind);
        return list;
    }

    std::shared_ptr<const Project> project;
    Rules rules;
    Playfield playfield;
    tilescope::Run run;
};

Rows flatRoom() {
    return {"#          #", "#          #", "# S        #", "############"};
}

std::string refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(Movement, AJumpHasTheRuntimesSize) {
    const Rows open{" S" + std::string(20, ' '), std::string(22, '#')};
    for (const MoveMode mode : {MoveMode::Platformer, MoveMode::PlatformerSlide}) {
        const Played played(levelOf(open), walkIn(open, mode), {going(0, 10), going(1, 1, true), going(1, 70)});
        ASSERT_THAT(played.kinds(), ElementsAre(EventKind::Land, EventKind::Jump, EventKind::Land));
        EXPECT_NEAR(played.run.events()[2].at.x - feetAt(open, 'S').x, 205, 0.5);
        EXPECT_NEAR(16 - played.run.feetAt(42).y, 103, 0.5);
    }
    EXPECT_NEAR(jumpSizeOf({}).value().height, 103, 0.5);
    EXPECT_NEAR(jumpSizeOf({}).value().length, 205, 0.5);
}

TEST(Movement, ABumpStopsOnlyWhoCannotClimbIt) {
    const Rows rows{" S   _      ", "############"};
    const Played stopped(levelOf(rows), walkIn(rows), {going(0, 5), going(1, 40)});
    ASSERT_THAT(stopped.kinds(), ElementsAre(EventKind::Land, EventKind::Wall));
    const Obstacle& bump = stopped.run.events()[1].obstacle.value();
    EXPECT_EQ(colliderOf(*stopped.project, std::get<ColliderRef>(bump.thing)).source.pointer, "/tiles/7/shapes/0");
    EXPECT_NEAR(bump.height.value(), 7, 0.05);
    EXPECT_GT(Played(levelOf(rows), walkIn(rows, MoveMode::PlatformerSlide), {going(0, 5), going(1, 40)}).run.end().x,
              150);
}

TEST(Movement, AShelfHoldsFromAboveOnly) {
    const Rows rows{"   ", "===", "   ", " S ", "###"};
    for (const MoveMode mode : {MoveMode::Platformer, MoveMode::PlatformerSlide})
        EXPECT_NEAR(
            Played(levelOf(rows), walkIn(rows, mode), {going(0, 5), going(0, 1, true), going(0, 90)}).run.end().y, 24,
            0.1);
}

TEST(Movement, TheTopDownModesDifferAtAWall) {
    const auto endOf = [](MoveMode mode) {
        return Played(levelOf(flatRoom()), walkIn(flatRoom(), mode), {{{{1, 1}}, 10}}).run.end();
    };
    EXPECT_EQ(endOf(MoveMode::Rpg), feetAt(flatRoom(), 'S'));
    EXPECT_NEAR(endOf(MoveMode::Slide).x, feetAt(flatRoom(), 'S').x + 32, 1e-9);

    const Rows ramp{"     ", " S / "};
    Walk walk = walkIn(ramp, MoveMode::Slide);
    EXPECT_EQ(Played(levelOf(ramp), walk, {going(1, 9)}).run.end().y, walk.start->y);
    walk.motion.settings.deflect = true;
    EXPECT_LT(Played(levelOf(ramp), walk, {going(1, 9)}).run.end().y, walk.start->y - 3);
}

TEST(Movement, EachShapeIsTestedAsTheRuntimeDoes) {
    const Polygon block = corners(Rect::at({0, 0}, {16, 16}));
    const Vec2 atCorner{-7, 1};
    EXPECT_TRUE(Body(ShapeKind::Rectangle, corners(Rect::at({5, 5}, {16, 16}))).overlaps(atCorner, block));
    EXPECT_TRUE(Body(ShapeKind::Capsule, capsule({0, 0}, 8, 4)).overlaps(atCorner, block));
    EXPECT_FALSE(Body(ShapeKind::Circle, capsule({0, 0}, 8, 0)).overlaps(atCorner, block));
    const Body spike(ShapeKind::Polygonal, {{0, 0}, {16, 0}, {8, 16}});
    EXPECT_FALSE(spike.overlaps(atCorner, block));
    EXPECT_TRUE(spike.overlaps({1, 1}, block));
}

TEST(Movement, TheRenderScaleScalesTheMapAlone) {
    const Played played(levelOf(flatRoom()).set(T::map, "/meta/render_scale", "2"), walkIn(flatRoom()), {going(1, 10)});
    EXPECT_NEAR(played.run.end().x, feetAt(flatRoom(), 'S').x + 16, 1e-9);
}

TEST(Movement, AWalkChoosesWhatBlocks) {
    Walk walk = walkIn(flatRoom());
    walk.ignoreLayers = {"Floor"};
    EXPECT_THAT(Played(levelOf(flatRoom()), walk, {going(0, 9)}).kinds(), ElementsAre(EventKind::Fell));

    const TestProject cave =
        L().paint({0, 9}, {0, 0, 1})
            .place(8, L::gateId, {0, 40})
            .set(
                L::gate, "/colliders/-",
                R"({"points": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 9}, {"x": 0, "y": 9}], "physicsLayer": 1})");
    walk = {.size = Vec2{4, 4}, .start = Vec2{8, 0}};
    EXPECT_NEAR(Played(cave, walk, {going(0, 60)}).run.end().y, 144, 0.1);
    walk.solid = {"Gate"};
    EXPECT_NEAR(Played(cave, walk, {going(0, 60)}).run.end().y, 40, 0.1);
    walk = {.character = "Gate", .start = Vec2{8, 0}};
    EXPECT_TRUE(Played(cave, walk, {going(0, 60)}).run.stanceAt(60).onGround);
    EXPECT_FALSE(Played(TestProject(cave).set(L::gate, "/colliders/0/physicsLayer", "7"), walk, {going(0, 60)})
                     .run.stanceAt(60)
                     .onGround);
}

TEST(Movement, AnIgnoredLayerLeavesTheSameTileOfAnother) {
    T level = levelOf(flatRoom());
    level.set(T::map, "/data/layers/-", level.get(T::map, "/data/layers/0"))
        .set(T::map, "/data/layers/2/name", R"("Copy")");
    Walk walk = walkIn(flatRoom());
    for (const char* layer : {"Floor", "Copy"}) {
        walk.ignoreLayers = {layer};
        EXPECT_THAT(Played(level, walk, {going(0, 30)}).kinds(), ElementsAre(EventKind::Land)) << layer;
    }
}

TEST(Movement, ADropThroughArtIsBlamedOnItsTileAndNotOnTheWallBeyond) {
    const Rows rows{" S        ", "###:::####", "###   ####", "##########"};
    const Played played(levelOf(rows), walkIn(rows), {going(1, 28)});
    ASSERT_THAT(played.kinds(), ElementsAre(EventKind::Land, EventKind::Through, EventKind::Wall, EventKind::Land));
    const RunEvent* cause = played.run.causeAt(played.run.stepCount());
    EXPECT_EQ(cause->tile.value().spot.cell, Cell(4, 1));
    EXPECT_THAT(describe(*played.project, *cause), hasAll("Leaves the ground", "Floor 4,1", "no collider"));

    const Played landed(levelOf(rows), walkIn(rows), {going(1, 12), going(0, 30), going(1, 20)});
    EXPECT_EQ(landed.run.causeAt(62)->kind, EventKind::Through) << "it has landed, and walked into the wall";
    const Played left(levelOf(rows), walkIn(rows), {going(1, 12), going(0, 30), going(0, 1, true), going(-1, 4)});
    EXPECT_EQ(left.run.causeAt(47)->kind, EventKind::Wall) << "it has jumped since";
}

TEST(Movement, NeitherABackdropNorPlainAirIsDroppedThrough) {
    for (const Rows& rows :
         {Rows{" S :::    ", "###:::####", "##########"}, Rows{" S        ", "###   ####", "##########"}})
        EXPECT_THAT(Played(levelOf(rows), walkIn(rows), {going(1, 16), going(0, 20)}).kinds(),
                    ElementsAre(EventKind::Land, EventKind::Land));
}

TEST(Movement, ARewoundRunGoesOnAsIfNothingHadFollowed) {
    Played played(levelOf(flatRoom()), walkIn(flatRoom()), {going(1, 60)});
    played.run.rewindTo(10);
    for (int step = 0; step < 30; ++step)
        played.run.extend(going(-1, 1).controls);
    const Played fresh(levelOf(flatRoom()), walkIn(flatRoom()), {going(1, 10), going(-1, 30)});
    EXPECT_EQ(played.run.walk(), fresh.run.walk());
    EXPECT_EQ(played.run.end(), fresh.run.end());
    EXPECT_EQ(played.kinds(), fresh.kinds());
}

TEST(UsualNames, TheCharacterIsThePlayerByNameOrByFile) {
    T crowd;
    const auto add = [&](const std::string& stem, const char* name) {
        const std::string file = "data/character_collision/" + stem + ".collision.json";
        crowd.put(file, crowd.files.at(T::character)).set(file, "/name", inQuotes(name));
    };
    add("bat", "bat");
    EXPECT_THAT(refusalOf([&] { actorFor(*crowd.load(), {}); }), HasSubstr("--as"));
    add("knight", "HERO");
    EXPECT_EQ(actorFor(*crowd.load(), {}).name, "HERO");
    EXPECT_EQ(actorFor(*crowd.load(), {.character = "Knight"}).name, "HERO");
    add("Player", "sheet-2x");
    EXPECT_EQ(actorFor(*crowd.load(), {}).name, "sheet-2x");
    EXPECT_EQ(actorFor(*loadProject(sampleFolder("lost")), {}).name, "Keeper");
}

TEST(UsualNames, ASpawnGoesBeforeAnEntryAndWhatIsHiddenIsNoTarget) {
    const Rows rows{"ABC"};
    T level = levelOf(rows);
    addArea(addArea(level, rows, 'A', "Entry"), rows, 'C', "Way out", "FINISH");
    level.place(1, 2, {0, 0, 24, 40}).set(T::map, "/data/layers/1/visible", "false");
    std::vector<Landmark> all = landmarksOf(*level.load(), 0, {});
    EXPECT_EQ(startAmong(all, std::nullopt).name, "Entry");
    EXPECT_EQ(usualGoals(all).at(0).name, "Way out");
    EXPECT_EQ(all.size(), 3);
    EXPECT_EQ(usualTargets(all).size(), 2);
    all = landmarksOf(*addArea(level, rows, 'B', "Here", "spawn").load(), 0, {});
    EXPECT_EQ(startAmong(all, std::nullopt).name, "Here");
}

TEST(WalkFile, ANewEndChangesNoOtherByte) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\xEF\xBB\xBF{\r\n\t\"expect\" : {\"comment\": \"[1]\", \"end\":[1.0,\r\n 1], \"within\": 2.50}\r\n}",
         "\xEF\xBB\xBF{\r\n\t\"expect\" : {\"comment\": \"[1]\", \"end\":[3, 0.3333], \"within\": 2.50}\r\n}"},
        {"{\r\n  \"comment\": {\"expect\": 1}\r\n}\r\n",
         "{\r\n  \"comment\": {\"expect\": 1},\r\n  \"expect\": {\"end\": [3, 0.3333]}\r\n}\r\n"},
        {R"({"expect": null, "step": 1e-2})", R"({"expect": {"end": [3, 0.3333]}, "step": 1e-2})"},
        {R"({"expect": {"within": 0, "end": [0, 0]}})", R"({"expect": {"within": 0, "end": [3, 0.3333333333333333]}})"},
        {"{}", R"({"expect": {"end": [3, 0.3333]}})"}};
    for (const auto& [before, after] : cases)
        EXPECT_EQ(withExpectedEnd(before, {3, 1.0 / 3}), after);
}

TEST(WalkFile, DeepNestingIsRefused) {
    const std::string deep =
        R"({"settings": {"gravity": )" + std::string(200'000, '[') + std::string(200'000, ']') + R"(}, "inputs": []})";
    EXPECT_THAT(refusalOf([&] { parseWalk(deep); }), HasSubstr("nests deeper"));
    EXPECT_FALSE(looksLikeWalk(deep));
}

TEST(WalkFile, ComesBackExactly) {
    const Walk walk{"Cave",
                    {MoveMode::Slide, {.runSpeed = 0.1, .deflect = true}, 1.0 / 60},
                    "Ж \"1\"",
                    {},
                    Vec2{1.0 / 3, -2},
                    {"Gate"},
                    {"Props"},
                    {"Boots"},
                    {"Wings"},
                    {{{{0.375, -1}, true}, 7}, going(0, 2)},
                    Walk::Expectation{{3, 4}, 0.5}};
    EXPECT_EQ(parseWalk(serialize(walk)), walk);
    EXPECT_EQ(parseWalk("\xEF\xBB\xBF" + serialize(walk)), walk);
}

TEST(WalkFile, WhatIsWrongIsNamed) {
    const std::map<std::string, std::string> causes{
        {R"({"settings": {"gravty": 1}})", "gravity, fallSpeed"},
        {R"({"settings": {"jumpSpeed": -400}})", "leave the sign out"},
        {R"({"settings": {"runSpeed": 9e4}, "step": 0.1})", "in one step"},
        {R"({"inputs": [{"steps": 1e12}]})", "steps must be"},
        {R"({"inputs": [{"steps": 1, "jmup": true}]})", "jmup"},
        {R"({"inputs": [{"steps": 1}, {"steps": 1, "x": 2}]})", "inputs[1].x must be"},
        {R"({"inputs": [{"steps": 1}, {}]})", "inputs[1] needs steps"},
        {std::string("\xFF\xFE{\0}\0", 6), "UTF-16"},
        {R"({"mode": "fly"})", "platformer-slide"},
        {R"({"version": 2})", "version"},
        {"[]", "an object"}};
    for (const auto& cause : causes)
        EXPECT_THAT(refusalOf([&] { parseWalk(cause.first); }), HasSubstr(cause.second));
    const auto project = T().load();
    EXPECT_THAT(refusalOf([&] { actorFor(*project, {.character = "nobody"}); }), HasSubstr("scout"));
    EXPECT_EQ(actorFor(*project, {.character = "src\\data\\character_collision\\Scout.collision.json"}).name, "scout");
}

TEST(WalkFile, TheSamplesToursStillEndWhereTheyDid) {
    for (const char* sample : {"lost", "tilemap"}) {
        const Walk tour = readWalk(sampleFolder(sample) / "tour.walk.json");
        ASSERT_TRUE(tour.expect);
        EXPECT_EQ(Played({readFolder(sampleFolder(sample))}, tour, tour.inputs).run.unmetExpectation(), std::nullopt);
    }
}

} // namespace
} // namespace tilescope::test
