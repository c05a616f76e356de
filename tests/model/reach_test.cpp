#include "model/base/error.hpp"
#include "model/movement/run.hpp"
#include "model/reach/reach.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {
namespace {

class Reaching : public testing::Test {
protected:
    /// From `S`, and to `G` if there is one.
    void pose(const Rows& rows, MoveMode mode = MoveMode::Platformer) {
        project = levelOf(rows).load();
        query = {.walk = walkIn(rows, mode)};
        if (join(rows).find('G') != std::string::npos) {
            query.targets = {Landmark::ofPosition(feetAt(rows, 'G'))};
            query.goalCount = 1;
        }
    }
    /// Also checks that every walk in the result leads to its place.
    Reach search() {
        Reach reach = findReach(*project, query, progress);
        const Mover mover(*project, 0, reach.walk);
        for (const ReachLine& line : linesOf(*project, reach)) {
            if (line.way == nullptr)
                continue;
            const tilescope::Run run(mover, reach.walkOf(*line.way));
            const Vec2 feet = run.stanceAt(run.stepCount()).feet;
            EXPECT_EQ(run.end(), line.way->at) << line.text;
            EXPECT_TRUE(line.kind != ReachLine::Kind::Reached ||
                        mover.mapBoxAt(feet).grown(query.within).meets(line.area))
                << line.text;
            EXPECT_TRUE(line.kind != ReachLine::Kind::Fall || mover.hasLeftMap(feet)) << line.text;
        }
        return reach;
    }
    bool reaches() { return search().targets.at(0).way.has_value(); }

    std::shared_ptr<const Project> project;
    ReachQuery query;
    Progress progress;
};

TEST_F(Reaching, JumpsFromTheLastPixelOfALedge) {
    pose({"S" + std::string(16, ' ') + "G", "##" + std::string(14, ' ') + "##"});
    query.walk.size = {16.5, 20}; // 224 px of gap, less two halves of the body, is within a pixel of the longest jump
    EXPECT_TRUE(reaches());
    query.walk.size = {10, 20};
    query.targets = {Landmark::ofPosition({280, 15})};
    query.walk.motion.settings.runSpeed = 180;
    EXPECT_GT(search().targets[0].nearest, 1);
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

TEST_F(Reaching, PrefersToWalk) {
    pose({" S        G ", "############"});
    const Reach reach = search();
    EXPECT_LE(reach.targets.at(0).way.value().inputs.size(), 2); // it lands, and then runs
    EXPECT_EQ(reach.targets[0].way->inputs.back().controls, going(1, 1).controls);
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
    pose({"#S" + std::string(40, ' ') + "G#", std::string(44, '#')});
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
        const Mover mover(*project, 0, query.walk);
        tilescope::Run run(mover, query.walk);
        while (run.stepCount() < 3000) {
            const Controls controls{{random.whole(-1, 1), random.whole(-1, 1)}, random.whole(0, 1) == 1};
            for (int step = random.whole(1, 25); step > 0; --step)
                run.extend(controls);
            const Rect box = mover.mapBoxAt(run.stanceAt(run.stepCount()).feet);
            query.targets.push_back(Landmark::ofPosition(corners(box)[random.whole(0, 3)]));
        }
        for (const Reach::Target& target : search().targets)
            EXPECT_TRUE(target.way) << target.landmark.name << " is missed by " << target.nearest << " in\n"
                                    << join(rows, "\n");
    }
}

} // namespace
} // namespace tilescope::test
