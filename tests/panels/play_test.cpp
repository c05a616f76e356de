#include "model/movement/walk_file.hpp"
#include "tests/panels/panels.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {
namespace {

class Playing : public Panels {
protected:
    Playing() {
        display = {1280, 1000};
        open(levelOf(rows));
        press("K");
        click(onMap({24, 31}));
    }
    /// In frames of uneven length.
    void hold(Controls controls, int steps) {
        host.held = controls;
        settle();
        for (const std::size_t end = workspace.play.step() + steps;
             workspace.play.step() < end && workspace.play.isMoving();)
            workspace.advance(0.007);
        host.held = {};
        workspace.play.pause();
        settle();
    }

    const Rows rows{"#            #", "#     _      #", "##############"};
};

TEST_F(Playing, TellsWhatStoppedItAndAMendedColliderLetsTheSameInputsThrough) {
    hold({{1, 0}}, 45);
    EXPECT_THAT(shown("inspector"), hasAll("Stopped by", "7.0 px", "soil.collision.json:", "103.2 px"));
    const Walk before = workspace.play.walk();
    reload(levelOf(rows).set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, 14], [16, 14], [16, 16], [0, 16]]"));
    EXPECT_EQ(workspace.play.walk(), before);
    EXPECT_GT(workspace.play.run()->end().x, 150);
}

TEST_F(Playing, StepsBackAndGoesOnDifferently) {
    hold({{1, 0}}, 12);
    const std::size_t steps = workspace.play.step();
    press(",");
    press(",");
    EXPECT_THAT(shown("tabs"), HasSubstr(fmt::format("Step {} of {}", steps - 2, steps)));
    hold({{-1, 0}}, 3);
    EXPECT_EQ(workspace.play.walk().inputs.back().controls.stick.x, -1);
    click("Save walk");
    EXPECT_EQ(readWalk(folder / "field-001.walk.json"), workspace.play.finishedWalk());
}

TEST_F(Playing, ItsSetupIsRememberedForTheProject) {
    click("platformer", "inspector");
    click("rpg");
    open(levelOf(rows));
    EXPECT_EQ(workspace.play.walk().motion.mode, MoveMode::Rpg);
    EXPECT_EQ(workspace.play.walk().start, Vec2(24, 31));
}

TEST_F(Playing, AResultOfTheSearchPlaysItsWalk) {
    click("Reach", "tabs");
    click("Search", "tabs");
    while (workspace.reach.fraction())
        workspace.advance(0);
    EXPECT_THAT(shown("tabs"), hasAll("1 snag", "tells positions apart"));
    click("Snag at", "tabs");
    EXPECT_EQ(workspace.play.run()->end(), workspace.reach.result()->snags.at(0).way.at);
}

} // namespace
} // namespace tilescope::test
