#include "model/base/error.hpp"
#include "tests/model/reaching.hpp"

namespace tilescope::test {
namespace {

TEST_F(Reaching, JumpsFromTheLastPixelOfALedge) {
    pose({"S" + std::string(16, ' ') + "G", "##" + std::string(14, ' ') + "##"});
    query.walk.size = {16.5, 20}; // 224 px of gap, less two halves of the body, is within a pixel of the longest jump
    EXPECT_TRUE(reaches());
    query.walk.size = {10, 20};
    query.targets = {Landmark::ofPosition({280, 15})};
    query.walk.motion.settings.runSpeed = 180;
    EXPECT_GT(search().targets[0].distance, 1);
}

TEST_F(Reaching, TurnsBackUnderAnOverhang) {
    pose({" S      ", "######  ", "#       ", "#       ", "#       ", "#       ", "#G      ", "####    "});
    EXPECT_TRUE(reaches());
}

TEST_F(Reaching, SlipsThroughAPassageBarelyWiderThanTheBody) {
    const Rows shaft{"#########", "#       #", "# S     #", "##### ###",
                     "##### ###", "#       #", "# G     #", "#########"};
    Rows upward = shaft;
    std::swap(upward[2], upward[6]);
    for (const Rows& rows : {shaft, upward}) {
        for (const MoveMode mode : {MoveMode::Platformer, MoveMode::PlatformerSlide, MoveMode::Slide, MoveMode::Rpg}) {
            pose(rows, mode);
            query.walk.size = {15.4, 20};
            EXPECT_TRUE(reaches()) << nameOf(mode);
            query.walk.size = {16.1, 20};
            EXPECT_FALSE(reaches()) << nameOf(mode);
        }
    }
}

TEST_F(Reaching, FindsATunnelALittleWiderThanTheBodyFromAnyStart) {
    const Rows rows{"############", "#   ####   #", "# G ####   #", "#   #### S #",
                    "#          #", "#   ####   #", "############"};
    Random random;
    for (int round = 0; round < 60; ++round) {
        pose(rows, round % 2 == 0 ? MoveMode::Slide : MoveMode::Rpg);
        query.walk.size = {14, 14};
        query.walk.motion.settings.runSpeed = 50 * random.whole(2, 4);
        query.walk.start = {random.whole(137, 167), random.whole(32, 94)};
        EXPECT_TRUE(reaches()) << pointText(*query.walk.start);
    }
}

TEST_F(Reaching, FindsALipOfAWallFromAnyStart) {
    const Rows rows = stacked({{"#G           "},
                               Rows(4, "##           "),
                               {"#_           "},
                               Rows(3, "#_           "),
                               {"#_        S #", "#############"}});
    for (int eighth = 0; eighth < 8; ++eighth) {
        pose(rows);
        project = levelOf(rows)
                      .set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, 0], [16.6, 0], [16.6, 16], [0, 16]]")
                      .load();
        query.walk.start->x += 0.4 * eighth;
        EXPECT_TRUE(reaches()) << eighth;
    }
}

TEST_F(Reaching, SteersAllThroughASlowFall) {
    pose(stacked({{"#S         #", "##         #"},
                  Rows(3, "#          #"),
                  {"########  ##"},
                  Rows(3, "#          #"),
                  {"# G        #"},
                  Rows(3, "#          #")}));
    query.walk.motion.settings = {.fallSpeed = 30, .jumpSpeed = 0};
    EXPECT_TRUE(reaches());
}

TEST_F(Reaching, AnAbsurdJumpIsRefusedAtOnce) {
    pose({"# S #", "#####"});
    for (const double gravity : {800, 1}) {
        query.walk.motion.settings = {.gravity = gravity, .jumpSpeed = 100'000};
        EXPECT_THAT([&] { search(); }, testing::ThrowsMessage<Error>(HasSubstr("lower jumpSpeed")));
    }
}

TEST_F(Reaching, GuessesAStartOnlyWhenAskedTo) {
    pose({"########", "#      #", "#      #", "#      #", "#     S#", "########"});
    query.walk.start.reset();
    EXPECT_THAT([&] { search(); }, testing::ThrowsMessage<Error>(HasSubstr("--from")));
    query.noStart = ReachQuery::NoStart::Guess;
    const Reach reach = search();
    EXPECT_EQ(reach.walk.start, Vec2(40, 79));
    EXPECT_THAT(setupOf(reach), HasSubstr("is a guess"));
}

TEST_F(Reaching, PrefersToWalk) {
    pose({" S        G ", "############"});
    const Reach reach = search();
    EXPECT_LE(reach.targets.at(0).way.inputs.size(), 2); // it lands, and then runs
    EXPECT_EQ(reach.targets[0].way.inputs.back().controls, going(1, 1).controls);
}

TEST_F(Reaching, ListsTrapsFallsAndSnags) {
    Rows rows{"#############", "#           #", "#           #", "#           #", "#S _       G#"};
    rows.insert(rows.end(), 9, "#####  ## ###");
    rows.emplace_back("######### ###");
    pose(rows);
    query.walk.motion.settings.jumpSpeed = 200;
    const Reach reach = search();
    ASSERT_EQ(reach.traps.size(), 1);
    EXPECT_NEAR(reach.traps[0].area.max.y, 224, 0.1);
    ASSERT_EQ(reach.falls.size(), 1);
    EXPECT_NEAR(reach.falls[0].at.x, 152, 2);
    ASSERT_EQ(reach.snags.size(), 1);
    EXPECT_NEAR(reach.snags[0].height, 7, 0.1);
}

TEST_F(Reaching, ASearchThatStopsEarlyClaimsNothing) {
    pose({"#S" + std::string(90, ' ') + "G#", std::string(94, '#')});
    query.budget = 3000;
    const Reach reach = search();
    EXPECT_TRUE(reach.partial);
    EXPECT_THAT(reach.traps, IsEmpty());
    EXPECT_EQ(linesOf(*project, reach).at(0).kind, ReachLine::Kind::Unknown);
    query.budget = ReachQuery::usualBudget;
    progress.cancel();
    EXPECT_THROW(search(), Cancelled);
}

TEST_F(Reaching, AStartThatLeadsNowhereIsRefused) {
    pose({"#####", "#####", "#####", "S####"});
    for (const auto& [start, cause] : {std::pair{Vec2{40, 40}, "is inside"}, {Vec2{900, 0}, "over nothing"}}) {
        query.walk.start = start;
        EXPECT_THAT([&] { search(); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
    }
}

TEST_F(Reaching, NoRandomWalkGetsWhereTheSearchDidNot) {
    Random random;
    for (int round = 0; round < 8; ++round) {
        Rows rows(10, "#" + std::string(12, ' ') + "#");
        rows.front() = rows.back() = std::string(14, '#');
        for (int count = 0; count < 26; ++count)
            rows[random.whole(1, 8)][random.whole(3, 12)] = std::string_view("###/=_")[random.whole(0, 5)];
        rows[8][1] = 'S';
        pose(rows, static_cast<MoveMode>(round % 4));
        query.walk.motion.settings.jumpSpeed = 280;
        query.within = length(Vec2{3.2, 3.2});
        const Playfield playfield(*project, 0, *query.rules, query.walk);
        const Mover& mover = playfield.mover();
        tilescope::Run run(playfield, query.walk);
        while (run.stepCount() < 3000) {
            const Controls controls{{random.whole(-1, 1), random.whole(-1, 1)}, random.whole(0, 1) == 1};
            for (int step = random.whole(1, 25); step > 0; --step)
                run.extend(controls);
            const Rect box = mover.mapBoxAt(run.stanceAt(run.stepCount()).feet);
            query.targets.push_back(Landmark::ofPosition(corners(box)[random.whole(0, 3)]));
        }
        for (const Reach::Target& target : search().targets)
            EXPECT_TRUE(target.reached) << target.landmark.name << " is missed by " << target.distance << " in\n"
                                        << join(rows, "\n");
    }
}

} // namespace
} // namespace tilescope::test
