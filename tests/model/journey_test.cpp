#include "tests/model/random_dungeon.hpp"
#include "tests/model/reaching.hpp"

namespace tilescope::test {

namespace {

class Journey : public testing::Test {
protected:
    /// Also checks that each walk of the answer leads to its place.
    Reach search(
        const DrawnGame& files, const ReachRequest& request = {},
        const std::function<void(ReachQuery&)>& adjust = [](ReachQuery&) {}) {
        game = files.game();
        ReachQuery query = queryFor(*game.project, game.rules, 0, game.rules->player, request);
        adjust(query);
        Progress progress;
        Reach reach = findReach(*game.project, query, progress);
        for (const ReachLine& line : linesOf(*game.project, reach))
            if (line.way != nullptr) {
                EXPECT_LT(length(endOf(reach, *line.way).at - line.way->at), 1e-6) << line.text;
            }
        return reach;
    }
    Reach search(std::string_view line) { return search(DrawnGame(corridorOf(line)).withDevices()); }

    Place endOf(const Reach& reach, const Reach::Way& way) const {
        const Playfield playfield(*game.project, reach.map, *game.rules, reach.walk);
        const tilescope::Run run(playfield, reach.walkOf(way));
        return run.placeAt(run.stepCount());
    }
    std::vector<std::string> textsOf(const Reach& reach) const {
        std::vector<std::string> texts;
        for (const ReachLine& line : linesOf(*game.project, reach))
            texts.push_back(line.text);
        return texts;
    }

    Game game;
};

TEST_F(Journey, FetchesKeysInOrderAndTellsThatOrder) {
    const Reach reach = search("b A a S B G");
    EXPECT_TRUE(reach.targets.at(0).reached);
    EXPECT_THAT(reach.traps, IsEmpty());
    std::vector<std::string> order;
    for (const Reach::Milestone& milestone : reach.milestones)
        order.push_back(fmt::format("{} after {}", describe(milestone), fmt::join(milestone.after, ",")));
    EXPECT_THAT(order, ElementsAre("Takes key a after ", "Opens a door with key a after 0", "Takes key b after 1",
                                   "Opens a door with key b after 2", "Gets to Goal after 3"));
}

TEST_F(Journey, BlamesOnlyTheDoorsThatNeverOpenedOnTheWay) {
    const Reach reach = search("C a S A B b G");
    ASSERT_EQ(reach.targets.at(0).blockedBy.size(), 1);
    EXPECT_THAT(textsOf(reach).at(0), HasSubstr("shut off by the object Door"));
    EXPECT_THAT(textsOf(reach).at(0), HasSubstr("at 144,16"));
    EXPECT_THAT(search("S A #G").targets.at(0).blockedBy, IsEmpty()) << "open doors would not help";
}

TEST_F(Journey, AKeySpentOnTheWrongDoorIsASoftLockInEveryKindOfMode) {
    for (const MoveMode mode : {MoveMode::Standard, MoveMode::Platformer, MoveMode::Slide}) {
        const auto inMode = [mode](ReachQuery& query) {
            query.walk.motion.mode = mode;
            query.walk.start = {72, 47};
        };
        const Reach reach = search(DrawnGame(corridorOf("$ A S a A G")).withDevices(), {}, inMode);
        EXPECT_TRUE(reach.targets.at(0).reached) << nameOf(mode);
        ASSERT_EQ(reach.traps.size(), 1) << nameOf(mode);
        EXPECT_THAT(reach.traps[0].holding, IsEmpty());
        EXPECT_EQ(reach.traps[0].misstep.kind, Reach::Misstep::Kind::Door) << nameOf(mode);
        EXPECT_LT(reach.traps[0].misstep.place.at.x, 80) << nameOf(mode);
        EXPECT_THAT(search(DrawnGame(corridorOf("a A S a A G")).withDevices(), {}, inMode).traps, IsEmpty())
            << nameOf(mode);
    }
}

Rows pitWithBoots() {
    return stacked({{"##############", "#            #", "#j S      A G#"},
                    Rows(8, "#####  #######"),
                    {"#####a #######", "##############"}});
}

TEST_F(Journey, ADropIsASoftLockOnlyBeforeTheBoots) {
    Rows rows = pitWithBoots();
    rows[1][10] = 'A';
    const DrawnGame files = DrawnGame(rows).withDevices();
    const Reach reach = search(files);
    EXPECT_TRUE(reach.targets.at(0).reached);
    ASSERT_EQ(reach.traps.size(), 1) << "with the key or without it, it is one mistake";
    EXPECT_THAT(reach.traps[0].holding, Not(testing::Contains("boots")));
    EXPECT_EQ(reach.traps[0].misstep.kind, Reach::Misstep::Kind::Drop);
    EXPECT_EQ(reach.traps[0].misstep.place.at.y, 48);
    EXPECT_EQ(failuresOf(*game.project, {.failOn = {Flaw::Trap}}, reach).size(), 1);
    EXPECT_THAT(failuresOf(*game.project, {.failOn = {Flaw::Trap}, .accepted = {{96, 185}}}, reach), IsEmpty());
    EXPECT_THAT(search(files, {}, [](ReachQuery& query) { query.walk.with = {"boots"}; }).traps, IsEmpty());
}

TEST_F(Journey, AShutHatchIsAFloor) {
    const Rows rows =
        stacked({{"########", "#      #", "#S    a#", "##A#####"}, Rows(8, "## #####"), {"##G#####", "########"}});
    const Reach reach = search(DrawnGame(rows, R"("jumpSpeed": 0)").withDevices());
    EXPECT_TRUE(reach.targets.at(0).reached);
    EXPECT_THAT(reach.traps, IsEmpty());
}

TEST_F(Journey, FindsASequenceBreak) {
    const auto failures = [&](std::size_t height) {
        Rows rows = ledgeOf(height);
        rows[height][4] = 'j';
        game = DrawnGame(rows).withDevices().game();
        Walk walk = game.rules->player;
        walk.without = {"boots"};
        const ReachRequest request{.avoided = {"Goal"}};
        Progress progress;
        return failuresOf(*game.project, request,
                          findReach(*game.project, queryFor(*game.project, game.rules, 0, walk, request), progress))
            .size();
    };
    EXPECT_EQ(failures(5), 1);
    EXPECT_EQ(failures(9), 0);
}

TEST_F(Journey, CoinsCostNothing) {
    const std::string coins(24, '$');
    const Reach bare = search(std::string(24, ' ') + "a S A G");
    EXPECT_EQ(search(coins + "a S A G").steps, bare.steps);

    // Nor does it matter which of them pays a toll.
    DrawnGame toll = DrawnGame(corridorOf(coins + "  S A G")).withDevices();
    const Reach paid =
        search(toll.addRule(R"({"is": "door", "entities": "definition = Door", "needs": "coin", "spends": true})"));
    EXPECT_TRUE(paid.targets.at(0).reached && !paid.partial);
    EXPECT_THAT(paid.traps, IsEmpty());
}

TEST_F(Journey, CarriesAKeyThroughWarpsOnlyIfItIsAskedForTheWorld) {
    const DrawnGame files = DrawnGame(corridorOf("u m S A G")).withDevices().withOtherMap(corridorOf("a m  v"));
    const Reach alone = search(files);
    EXPECT_FALSE(alone.targets.at(0).reached);
    EXPECT_THAT(alone.entered, ElementsAre("next"));

    const Reach whole = search(files, {.targets = {"next:Key", "Goal"}, .world = true});
    EXPECT_THAT(textsOf(whole), ElementsAre(hasAll(R"(in "next")", "reached"), hasAll(R"(in "level")", "reached")));
    EXPECT_THROW(search(files, {.targets = {"next:Key"}}), Error);
}

TEST_F(Journey, AOneWayWarpTakenBeforeTheKeyIsASoftLock) {
    const Reach reach =
        search(DrawnGame(corridorOf("a S  w")).withDevices().withOtherMap(corridorOf("m A G")), {.world = true});
    ASSERT_EQ(reach.traps.size(), 1);
    EXPECT_EQ(reach.traps[0].way.map, 1);
    EXPECT_EQ(reach.traps[0].misstep.kind, Reach::Misstep::Kind::Warp);
    EXPECT_EQ(reach.traps[0].misstep.place.map, 0);
}

TEST_F(Journey, AJumpIntoTheMapAboveCountsOnlyIfItLands) {
    const auto searchWithLedge = [&](std::size_t rise) {
        const Rows above = stacked({{"######", "#    #", "#   G#"}, Rows(rise, "#  ###")});
        return search(DrawnGame({"#  ###", "#    #", "#S   #", "######"})
                          .withNeighbour(above, {0, -static_cast<int>(above.size())}),
                      {.world = true});
    };
    const Reach low = searchWithLedge(3);
    EXPECT_TRUE(low.targets.at(0).reached);
    EXPECT_EQ(low.targets[0].way.map, 1);
    EXPECT_FALSE(searchWithLedge(4).targets.at(0).reached);
}

TEST_F(Journey, RoomsOpenUpInStagesAndTheirFallsHaveWalks) {
    DrawnGame files({"########", "#    A  ", "#a S A  ", "########"});
    const Reach reach = search(files.withDevices().withNeighbour({"#######", "      #", "     G#", "##  ###"}, {8, 0}),
                               {.world = true});
    ASSERT_EQ(reach.rooms.size(), 2);
    EXPECT_EQ(std::pair(reach.rooms[1].map, reach.rooms[1].stage), std::pair(std::size_t{1}, std::size_t{1}));
    ASSERT_EQ(reach.falls.size(), 1);
    EXPECT_EQ(reach.falls[0].way.map, 1);
}

TEST_F(Journey, AnAbilityThatCanAddNothingToARoomCostsNoSearchOfIt) {
    const Rows hall = stacked({{std::string(30, '#')},
                               Rows(10, "#" + std::string(28, ' ') + "#"),
                               {std::string(29, ' ') + "#", std::string(27, ' ') + "G #", std::string(30, '#')}});
    const auto stepsWith = [&](const char* floor) {
        return search(DrawnGame({"######", "#     ", floor, "######"}).withDevices().withNeighbour(hall, {6, -10}),
                      {.world = true})
            .steps;
    };
    EXPECT_LT(stepsWith("#j S  "), stepsWith("#  S  ") * 5 / 4);
}

TEST_F(Journey, AnAbilityStillFindsWhatARoomHadOutOfReach) {
    const Rows tower = stacked(
        {{"##########", "#        #", "#      G #"}, Rows(7, "#     ####"), Rows(2, "      ####"), {"##########"}});
    const auto reaches = [&](const char* first) {
        return search(DrawnGame({"######", "#     ", first, "######"}).withDevices().withNeighbour(tower, {6, -9}),
                      {.world = true})
            .targets.at(0)
            .reached;
    };
    EXPECT_TRUE(reaches("#j S  "));
    EXPECT_FALSE(reaches("#  S  "));
}

/// Of 16 by 14 cells. The goal is somewhere in the block of that `size` from `corner`.
Rows roomWithGoal(std::mt19937& chance, Cell corner, Size size) {
    Rows rows = randomRoom(chance, {16, 14}, "######==H^s");
    const Cell goal{corner.x + randomBelow(chance, size.x), corner.y + randomBelow(chance, size.y)};
    rows[goal.y][goal.x] = 'G';
    return rows;
}

TEST_F(Journey, ALevelThatIsCutIntoTwoMapsHasTheSameAnswer) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 chance(seed);
        const Rows rows = roomWithGoal(chance, {12, 1}, {3, 5});
        const std::string player =
            fmt::format(R"("jumpSpeed": {}, "runSpeed": 130, "gravity": 1100)", 300 + 15 * randomBelow(chance, 6));
        const Reach whole = search(DrawnGame(rows, player));

        const bool isCutAcross = seed % 2 == 0;
        Rows first(rows.begin() + (isCutAcross ? 7 : 0), rows.end());
        Rows second(rows.begin(), isCutAcross ? rows.begin() + 7 : rows.end());
        for (std::size_t row = 0; row < rows.size() && !isCutAcross; ++row) {
            first[row].resize(8);
            second[row].erase(0, 8);
        }
        const Reach cut = search(DrawnGame(first, player).withNeighbour(second, isCutAcross ? Cell{0, -7} : Cell{8, 0}),
                                 {.world = true});
        EXPECT_EQ(cut.targets.at(0).reached, whole.targets.at(0).reached) << "seed " << seed;
        EXPECT_EQ(cut.traps.empty(), whole.traps.empty()) << "seed " << seed;
    }
}

TEST_F(Journey, BootsBesideTheStartTakeAPlayerAsFarAsHavingThemDoes) {
    for (unsigned seed = 0; seed < 2; ++seed) {
        std::mt19937 chance(seed);
        Rows rows = roomWithGoal(chance, {5, 1}, {10, 8});
        const std::string player = R"("jumpSpeed": 290, "runSpeed": 130, "gravity": 1100)";
        const bool withThem = search(DrawnGame(rows, player + R"(, "airJumps": 1)")).targets.at(0).reached;
        rows[12][1] = 'j';
        EXPECT_EQ(search(DrawnGame(rows, player).withDevices()).targets.at(0).reached, withThem) << "seed " << seed;
    }
}

TEST_F(Journey, PastItsBudgetItIsPartialAndSaysHowFarItGot) {
    const Reach reach = search(DrawnGame(corridorOf("$ A S a A G")).withDevices(), {.world = true},
                               [](ReachQuery& query) { query.budget = 300; });
    EXPECT_TRUE(reach.partial);
    EXPECT_THAT(reach.traps, IsEmpty());
    EXPECT_THAT(failuresOf(*game.project, {.failOn = {Flaw::Trap}}, reach).back().text, hasAll("partial", "in 1 map"));
}

TEST_F(Journey, TheSoftLocksOfRandomDungeonsAreThoseOfABruteForceSearchOverRooms) {
    std::size_t locks = 0;
    std::size_t unfinishable = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {

        const RandomDungeon dungeon(seed);
        // From the side, a jump gets up through a door in the ceiling.
        const Motion motion = std::array<Motion, 4>{
            {{MoveMode::Slide, {.runSpeed = 375}},
             {MoveMode::Standard, {.runSpeed = 300, .gravity = 3200, .jumpSpeed = 900}},
             {MoveMode::Rpg, {.runSpeed = 250}},
             {MoveMode::Platformer, {.runSpeed = 300, .gravity = 3200, .jumpSpeed = 900}}}}[seed % 4];
        const Reach reach = search(DrawnGame(dungeon.drawn()).withDevices(), {}, [&](ReachQuery& query) {
            query.walk.motion = motion;
            query.walk.size = {9, 9};
            query.walk.start = {56, 60};
        });
        EXPECT_EQ(reach.targets.at(0).reached, dungeon.canFinish({})) << "seed " << seed;
        std::set<std::pair<int, int>> blamed;
        for (const Reach::Trap& trap : reach.traps) {
            ASSERT_TRUE(trap.misstep.thing) << "seed " << seed;
            const Cell cell = placeOf(*game.project, std::get<EntityRef>(*trap.misstep.thing)).at / 16.0;
            blamed.emplace(cell.x, cell.y);
        }
        EXPECT_EQ(blamed, dungeon.fatalDoors()) << "seed " << seed << "\n" << join(dungeon.drawn(), "\n");
        locks += blamed.size();
        unfinishable += reach.targets[0].reached ? 0 : 1;
    }
    EXPECT_GT(locks, 5);
    EXPECT_GT(unfinishable, 2);
}

} // namespace

} // namespace tilescope::test
