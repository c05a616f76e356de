#include "tests/model/reaching.hpp"

// What is said about the places that a search came to, and those that it did not.
namespace tilescope::test {
namespace {

using Traps = Reaching;
using Falls = Reaching;
using Misses = Reaching;
using Snags = Reaching;
using FallKind = Reach::Fall::Kind;
using CauseKind = Reach::Cause::Kind;

Rows closedRoom() {
    return stacked({{"############"}, Rows(7, "#          #"), {"# S        #", "############"}});
}

auto isFall(FallKind kind, Vec2 corner, Vec2 size) {
    return testing::Truly([=](const Reach::Fall& fall) {
        return fall.kind == kind && length(fall.area.min - corner) < 3 && length(fall.area.size() - size) < 3 &&
               fall.area.meets(Rect::around(fall.at, 0));
    });
}

TEST_F(Traps, APlainRoomHasNoneFromAnyStart) {
    const Rows room = stacked({{"############"}, Rows(14, "#          #"), {"# S        #", "############"}});
    for (const MoveMode mode : {MoveMode::Platformer, MoveMode::PlatformerSlide}) {
        // On round numbers, in the floor, and in a wall higher than a jump.
        for (const Vec2 start : {Vec2{40, 256}, {54, 100}, {40, 257}, {40, 259}, {22.5, 261}, {21, 60}, {171, 60}}) {
            pose(room, mode);
            query.walk.start = start;
            EXPECT_THAT(search().traps, IsEmpty()) << nameOf(mode) << " from " << pointText(start);
        }
    }
}

TEST_F(Traps, ARoundStartClimbsNoWallByItsBuriedEdges) {
    pose(stacked({{"#       G #"}, Rows(10, "#     #####"), {"# S   #####", "###########"}}),
         MoveMode::PlatformerSlide);
    query.walk.start = {42, 192}; // fifteen strides from touching the wall exactly
    EXPECT_FALSE(reaches());
}

TEST_F(Traps, LedgesThatLeadDownToOneAnotherAreOneWithTheLedgeThatIsLeft) {
    const Rows air(9, "#            #");
    const Reach reach = search(stacked({{"##############", "#            #", "#S          G#", "#####  #######"},
                                        air,
                                        {"#    ####    #"},
                                        air,
                                        {"#==        ==#"},
                                        air,
                                        {"##############"}}));
    ASSERT_EQ(reach.traps.size(), 1);
    EXPECT_NEAR(reach.traps[0].misstep.place.at.y, 48, 0.1);
    EXPECT_NEAR(reach.traps[0].way.at.y, 208, 0.1);
    EXPECT_NEAR(reach.traps[0].area.max.y, 528, 0.1);
}

TEST_F(Traps, TwoPitsAreTwo) {
    EXPECT_EQ(search(stacked({{"#S          G#"}, Rows(9, "####  #  #####"), {"##############"}})).traps.size(), 2);
}

TEST_F(Traps, AOneWayRouteIsOneOnlyWithoutTheGoalThatItLeadsTo) {
    pose(stacked({{"############", "#          #", "#S         #"},
                  Rows(10, "###        #"),
                  {"###      G #", "############"}}));
    EXPECT_THAT(search().traps, IsEmpty());
    query.goals = {Landmark::ofPosition({900, 0})};
    const Reach reach = search();
    EXPECT_EQ(reach.traps.size(), 1);
    EXPECT_THAT(goalNamesOf(reach), ElementsAre("start"));
    EXPECT_THAT(setupOf(reach), HasSubstr("No way was found to the goal"));
}

TEST_F(Traps, TheStartIsNoneEvenIfTheGoalIsPassedOnTheWayDown) {
    pose(stacked({{"# S #", "# G #"}, Rows(12, "#   #"), {"#####"}}));
    EXPECT_THAT(search().traps, IsEmpty());
}

TEST_F(Falls, EachHoleInARoomIsOneAtItsOpening) {
    for (const double fallSpeed : {600, 30}) {
        pose({"####  #########  ########", "#                       #", "#                       #",
              "# S                     #", "#########################"});
        query.walk.motion.settings.fallSpeed = fallSpeed;
        EXPECT_THAT(search().falls,
                    ElementsAre(isFall(FallKind::Roof, {64, 0}, {32, 16}), isFall(FallKind::Roof, {240, 0}, {32, 16})));
    }
    EXPECT_THAT(search({"############", "#           ", "#           ", "#        ###", "#          #", "#           ",
                        "# S         ", "############"})
                    .falls,
                ElementsAre(isFall(FallKind::Wall, {176, 16}, {16, 32}), isFall(FallKind::Wall, {176, 80}, {16, 32})));
    EXPECT_THAT(search({"############", "#          #", "#   ==     #", "#          #", "# S        #", "###    #####",
                        "#          #"})
                    .falls,
                ElementsAre(isFall(FallKind::Floor, {48, 80}, {64, 16})));
}

TEST_F(Falls, AHoleInALowerRoofIsNotMovedToTheTopOfTheMap) {
    EXPECT_THAT(search({"            ######", "            #    #", "#           #    #", "####  #######    #",
                        "#                #", "# S              #", "##################"})
                    .falls,
                ElementsAre(isFall(FallKind::Roof, {64, 48}, {32, 16})));
}

TEST_F(Falls, OpenGroundHasOneAtEachEndAndInEachGap) {
    const auto expected =
        ElementsAre(isFall(FallKind::LeftEnd, {-16, 48}, {16, 16}), isFall(FallKind::Floor, {224, 48}, {48, 16}),
                    isFall(FallKind::RightEnd, {352, 48}, {16, 16}));
    const std::string ground = "##############   #####";
    EXPECT_THAT(search({"", "", " S", ground, ground}).falls, expected);
    EXPECT_THAT(search({"  ####", "  #", "  # S", ground, ground}).falls, expected) << "from a hut";
}

TEST_F(Falls, FloatingGroundAboveIsNoRoof) {
    const Rows slab(2, "############");
    const Reach reach = search(stacked({slab, Rows(7, ""), {"    S"}, slab, slab}));
    EXPECT_THAT(reach.falls, ElementsAre(isFall(FallKind::LeftEnd, {-16, 160}, {16, 16}),
                                         isFall(FallKind::RightEnd, {192, 160}, {16, 16})));
    EXPECT_EQ(reach.unvisited.size(), 1);
}

TEST_F(Falls, TopDownItIsWhereThePaintEndsOrElseAtTheBounds) {
    Rows rows{"#######", "#:::::#", "#:::::#", "#:::  #", "#:::  #", "#::S::#", "#######"};
    pose(rows, MoveMode::Rpg);
    rows[5][3] = ':';
    project = levelOf(rows).load();
    EXPECT_THAT(search().falls, ElementsAre(isFall(FallKind::Unpainted, {64, 48}, {32, 32})));

    const Reach bare = search({"##  ###", "#     #", "#     #", "#  S  #", "#######"}, MoveMode::Slide);
    ASSERT_EQ(bare.falls.size(), 1);
    EXPECT_EQ(bare.falls[0].kind, FallKind::Bounds);
    EXPECT_TRUE(Rect::at({32, 0}, {32, 16}).contains(bare.falls[0].at));
}

TEST_F(Falls, TopDownATargetBeyondThePaintIsStillReached) {
    Rows rows{"#######", "#::  :#", "#:S  G#", "#######"};
    pose(rows, MoveMode::Rpg);
    rows[2] = "#::  :#";
    project = levelOf(rows).load();
    const Reach reach = search();
    EXPECT_TRUE(reach.targets.at(0).reached);
    EXPECT_EQ(reach.falls.size(), 1);
}

TEST_F(Falls, RandomLevelsGiveEachOpeningOnce) {
    Random random;
    for (int round = 0; round < 12; ++round) {
        Rows rows = closedRoom();
        for (int count = 0; count < 8; ++count)
            rows[random.whole(1, 7)][random.whole(4, 10)] = std::string_view("##/=")[random.whole(0, 3)];
        for (int count = 0; count < 2; ++count)
            (random.whole(0, 1) == 0 ? rows.front() : rows.back()).replace(random.whole(4, 9), 2, "  ");
        const Reach reach = search(rows, static_cast<MoveMode>(round % 2));
        for (const Reach::Fall& fall : reach.falls) {
            EXPECT_EQ(rows[fall.kind == FallKind::Roof ? 0 : 9].at(static_cast<std::size_t>(fall.at.x / 16)), ' ')
                << join(rows, "\n");
            EXPECT_EQ(
                std::ranges::count_if(reach.falls, [&](const auto& other) { return other.area.meets(fall.area); }), 1);
        }
    }
}

TEST_F(Misses, EachPlainCauseIsNamedAndPlaced) {
    const auto expectCause = [&](const Rows& rows, CauseKind kind, Vec2 at, const char* words) {
        const Reach::Target target = search(rows).targets.at(0);
        ASSERT_TRUE(target.cause) << words;
        EXPECT_EQ(target.cause->kind, kind) << words;
        EXPECT_LT(length(target.cause->at - at), 16) << words;
        EXPECT_THAT(target.cause->message, HasSubstr(words));
    };
    expectCause({"############", "#   ####   #", "#   ####   #", "# S      G #", "############"}, CauseKind::Narrow,
                {64, 56}, "16 px high, and the character 20 px");
    expectCause(stacked({{"#       G #"}, Rows(8, "#     #####"), {"# S   #####", "###########"}}), CauseKind::High,
                {96, 16}, "a rise of 144 px");
    expectCause(stacked({Rows(9, "#     #    #"), {"# S   #  G #", "############"}}), CauseKind::High, {96, 0},
                "the ledge at 96,0");
    expectCause({"S                     G ", "####                ####"}, CauseKind::Far, {320, 16}, "too far across");
    expectCause({"##########", "#    #   #", "# S  # G #", "##########"}, CauseKind::Enclosed, {120, 47},
                "shut it off");
}

TEST_F(Misses, NoCauseIsMadeUp) {
    const Reach::Target underShelf =
        search({"#######", "#     #", "# S   #", "#=====#", "#     #", "# G   #", "#######"}).targets.at(0);
    EXPECT_FALSE(underShelf.reached);
    EXPECT_FALSE(underShelf.cause);
}

TEST_F(Misses, TheNearestWalkEndsAgainstWhatIsInTheWay) {
    const Reach::Target target =
        search({"###############", "#    #        #", "# S  #      G #", "###############"}).targets.at(0);
    EXPECT_NEAR(target.distance, 200.3 - 80, 0.5);
}

TEST_F(Misses, OnlyFloorsOfTheLevelWithRoomToStandAreUnvisited) {
    // A high shelf; a ledge with no headroom; a sealed box; and the roof, to which a hole in the wall lets the air.
    const Reach reach =
        search(stacked({{"############", "#        ###", "###      # #", "#        # #", "#    === ###"},
                        Rows(7, "#          #"),
                        {"#           ", "# S         ", "############"}}));
    EXPECT_THAT(reach.unvisited, ElementsAre(testing::Truly([](const Rect& floor) {
                    return length(floor.min - Vec2{80, 72}) < 0.1 && length(floor.max - Vec2{128, 72}) < 0.1;
                })));
}

TEST_F(Snags, WedgesOnTopOfEachOtherAreNone) {
    for (int mode = 0; mode < 4; ++mode)
        EXPECT_THAT(search({"############", "#          #", "#          #", "#          #", "#   /     /#",
                            "#   /  /  /#", "#S  /  /  /#", "############"},
                           static_cast<MoveMode>(mode))
                        .snags,
                    IsEmpty())
            << mode;
}

TEST_F(Snags, ANotchInACornerIsNone) {
    const Rows rows{"#######", "#     #", "#S    #", "#  _  #", "#     #", "#     #", "#######"};
    pose(rows, MoveMode::Slide);
    project = levelOf(rows)
                  .set(T::shapes, "/tiles/7/shapes/0/vertices", "[[4, 0], [16, 0], [16, 16], [0, 16], [0, 4], [4, 4]]")
                  .load();
    EXPECT_THAT(search().snags, IsEmpty());
}

TEST_F(Snags, TheLeastLipThatStopsATopDownCharacterHasItsHeight) {
    const Rows rows{"##########", "#        #", "#        #", "#S       #", "#####_####"};
    pose(rows, MoveMode::Slide);
    project = levelOf(rows)
                  .set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, -0.04], [16, -0.04], [16, 16], [0, 16]]")
                  .load();
    query.walk.start = {24, 63.99};
    const Reach reach = search();
    ASSERT_EQ(reach.snags.size(), 1);
    EXPECT_THAT(linesOf(*project, reach).at(0).text, HasSubstr("stands out 0.03 px"));
}

} // namespace
} // namespace tilescope::test
