#include "tests/panels/panels.hpp"

#include <fmt/format.h>

namespace tilescope::test {
namespace {

TEST_F(Panels, TheWelcomePageOpensARecentFileAndASample) {
    workspace.preferences.remember("/levels/cave.zip");
    EXPECT_THAT(shown(), hasAll("Open a level export", "/levels"));
    click("cave.zip");
    click("A sample");
    EXPECT_THAT(host.calls, ElementsAre("open cave.zip", "open sample.zip"));
}

TEST_F(Panels, TheProjectPanelSpeaksEachFormatsWordsAndSelects) {
    display.y = 1000;
    open(smallCave());
    EXPECT_THAT(shown("project"), hasAll("Lost Editor export", "Entities  (2)", "Placed entities  (1)"));
    EXPECT_THAT(shown("project"), Not(HasSubstr("##50% %s")));
    click("Placed entities");
    click("##50% %s", "project");
    EXPECT_TRUE(workspace.navigator.selection.is(EntityRef{0, 0}));

    open(T().place(1, 2, {0, 0, 24, 40}));
    EXPECT_THAT(shown("project"), hasAll("tilemap-editor project", "Objects  (1)", "Characters  (1)"));
    click("pond", "project");
    EXPECT_EQ(workspace.navigator.tab, Tab::Tileset);
    EXPECT_EQ(workspace.navigator.tileset(), 1);
}

TEST_F(Panels, LayersAreListedFrontFirstAndCanBeSoloed) {
    open(smallCave());
    EXPECT_LT(areaOf("Actors", "layers").min.y, areaOf("Ground", "layers").min.y);
    click("S", "layers");
    EXPECT_THAT(workspace.view.scene.layers, ElementsAre(false, false, true));
    click("Reset");
    EXPECT_THAT(workspace.view.scene.layers, ElementsAre(true, true, true));
    click("Props", "layers");
    EXPECT_THAT(shown("inspector"), hasAll("layer", "Props", "Parallax 1, 1"));
}

TEST_F(Panels, SearchListsWhatMatchedAndFliesThere) {
    open(smallCave().place(9, L::gateId, {4000, 3000}, R"("properties": {"metal": "gold"})"));
    press("Ctrl+F");
    type("GOLD");
    EXPECT_THAT(shown(), hasAll("Gate 9  ·  metal = gold", "entity in Cave"));
    click("Gate 9");
    EXPECT_EQ(workspace.view.camera().centre, Vec2(4000, 2984));
}

TEST_F(Panels, MenusCarryOutTheirActions) {
    open(smallCave());
    click("File");
    click("Reload ");
    EXPECT_FALSE(workspace.preferences.liveReload);
    click("Overlays ▾");
    click("Labels");
    EXPECT_TRUE(workspace.view.scene.shows(Overlay::Labels));
    press("F5");
    EXPECT_THAT(host.calls, ElementsAre("reload"));
}

TEST_F(Panels, MessagesOfferCancelAndTheHeldReload) {
    host.loading = {"big.zip", 0.5};
    workspace.notices.show({Severity::Warning, "Half written", Notice::Offer::ShowHeldReload});
    EXPECT_THAT(shown(), hasAll("Loading big.zip", "50%", "Half written"));
    click("Cancel");
    click("Show the new one anyway");
    EXPECT_THAT(host.calls, ElementsAre("cancel", "accept"));
    click("×");
    EXPECT_FALSE(workspace.notices.current());
}

TEST_F(Panels, TheFileBrowserListsWhatCanBeOpened) {
    TestProject().put("a.zip", "").put("notes.txt", "").writeFolder(folder / "");
    workspace.preferences.remember(folder / "gone.zip");
    press("Ctrl+O");
    EXPECT_THAT(shown("entries"), testing::AllOf(HasSubstr("a.zip"), Not(HasSubstr("notes.txt"))));
    click("a.zip");
    click("Choose");
    EXPECT_THAT(host.calls, ElementsAre("open a.zip"));
}

TEST_F(Panels, EveryToolHasAKeyOfItsOwnThatTheHelpAndTheManualList) {
    open(smallCave());
    const std::string manual = readFile(sourceFolder() / "docs/window.md");
    for (const auto& tool : workspace.tools.all()) {
        const Tool::Info info = tool->info();
        if (info.label == nullptr)
            continue;
        press(info.chord);
        EXPECT_EQ(&workspace.tools.current(), tool.get());
        EXPECT_THAT(manual, HasSubstr(fmt::format("`{}`", info.chord)));
        press("F1");
        EXPECT_THAT(shown(), HasSubstr(fmt::format("{} tool", info.label)));
        press("Esc");
    }
}

} // namespace
} // namespace tilescope::test
