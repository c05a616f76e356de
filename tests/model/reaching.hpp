#pragma once

#include "model/base/lookup.hpp"
#include "model/journey/find_reach.hpp"
#include "model/journey/request.hpp"
#include "model/movement/run.hpp"
#include "model/reach/reach_text.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {

/// Searches a level that is drawn as text.
class Reaching : public testing::Test {
protected:
    /// From `S`, and to `G` if there is one.
    void pose(const Rows& rows, MoveMode mode = MoveMode::Platformer) {
        project = levelOf(rows).load();
        query = {.walk = walkIn(rows, mode)};
        if (join(rows).find('G') != std::string::npos)
            query.targets = query.goals = {Landmark::ofPosition(feetAt(rows, 'G'))};
    }
    /// Also checks that every walk in the result leads to its place.
    Reach search() {
        Reach reach = findReach(*project, query, progress);
        const Playfield playfield(*project, 0, *reach.rules, reach.walk);
        const auto replay = [&](const Reach::Way& way) {
            tilescope::Run run(playfield, reach.walkOf(way));
            EXPECT_EQ(run.end(), way.at);
            return run;
        };
        for (const Reach::Target& target : reach.targets) {
            const tilescope::Run run = replay(target.way);
            EXPECT_EQ(gapBetween(playfield.mover().mapBoxAt(run.stanceAt(run.stepCount()).feet), target.landmark.box),
                      target.distance);
            EXPECT_EQ(target.reached, target.distance <= query.within);
        }
        for (const Reach::Fall& fall : reach.falls)
            EXPECT_TRUE(indexOf(replay(fall.way).events(), &RunEvent::kind, EventKind::Fell)) << describe(fall);
        for (const Reach::Trap& trap : reach.traps)
            EXPECT_TRUE(trap.area.meets(Rect::around(replay(trap.way).end(), 0)));
        for (const Reach::Snag& snag : reach.snags)
            replay(snag.way);
        return reach;
    }
    Reach search(const Rows& rows, MoveMode mode = MoveMode::Platformer) {
        pose(rows, mode);
        return search();
    }
    bool reaches() { return search().targets.at(0).reached; }

    std::shared_ptr<const Project> project;
    ReachQuery query;
    Progress progress;
};

/// The parts, one below the other.
inline Rows stacked(std::initializer_list<Rows> parts) {
    Rows rows;
    for (const Rows& part : parts)
        rows.insert(rows.end(), part.begin(), part.end());
    return rows;
}

} // namespace tilescope::test
