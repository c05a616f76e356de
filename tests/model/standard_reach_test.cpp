#include "model/reach/reach_changes.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/model/random_games.hpp"
#include "tests/model/reaching.hpp"

namespace tilescope::test {
namespace {

/// Searches a drawn game by its own rules.
class StandardReach : public Reaching {
protected:
    void pose(const DrawnGame& files) {
        const Game game = files.game();
        project = game.project;
        query = queryFor(*project, game.rules, 0, game.rules->player);
    }
    Reach searched(const DrawnGame& files) {
        pose(files);
        return search();
    }
    bool gets(const Rows& rows, std::string_view settings = "") {
        const Reach reach = searched(DrawnGame(rows, settings));
        EXPECT_FALSE(reach.partial);
        return reach.targets.at(0).reached;
    }
};

Rows pitOf(std::size_t depth, const char* bottom = "####    ####") {
    return stacked({{"############", "#          #", "#          #", "#S        G#"},
                    Rows(depth - 1, "####    ####"),
                    {bottom, "############"}});
}

TEST_F(StandardReach, UsesEachMoveWhereItIsNeeded) {
    EXPECT_FALSE(gets(ledgeOf(9)));
    EXPECT_TRUE(gets(ledgeOf(9), R"("airJumps": 1)"));
    EXPECT_TRUE(gets(ledgeOf(9, 'H')));
    EXPECT_TRUE(gets(ledgeOf(9), R"("wallJumpUp": 300, "wallJumpOut": 200, "wallJumpLock": 0.2)"));
    EXPECT_FALSE(gets(gapOf(16)));
    EXPECT_TRUE(gets(gapOf(16), R"("dashSpeed": 500, "dashTime": 0.15)"));
    const Rows cellar{"#     #", "# S   #", "#=====#", "#     #", "#     #", "#   G #", "#######"};
    EXPECT_FALSE(gets(cellar));
    EXPECT_TRUE(gets(cellar, R"("dropThrough": true)"));
}

TEST_F(StandardReach, FindsTheLastCoyoteStep) {
    EXPECT_TRUE(gets(gapOf(14), R"("coyote": 0.1, "runSpeed": 196)"));
    EXPECT_FALSE(gets(gapOf(14), R"("coyote": 0.1, "runSpeed": 190)"));
}

TEST_F(StandardReach, FindsARunUpThatStartsByGoingTheOtherWay) {
    constexpr const char* sluggish = R"("acceleration": 120, "airAcceleration": 1)";
    EXPECT_TRUE(gets(gapOf(12, 11), sluggish));
    EXPECT_FALSE(gets(gapOf(12, 6), sluggish));
}

TEST_F(StandardReach, FindsAShortHopUnderSpikes) {
    const Rows rows{"############", "#^^^^^^^^^^#", "#          #", "#          #",
                    "#          #", "#S   ^   G #", "############"};
    EXPECT_TRUE(gets(rows, R"("jumpCut": 0.2)"));
    EXPECT_FALSE(gets(rows));
}

TEST_F(StandardReach, FindsADashOutOfAWallJump) {
    const Rows rows = stacked({{"#             G#", "#            ###"},
                               Rows(5, "#              ^"),
                               {"#S ^^^^^^^^^^^^^", "################"}});
    const std::string wall = R"("jumpSpeed": 300, "wallJumpUp": 300, "wallJumpOut": 150, "wallJumpLock": 0.6)";
    const std::string dash = R"("jumpSpeed": 300, "dashSpeed": 600, "dashTime": 0.2)";
    EXPECT_TRUE(gets(rows, wall + R"(, "dashSpeed": 600, "dashTime": 0.2)"));
    EXPECT_FALSE(gets(rows, wall));
    EXPECT_FALSE(gets(rows, dash));
}

TEST_F(StandardReach, PrefersAShortPlainWalk) {
    const Reach reach = searched(DrawnGame(gapOf(5), R"("airJumps": 1, "dashSpeed": 300, "dashTime": 0.1)"));
    EXPECT_LE(reach.targets.at(0).way.inputs.size(), 4);
    for (const Hold& hold : reach.targets.at(0).way.inputs)
        EXPECT_THAT(hold.controls.stick.x, testing::AnyOf(0, 1));
}

TEST_F(StandardReach, ADeepPitIsATrapAndAPitOfSpikesIsNone) {
    for (const char* settings : {"", R"("acceleration": 600, "airAcceleration": 300)"}) {
        const Reach reach = searched(DrawnGame(pitOf(7), settings));
        ASSERT_EQ(reach.traps.size(), 1) << settings;
        EXPECT_EQ(reach.traps[0].way.at.y, 176);
        EXPECT_EQ(reach.traps[0].misstep.place.at.y, 64);
        EXPECT_THAT(searched(DrawnGame(pitOf(6), settings)).traps, IsEmpty()) << settings;
        const Reach spiked = searched(DrawnGame(pitOf(7, "####^^^^####"), settings));
        EXPECT_THAT(spiked.traps, IsEmpty()) << "a slide that cannot be stopped is no trap either";
        EXPECT_THAT(spiked.unvisited, IsEmpty());
    }
}

TEST_F(StandardReach, AKillZoneThatCoversAGapLeavesNoFall) {
    const auto fallsWith = [&](const char* under) {
        return searched(DrawnGame({"##########", "#        #", "#        #", "#S      G#", "###    ###", "", under}))
            .falls.size();
    };
    EXPECT_EQ(fallsWith(""), 1);
    EXPECT_EQ(searched(DrawnGame({"##########", "#        #", "#        #", "#S      G#", "###    ###", "###xxxx###"}))
                  .falls.size(),
              0);
}

TEST_F(StandardReach, AKillZoneIsNoTarget) {
    EXPECT_THAT(searched(DrawnGame({"#S x#", "#####"})).targets, testing::SizeIs(1)) << "the start alone";
}

TEST_F(StandardReach, WallsCloseTheEndsAndAnAdjoiningMapIsAWayOn) {
    DrawnGame game({"      ", "      ", " S    ", "######"}, R"("wallJumpUp": 300, "wallJumpOut": 50)");
    EXPECT_EQ(searched(game).falls.size(), 2);
    game.set(DrawnGame::rulesFile, "/walls", R"(["left", "right"])");
    EXPECT_THAT(searched(game).falls, IsEmpty());

    DrawnGame shaft(stacked({{"#####", "#   #", "#S  #"}, Rows(9, "##  #"), {"##   ", "##   ", "#####"}}));
    shaft.set(DrawnGame::rulesFile, "/walls", R"(["right"])");
    const Reach reach = searched(shaft.withNeighbour({"  ", "  ", "##"}, {5, 12}));
    EXPECT_THAT(reach.entered, ElementsAre("next"));
    EXPECT_EQ(reach.traps.size() + reach.falls.size() + reach.unvisited.size(), 0);
}

TEST_F(StandardReach, NamesASnagAndTheCauseOfAMiss) {
    const Reach reach = searched(DrawnGame({"#        #", "#S  _   G#", "##########"}));
    ASSERT_EQ(reach.snags.size(), 1);
    EXPECT_NEAR(reach.snags[0].height, 7, 0.01);
    EXPECT_THAT(searched(DrawnGame(ledgeOf(7))).targets.at(0).cause.value().message, hasAll("112 px", "103.2 px"));
    EXPECT_FALSE(searched(DrawnGame(ledgeOf(14), R"("airJumps": 1)")).targets.at(0).cause) << "one arc shows nothing";
}

TEST_F(StandardReach, SlackTellsACloseCallEitherWay) {
    using enum Reach::Margin;
    for (const auto& [width, margin] : {std::pair{7, Clear}, {12, Tight}, {15, Nearly}, {22, Clear}}) {
        pose(DrawnGame(gapOf(width)));
        query.slackPercent = 10;
        EXPECT_EQ(search().targets.at(0).margin, margin) << width;
    }
}

TEST_F(StandardReach, ASpentBudgetIsPartialAndASavedWalkStillAnswers) {
    DrawnGame game({"S" + std::string(30, ' ') + "G", "############        ############"});
    const Reach whole = searched(game);
    query.budget = 50;
    const Reach cut = search();
    EXPECT_TRUE(cut.partial);
    EXPECT_EQ(kindOf(cut, cut.targets.at(0)), ReachLine::Kind::Unknown);

    game.put("qa/over.walk.json", serialize(whole.walkOf(whole.targets.at(0).way)));
    pose(game);
    query.budget = 50;
    EXPECT_EQ(search().targets.at(0).savedWalk, "qa/over.walk.json");
    EXPECT_FALSE(reachBySavedWalks(*project, query).partial);
    query.walk.motion.settings.jumpSpeed = 100;
    EXPECT_TRUE(reachBySavedWalks(*project, query).partial) << "it no longer works";
}

TEST_F(StandardReach, HazardsHoldInTheRuntimesModesToo) {
    const auto getsIn = [&](MoveMode mode, const Rows& rows) {
        pose(DrawnGame(rows));
        query.walk.motion.mode = mode;
        query.walk.start = feetAt(rows, 'S');
        return reaches();
    };
    const auto lava = [](std::size_t width) {
        return Rows{"#S " + std::string(width, '^') + " G#", std::string(width + 6, '#')};
    };
    EXPECT_TRUE(getsIn(MoveMode::Platformer, lava(6)));
    EXPECT_FALSE(getsIn(MoveMode::Platformer, lava(15)));
    EXPECT_FALSE(getsIn(MoveMode::Slide, {"#######", "#  ^  #", "#S ^ G#", "#######"}));
    EXPECT_TRUE(getsIn(MoveMode::Slide, {"#######", "#     #", "#     #", "#S ^ G#", "#######"}));
}

TEST_F(StandardReach, TellsWhatAChangeHasLostAndGained) {
    const Reach high = searched(DrawnGame(ledgeOf(7)));
    const Reach low = searched(DrawnGame(ledgeOf(7), R"("jumpSpeed": 450)"));
    const auto textsOf = [](const ReachChanges& changes) {
        std::vector<std::string> texts;
        std::ranges::transform(changes.lines, std::back_inserter(texts), &ReachLine::text);
        return join(texts);
    };
    EXPECT_THAT(textsOf(ReachChanges::between(*project, low, high)),
                hasAll("\"Goal\" at 144,0 can no longer be reached", "ground no longer"));
    EXPECT_THAT(textsOf(ReachChanges::between(*project, high, low)),
                hasAll("can now be reached", "ground newly reached"));
    EXPECT_THAT(ReachChanges::between(*project, low, low).lines, IsEmpty());
}

// `search` has replayed every walk of the answer.
TEST_F(StandardReach, ARandomWalkStandsOnlyWhereTheSearchGot) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::mt19937 chance(seed);
        pose(DrawnGame(randomRoom(chance, {14, 11}, "#####==H^^/\\s")));
        query.walk.motion.settings = randomPlayer(chance);
        const Reach reach = search();
        const Playfield playfield(*project, 0, *query.rules, query.walk);
        const Mover& mover = playfield.mover();
        // Each walk goes on from a place where an earlier one stood, so together they get far.
        std::vector<Stance> stood{mover.standing(*reach.walk.start)};
        for (int walk = 0; walk < 400; ++walk) {
            Stance stance = stood[randomBelow(chance, static_cast<int>(stood.size()))];
            for (int holds = 0; holds < 6; ++holds) {
                for (Hold hold = randomHold(chance); hold.steps > 0; --hold.steps)
                    mover.advance(stance, hold.controls);
                if (!stance.onGround || stance.hasEnded())
                    continue;
                ASSERT_THAT(reach.rooms.front().ground.index.meeting(Rect::around(stance.feet, 8)), Not(IsEmpty()))
                    << "seed " << seed << " at " << pointText(stance.feet);
                stood.push_back(stance);
            }
        }
        EXPECT_GT(stood.size(), 100);
    }
}

TEST_F(StandardReach, GivesTheSameAnswerEveryTime) {
    pose(DrawnGame(gapOf(13), R"("acceleration": 700, "coyote": 0.05)"));
    query.slackPercent = 5;
    const Reach first = search();
    const Reach second = search();
    EXPECT_EQ(first.targets.at(0).way.inputs, second.targets.at(0).way.inputs);
    EXPECT_EQ(first.steps, second.steps);
}

} // namespace
} // namespace tilescope::test
