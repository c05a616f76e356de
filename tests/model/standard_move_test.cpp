#include "model/inspect/description.hpp"
#include "model/movement/run.hpp"
#include "model/walk/jump_shape.hpp"
#include "tests/model/random_games.hpp"

namespace tilescope::test {
namespace {

/// A walk by a drawn game's own player, from its start.
struct StandardRun {
    StandardRun(const DrawnGame& files, std::initializer_list<Hold> inputs, std::optional<Vec2> start = std::nullopt)
        : game(files.game()), playfield(*game.project, 0, *game.rules, game.rules->player),
          run(playfield, {.motion = game.rules->player.motion, .start = start, .inputs = inputs}) {}

    /// The least y of the feet.
    double highest() const {
        double y = run.feetAt(0).y;
        for (std::size_t step = 1; step <= run.stepCount(); ++step)
            y = std::min(y, run.feetAt(step).y);
        return y;
    }
    std::ptrdiff_t count(EventKind kind) const { return std::ranges::count(run.events(), kind, &RunEvent::kind); }
    const Stance& last() const { return run.stanceAt(run.stepCount()); }

    Game game;
    Playfield playfield;
    tilescope::Run run;
};

Hold pushing(Vec2 stick, std::size_t steps, bool jump = false) {
    return {{stick, jump}, steps};
}
Hold dashingRight(std::size_t steps) {
    return {{.stick = {1, 0}, .dash = true}, steps};
}
Rows openFloor() {
    return {"  S" + std::string(37, ' '), std::string(40, '#')};
}

TEST(StandardMove, EndsFlushWithWhatStopsItAtAnySpeed) {
    const Rows rows{"S    #   ", "#########"};
    EXPECT_EQ(StandardRun(DrawnGame(rows), {going(1, 40)}).run.end(), Vec2(74, 16));
    const StandardRun dashed(DrawnGame(rows, R"("dashSpeed": 20000, "dashTime": 0.05)"),
                             {going(0, 1), dashingRight(3)});
    EXPECT_EQ(dashed.run.end(), Vec2(74, 16));
    EXPECT_EQ(describe(*dashed.game.project, dashed.run.events().back().obstacle.value().thing).name, "Ground 5,0");
}

TEST(StandardMove, SpeedsUpAndSlowsDownByItsOwnRates) {
    const StandardRun played(DrawnGame(openFloor(), R"("acceleration": 500, "friction": 1000)"),
                             {going(0, 1), going(1, 10), going(0, 2)});
    EXPECT_DOUBLE_EQ(played.run.stanceAt(11).moves.speedX, 80);
    EXPECT_DOUBLE_EQ(played.last().moves.speedX, 48);
}

TEST(StandardMove, OnlyAPressJumpsAndLettingGoCutsTheJump) {
    const DrawnGame game(openFloor(), R"("jumpCut": 0.25)");
    const StandardRun held(game, {going(0, 1), going(0, 200, true)});
    EXPECT_EQ(held.count(EventKind::Jump), 1);
    EXPECT_NEAR(16 - held.highest(), jumpSizeOf(held.run.walk().motion).value().height, 1e-9);
    EXPECT_LT(16 - StandardRun(game, {going(0, 1), going(0, 2, true), going(0, 60)}).highest(), 20);
}

TEST(StandardMove, AJumpWorksForItsCoyoteTimeAndThenTakesAnAirJump) {
    const auto jumpAfter = [](std::size_t airSteps, const char* settings) {
        const StandardRun played(DrawnGame({"S        ", "#        ", "", "", "#########"}, settings),
                                 {going(0, 1), going(1, 4 + airSteps), going(1, 1, true)});
        return played.count(EventKind::Jump) > 0 ? played.run.events().back().jump : StepDeeds::Jump::None;
    };
    EXPECT_EQ(jumpAfter(3, R"("coyote": 0.05)"), StepDeeds::Jump::FromGround);
    EXPECT_EQ(jumpAfter(4, R"("coyote": 0.05)"), StepDeeds::Jump::None);
    EXPECT_EQ(jumpAfter(4, R"("coyote": 0.05, "airJumps": 1)"), StepDeeds::Jump::InAir);
}

TEST(StandardMove, SlidesDownAWallAndJumpsOffItWithoutSteering) {
    Rows rows(12, "#      ");
    rows.front() = "#S     ";
    const StandardRun played(
        DrawnGame(rows, R"("wallSlide": 40, "wallJumpUp": 250, "wallJumpOut": 150, "wallJumpLock": 0.08)"),
        {going(-1, 20), going(-1, 7, true)});
    EXPECT_EQ(played.run.stanceAt(20).speedY, 40);
    EXPECT_EQ(played.run.stanceAt(21).speedY, -250);
    EXPECT_EQ(played.run.stanceAt(26).moves.speedX, 150);
    EXPECT_EQ(played.run.stanceAt(27).moves.speedX, -200);
}

TEST(StandardMove, HasOneLevelDashUntilItLands) {
    const StandardRun played(DrawnGame(openFloor(), R"("dashSpeed": 500, "dashTime": 0.08)"),
                             {going(0, 1), going(0, 5, true), dashingRight(5), going(0, 1), dashingRight(1)});
    EXPECT_NEAR(length(played.run.feetAt(11) - played.run.feetAt(6) - Vec2{40, 0}), 0, 1e-9);
    EXPECT_EQ(played.count(EventKind::Dash), 1);
}

TEST(StandardMove, ClimbsALadderStandsOnItsTopAndClimbsDown) {
    const DrawnGame game({"     ", "     ", "#H###", " H   ", " HS  ", "#####"});
    const StandardRun up(game, {going(-1, 5), pushing({0, -1}, 60)});
    EXPECT_EQ(up.run.end().y, 32);
    EXPECT_TRUE(up.last().onGround);
    EXPECT_EQ(StandardRun(game, {going(0, 2), pushing({0, 1}, 60)}, Vec2{24, 32}).run.end().y, 80);
}

TEST(StandardMove, AOneWayFloorStopsOnlyAFallAndMayBeDroppedThrough) {
    const Rows rows{"   ", "   ", "===", "   ", " S ", "###"};
    const auto endOf = [&](const char* settings) {
        return StandardRun(DrawnGame(rows, settings),
                           {going(0, 1), going(0, 1, true), going(0, 80), pushing({0, 1}, 90, true)})
            .run.end()
            .y;
    };
    EXPECT_EQ(endOf(""), 32);
    EXPECT_EQ(endOf(R"("dropThrough": true)"), 80);
}

TEST(StandardMove, ASpringThrowsItHoweverTheButtonIsHeld) {
    const StandardRun played(DrawnGame({"S s   ", "######"}, R"("jumpCut": 0.1)"),
                             {going(1, 7), going(0, 1, true), going(0, 50)});
    EXPECT_GT(16 - played.highest(), 215);
    EXPECT_THAT(describe(*played.game.project, played.run.events().at(1)),
                HasSubstr("Is thrown up by the object Spring"));
}

TEST(StandardMove, DeathEndsTheWalkAndNoDashPassesOverAHazard) {
    const Rows rows{"S   ^" + std::string(30, ' '), std::string(35, '#')};
    for (const char* settings : {"", R"("dashSpeed": 20000, "dashTime": 0.016)"}) {
        StandardRun played(DrawnGame(rows, settings), {going(0, 1), dashingRight(100)});
        const RunEvent death = played.run.events().back();
        EXPECT_EQ(describe(*played.game.project, death), "Dies on the tile Ground 4,0");
        played.run.extend({});
        EXPECT_EQ(played.run.stepCount(), death.step);
    }
}

TEST(StandardMove, FollowsRampsBothWaysWithNoLossOfGroundOrSpeed) {
    const DrawnGame game({"      /##\\       ", "S    /####\\      ", "#################"});
    for (const double way : {1, -1}) {
        const StandardRun played(game, {going(0, 1), going(way, 70)}, Vec2{way > 0 ? 10.3 : 250.3, 32});
        for (std::size_t step = 1; step <= 71; ++step)
            ASSERT_TRUE(played.run.stanceAt(step).onGround) << step;
        EXPECT_EQ(played.highest(), 0);
        EXPECT_NEAR(played.run.end().x - played.run.feetAt(0).x, way * 224, 1e-6);
    }
}

TEST(StandardMove, FollowsAOneWayRampAndJumpsUpThroughIt) {
    DrawnGame game({"       /==", "      /   ", "S    /    ", "##########"});
    game.addRule(R"({"is": "one-way", "tiles": "class = ramp", "shape": [[0, 16], [16, 0], [16, 16]]})");
    EXPECT_EQ(StandardRun(game, {going(1, 42)}).run.end().y, 0);
    EXPECT_EQ(StandardRun(game, {going(0, 1), going(0, 90, true)}, Vec2{106, 48}).run.end().y, 16);
}

TEST(StandardMove, SlidesDownWhatIsTooSteepAndCannotWalkUpIt) {
    const DrawnGame ramps({"   /", "  /#", "S/##", "####"}, R"("maxSlope": 40)");
    EXPECT_EQ(StandardRun(ramps, {going(1, 60)}).run.end(), Vec2(10, 48));
    const StandardRun dropped(ramps, {going(0, 60)}, Vec2{38, 5});
    EXPECT_EQ(dropped.run.end().y, 48);
    EXPECT_EQ(dropped.count(EventKind::Land), 1);
}

TEST(StandardMove, StepsOntoWhatIsNoHigherThanItsStepHeight) {
    const Rows rows{"S  __    ", "#########"};
    EXPECT_EQ(StandardRun(DrawnGame(rows, R"("stepHeight": 6.9)"), {going(1, 30)}).run.end(), Vec2(42, 16));
    const StandardRun over(DrawnGame(rows, R"("stepHeight": 7, "groundSnap": 7)"), {going(0, 1), going(1, 30)});
    EXPECT_NEAR(over.run.end().x, 104, 1e-9);
    EXPECT_EQ(over.count(EventKind::Land), 1);
}

TEST(StandardMove, AStartThatIsBarelyInTheFloorIsLiftedOutAndADeeperOneIsStuck) {
    EXPECT_EQ(StandardRun(DrawnGame(openFloor()), {going(0, 1)}, Vec2{40, 19}).run.end(), Vec2(40, 16));
    const StandardRun stuck(DrawnGame(openFloor()), {going(1, 9)}, Vec2{40, 26});
    EXPECT_EQ(stuck.run.events().at(0).kind, EventKind::Stuck);
    EXPECT_EQ(stuck.run.end(), Vec2(40, 26));
}

TEST(StandardMove, WallsCloseASideExceptWhereAMapAdjoins) {
    DrawnGame game({"    ", "    ", " S  ", "####"});
    game.set(DrawnGame::rulesFile, "/walls", R"(["left", "right"])");
    game.withNeighbour({"   ", "   ", "###"}, {4, 1});
    EXPECT_EQ(StandardRun(game, {going(-1, 30)}).run.end(), Vec2(6, 48));
    EXPECT_EQ(StandardRun(game, {going(0, 1), going(0, 15, true), going(1, 20)}).run.end().x, 58);
    const StandardRun left(game, {going(1, 60)});
    EXPECT_EQ(left.run.placeAt(left.run.stepCount()).map, 1);
}

TEST(StandardMove, NoStepEndsInsideASolid) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 chance(seed);
        const Game game = DrawnGame(randomRoom(chance, {22, 12}, "###=H/\\/\\_Loos")).game();
        Walk walk = game.rules->player;
        walk.motion.settings = randomPlayer(chance);
        walk.motion.settings.maxSlope = 30 + 10 * randomBelow(chance, 6);
        walk.motion.settings.dashSpeed *= 1 + 9 * randomBelow(chance, 2);
        const Playfield playfield(*game.project, 0, *game.rules, walk);
        const Mover& mover = playfield.mover();
        Stance stance = mover.standing({40, 176});
        for (int turn = 0; turn < 150; ++turn) {
            for (Hold hold = randomHold(chance); hold.steps > 0; --hold.steps) {
                mover.advance(stance, hold.controls);
                ASSERT_EQ(mover.solidAt(stance.feet), nullptr) << "seed " << seed << " at " << pointText(stance.feet);
                ASSERT_FALSE(mover.hasLeftMap(stance.feet)) << "seed " << seed;
            }
        }
    }
}

TEST(JumpShape, GivesTheHeightAndTheLengthThatAreAskedFor) {
    for (const MovePreset& preset : movePresets()) {
        for (const JumpSize wanted : {JumpSize{64, 96}, {20, 150}, {200, 60}}) {
            const Motion motion = withJumpSize({MoveMode::Standard, preset.forCells(16)}, wanted);
            validate(motion);
            const JumpSize size = jumpSizeOf(motion).value();
            EXPECT_THAT(size.height, testing::AllOf(testing::Ge(wanted.height), testing::Lt(wanted.height + 0.05)));
            EXPECT_NEAR(size.length, wanted.length, 1.01 * motion.stride()) << preset.name;
        }
    }
}

TEST(JumpShape, APresetJumpsAsManyCellsOnAnyGrid) {
    const MovePreset& preset = movePresets().back();
    EXPECT_NEAR(jumpSizeOf({MoveMode::Standard, preset.forCells(64)}).value().height,
                4 * jumpSizeOf({MoveMode::Standard, preset.forCells(16)}).value().height, 1e-6);
}

} // namespace
} // namespace tilescope::test
