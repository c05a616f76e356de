#include "model/files/output_file.hpp"
#include "model/project/image_decoding.hpp"
#include "model/walk/walk_file.hpp"
#include "panels/tools/probe_tool.hpp"
#include "tests/support/levels.hpp"
#include "tests/window/driver.hpp"
#include "viewer/output/screenshot.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>

#include <set>

namespace tilescope::test {
namespace {

TEST_F(Window, OpensThroughTheFileBrowserAndKeepsTheProjectWhenAnotherFails) {
    press("ctrl+o");
    type(smallCave().writeZip(folder / "cave.zip").string());
    press("Return");
    ASSERT_TRUE(until([&] { return workspace().document.hasMap(); }));
    EXPECT_THAT(SettingsFile(folder / "settings.json").load().preferences.recent,
                testing::ElementsAre(folder / "cave.zip"));
    open(folder / "absent.zip");
    EXPECT_THAT(workspace().notices.current().value().text, HasSubstr("absent.zip"));
    EXPECT_EQ(workspace().view.scene.map().name, "Cave");
}

TEST_F(Window, ClicksSelectAnEntityAndThenTheTileBeneath) {
    open(smallCave().writeZip(folder / "cave.zip"));
    click(onMap({20, 36}));
    EXPECT_EQ(selectedName(), "##50% %s");
    click(onMap({20, 36}));
    EXPECT_EQ(selectedName(), "Ground 1,2");
    press("alt+Left");
    EXPECT_EQ(selectedName(), "##50% %s");
}

TEST_F(Window, PansZoomsAboutThePointerAndThenSleeps) {
    open(smallCave().writeZip(folder / "cave.zip"));
    const Vec2 start = floored(onMap({50, 20}));
    drag(start, start + Vec2{60, -30});
    EXPECT_LE(length(onMap({50, 20}) - start - Vec2{60, -30}), 1.5);
    const double zoom = workspace().view.camera().zoom;
    xdotool("click 4");
    EXPECT_GT(workspace().view.camera().zoom, zoom);
    EXPECT_LE(length(onMap({50, 20}) - start - Vec2{60, -30}), 2.5);
    EXPECT_EQ(selectedName(), "");
    EXPECT_TRUE(until([&] { return !application().patience(); }));
}

TEST_F(Window, ASplitterResizesItsPane) {
    open(smallCave().writeZip(folder / "cave.zip"));
    const Rect before = panel("project");
    drag({before.max.x + 1, 200}, {before.max.x + 61, 200});
    frames(2);
    EXPECT_NEAR(panel("project").size().x, before.size().x + 60, 2);
}

TEST_F(Window, SearchFliesToItsResult) {
    open(smallCave().place(9, L::gemId, {4000, 3000}, R"("name": "Lost gem")").writeZip(folder / "cave.zip"));
    press("ctrl+f");
    type("lost g");
    press("Return");
    EXPECT_EQ(selectedName(), "Lost gem");
    EXPECT_TRUE(until([&] { return workspace().view.camera().centre == Vec2(4008, 3008); }));
    EXPECT_FALSE(workspace().view.scene.shows(Overlay::Grid)); // the typed "g" was no shortcut
}

TEST_F(Window, AFindingLeadsToEachOfItsPlaces) {
    open(smallCave().paint({90, 40}, {0, 0, 9}).paint({-20, 70}, {0, 0, 9}).writeZip(folder / "cave.zip"));
    click(panel("findings").min + Vec2{60, 6});
    EXPECT_EQ(selectedName(), "Ground 90,40");
    EXPECT_EQ(workspace().navigator.selection.entry()->focus->pointer, "/layers/0/chunks/11,5/2");
    EXPECT_TRUE(until([&] { return workspace().view.camera().centre == Vec2(90.5, 40.5) * 16.0; }));
    press("F7");
    EXPECT_EQ(selectedName(), "Ground -20,70");
}

TEST_F(Window, PlaysRewindsSavesAndReplaysARun) {
    open(levelOf({"#        #", "#        #", "##########"}).writeZip(folder / "room.zip"));
    workspace().preferences.screenshotFolder = folder / "elsewhere";
    const PlaySession& play = workspace().play;
    press("k");
    click(onMap({30, 30}));
    xdotool("keydown d");
    EXPECT_TRUE(until([&] { return play.lastMishap() != nullptr; }));
    xdotool("keyup d");
    press("Home");
    EXPECT_EQ(play.step(), 0);
    xdotool("keydown Left");
    EXPECT_TRUE(until([&] { return play.run()->end().x < 25; }));
    xdotool("keyup Left");
    EXPECT_TRUE(until([&] { return !play.isMoving(); }));
    press("ctrl+shift+s");
    frames(2);
    press("Return");
    const Walk saved = readWalk(folder / "field-001.walk.json");
    EXPECT_EQ(saved.inputs.front().controls.stick.x, -1);

    click(onMap({100, 30}));
    open(folder / "field-001.walk.json");
    EXPECT_TRUE(until([&] { return play.pace() == PlaySession::Pace::Paused; }));
    EXPECT_EQ(play.finishedWalk(), saved);
}

TEST_F(Window, ATapBetweenTwoFramesJumpsWithoutStickyKeys) {
    open(levelOf({"#        #", "#        #", "##########"}).writeZip(folder / "room.zip"));
    const PlaySession& play = workspace().play;
    press("k");
    click(onMap({30, 30}));
    ASSERT_TRUE(until([&] { return !play.isMoving(); }));
    xdotool("key space");
    EXPECT_TRUE(until([&] { return contains(play.walk().inputs, going(0, 1, true)); }));
    // With sticky keys, Dear ImGui 1.92 would find Shift still down when it asks as that is let go.
    EXPECT_EQ(glfwGetInputMode(application().window().handle(), GLFW_STICKY_KEYS), GLFW_FALSE);
}

TEST_F(Window, OpensAtAPlaceAndAHeldKeySavesOnePicture) {
    application().openAt(smallCave().writeZip(folder / "cave.zip"), {{.map = "Cave"}, Vec2{300, 200}});
    EXPECT_TRUE(until([&] { return workspace().view.camera().centre == Vec2(300, 200); }));
    workspace().preferences.screenshotFolder = folder / "";
    xdotool("keydown F12 sleep 1 keyup F12");
    EXPECT_TRUE(std::filesystem::exists(folder / "cave-Cave-001.png"));
    EXPECT_FALSE(std::filesystem::exists(folder / "cave-Cave-002.png"));
    const double zoom = workspace().view.camera().zoom;
    press("plus");
    EXPECT_GT(workspace().view.camera().zoom, zoom);
}

TEST_F(Window, TheProbeIsDraggedIntoTheGround) {
    open(smallCave().writeZip(folder / "cave.zip"));
    press("p");
    drag(onMap({80, 20}), onMap({8, 25}));
    ASSERT_EQ(workspace().tools.get<ProbeTool>().position(), Vec2(8, 25));
    EXPECT_EQ(workspace().tools.get<ProbeTool>().overlaps().at(0).push, Vec2(0, -3));
}

TEST_F(Window, TheClockIsScrubbedSteppedAndPlayed) {
    open(smallCave().place(9, L::gemId, {60, 20}).writeZip(folder / "cave.zip"));
    click(onMap({68, 28}));
    ASSERT_EQ(workspace().navigator.tab, Tab::Animation);
    const Rect timeline = panel("timeline");
    drag(timeline.min + Vec2{100, 75}, {timeline.max.x - 20, timeline.min.y + 75});
    EXPECT_THAT(workspace().clock.timeMs(), testing::AllOf(testing::Gt(250), testing::Lt(300)));
    press("period");
    EXPECT_EQ(workspace().clock.timeMs(), 300);
    press("space");
    EXPECT_TRUE(until([&] { return workspace().clock.timeMs() > 300; }));
}

TEST_F(Window, AScreenshotHoldsWhatIsShownAndRestoresIt) {
    open(sampleFolder("lost"));
    press("c");
    press("plus");
    workspace().clock.seek(1234);
    workspace().view.scene.layers[0] = false;
    const View view = workspace().view.currentView();
    press("F12");
    const std::filesystem::path file = folder / "lost-Lantern Hollow-001.png";
    EXPECT_EQ(decodeImage(readFile(file)).size, workspace().view.camera().canvas);
    press("ctrl+shift+c");
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("--time=1234"));

    open(sampleFolder("lost"));
    press("c");
    ASSERT_NE(workspace().view.currentView(), view);
    application().open(file); // as a drop does
    frames(2);
    EXPECT_EQ(workspace().view.currentView(), view);
}

TEST_F(Window, SurvivesAHalfWrittenZipAndThenReloadsInPlace) {
    open(smallCave().writeZip(folder / "cave.zip"));
    click(onMap({24, 20}));
    press("1");
    workspace().clock.seek(500);
    workspace().view.scene.layers[1] = false;
    const View view = workspace().view.currentView();

    L edited = smallCave().place(9, L::gemId, {60, 20});
    edited.set(L::map, "/entities/-", edited.get(L::map, "/entities/0")).remove(L::map, "/entities/0");
    const std::string bytes = readFile(edited.writeZip(folder / "next.zip"));
    writeFile(folder / "cave.zip", bytes.substr(0, bytes.size() / 2));
    ASSERT_TRUE(until([&] { return workspace().notices.current().has_value(); }));
    EXPECT_THAT(workspace().notices.current()->text, HasSubstr("last good"));
    EXPECT_EQ(workspace().view.scene.map().entities.size(), 1);

    writeFile(folder / "cave.zip", bytes);
    ASSERT_TRUE(until([&] { return workspace().document.comparison().has_value(); }));
    EXPECT_EQ(describe(workspace().document.comparison()->changes.at(0)), R"(entity "Gem 9" added)");
    EXPECT_EQ(workspace().view.currentView(), view);
    EXPECT_EQ(selectedName(), "##50% %s");
    workspace().highlights.swipe = 0.5;
    drag(workspace().view.canvasArea.centre(), workspace().view.canvasArea.centre() + Vec2{100, 0});
    EXPECT_GT(workspace().highlights.swipe, 0.6);
}

TEST_F(Window, ComparesWithAnExportTypedIntoTheFileBrowser) {
    open(smallCave().place(9, L::gemId, {60, 20}).writeZip(folder / "new.zip"));
    press("ctrl+d");
    frames(2);
    type(smallCave().writeZip(folder / "old.zip").string());
    press("Return");
    ASSERT_TRUE(until([&] { return workspace().document.comparison().has_value(); }));
    EXPECT_EQ(describe(workspace().document.comparison()->changes.at(0)), R"(entity "Gem 9" added)");
    EXPECT_EQ(workspace().navigator.tab, Tab::Changes);
}

TEST_F(Window, StillDrawsOnceItsFontsHaveTakenInNewLetters) {
    open(smallCave().place(9, L::gemId, {60, 20}, R"("name": "宝石")").writeZip(folder / "cave.zip"));
    application().captureWindow(folder / "window.png");
    frames(4);
    const Image picture = decodeImage(readFile(folder / "window.png"));
    EXPECT_GT(std::set(picture.pixels.begin(), picture.pixels.end()).size(), 100);
}

} // namespace
} // namespace tilescope::test
