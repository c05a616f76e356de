#include "model/files/file_source.hpp"
#include "tests/panels/ruling.hpp"

namespace tilescope::test {

namespace {

DrawnGame twoRooms() {
    return DrawnGame({"############", "# A     A   ", "# A S a A   ", "############"})
        .withDevices()
        .withNeighbour({"######", "     #", "   G #", "######"}, {12, 0});
}

TEST_F(Ruling, PlayCrossesIntoTheNextMapAndShowsWhatIsHeld) {
    openGame(twoRooms());
    press("K");
    hold({{1, 0}}, 60);
    EXPECT_EQ(workspace.view.scene.map().name, "next");
    EXPECT_THAT(shown("tabs"), hasAll("Enters the map next", "Opens the object"));
    workspace.play.seek(10);
    settle();
    EXPECT_THAT(shown("inspector"), HasSubstr("Holds key a"));
    press("Enter");
    EXPECT_EQ(workspace.view.scene.map().name, "level");
    EXPECT_EQ(workspace.play.walk().stepCount(), workspace.play.step());
    EXPECT_THAT(shown("inspector"), HasSubstr("Holds nothing"));
}

TEST_F(Ruling, PlayCanStartAnywhereWithAnything) {
    openGame(twoRooms());
    workspace.view.showWorld(true);
    workspace.advance(10);
    press("K");
    click("What it starts with", "inspector");
    click("boots", "inspector");
    EXPECT_THAT(shown("inspector"), HasSubstr("Holds boots"));
    click(onMap({220, 44}));
    EXPECT_EQ(workspace.play.walk().map, "next");
    EXPECT_NEAR(workspace.play.walk().start->x, 28, 1);
    EXPECT_THAT(workspace.play.walk().with, ElementsAre("boots"));
}

TEST_F(Ruling, TheWholeGameHasItsOrderAndEachSoftLockItsWalk) {
    openGame(twoRooms());
    click("Reach", "tabs");
    click("Whole game", "tabs");
    awaitReach();
    settle();
    EXPECT_TRUE(workspace.view.scene.showsWorld());
    EXPECT_THAT(shown("tabs"), hasAll("1 of 1 target reached", "Soft-lock at"));
    const auto answer = workspace.reach.result();
    click("Soft-lock at", "tabs");
    EXPECT_EQ(workspace.play.run()->end(), answer->traps.at(0).way.at);

    workspace.play.pause();
    ImGui::GetIO().MouseWheel = -2;
    settle();
    EXPECT_THAT(shown("tabs"), HasSubstr("pickup in level"));

    click("goal in next", "tabs");
    awaitReach();
    EXPECT_EQ(workspace.view.scene.map().name, "next");
    EXPECT_EQ(workspace.reach.result(), answer) << "looking at another map asks nothing new";
}

TEST_F(Ruling, AGameWithNoRulesPlaysByGuessesThatCanBeSaved) {
    openGame(DrawnGame(hall).erase(DrawnGame::rulesFile));
    press("K");
    hold({{1, 0}}, 20);
    EXPECT_EQ(workspace.play.run()->end().y, 80);
    EXPECT_THAT(shown(), HasSubstr("The rules are guessed"));
    click("Rules", "tabs");
    click("Save", "tabs");
    EXPECT_THAT(readFile(rulesFile), hasAll("// Guessed by tilescope", "class = wall"));
    EXPECT_THAT(shown(), Not(HasSubstr("are guessed")));
}

} // namespace

} // namespace tilescope::test
