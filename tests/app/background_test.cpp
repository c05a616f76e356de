#include "app/system/progress_line.hpp"
#include "app/window/editor_command.hpp"
#include "app/window/gamepad.hpp"
#include "app/window/loader.hpp"
#include "app/window/opener.hpp"
#include "app/window/settings.hpp"
#include "app/window/watcher.hpp"
#include "model/checks/check.hpp"
#include "model/files/output_file.hpp"
#include "model/scene/view_options.hpp"
#include "model/system/platform.hpp"
#include "panels/state/notices.hpp"
#include "tests/support/ldtk_project.hpp"
#include "tests/support/offscreen.hpp"
#include "tests/support/recording_host.hpp"
#include "tests/support/test_project.hpp"
#include "tests/support/tiled_project.hpp"
#include "viewer/output/composition.hpp"

#include <fmt/format.h>

#include <chrono>
#include <semaphore>
#include <sstream>
#include <thread>

namespace tilescope::test {
namespace {

using Purpose = Loader::Purpose;

/// Stands in for the window's event loop.
class Wakeups {
public:
    std::function<void()> waker() {
        return [this] { count_.release(); };
    }
    /// The limit only ends a test that would otherwise hang.
    bool wait() { return count_.try_acquire_for(std::chrono::seconds(60)); }

    Loader::Outcome outcomeOf(Loader& loader) {
        while (wait())
            if (auto outcome = loader.take())
                return *outcome;
        return {.error = "no outcome"};
    }

private:
    std::counting_semaphore<> count_{0};
};

WatchList watchListOf(const std::filesystem::path& path) {
    return {path, *loadProject(path), disk::Clock::now()};
}

TEST(Loader, OpensReloadsAndNamesAFailure) {
    const TemporaryFolder folder;
    Wakeups wakeups;
    Loader loader(wakeups.waker());
    loader.start(Purpose::Open, L().writeZip(folder / "a.zip"));
    const auto opened = wakeups.outcomeOf(loader).document.value().game.project;
    loader.reload(L().paint({0, 0}, {0, 0, 1}).writeZip(folder / "a.zip"), opened);
    EXPECT_EQ(checkProject(*opened).size(), 0); // the window goes on reading the old one meanwhile
    EXPECT_EQ(wakeups.outcomeOf(loader).comparison.value().changes.size(), 1);
    loader.start(Purpose::Open, folder / "b.zip");
    EXPECT_THAT(wakeups.outcomeOf(loader).error, testing::HasSubstr("b.zip"));
}

TEST(Loader, WatchesForRulesInTheFoldersAboveAndKeepsToAChosenFile) {
    const TemporaryFolder folder;
    const auto game = L().writeFolder(folder / "levels/game");
    Wakeups wakeups;
    Loader loader(wakeups.waker());
    loader.start(Purpose::Open, game);
    WatchList list = wakeups.outcomeOf(loader).watchList.value();
    writeFile(folder / "tilescope.json", R"({"walls": "top"})");
    EXPECT_TRUE(list.sweep());
    loader.start(Purpose::Open, game);
    EXPECT_THAT(wakeups.outcomeOf(loader).document.value().game.rules->walls, ElementsAre(MapSide::Top));
    loader.chooseSideFiles(game, {.rules = FileChoice::parse("none")});
    loader.start(Purpose::Open, game);
    EXPECT_THAT(wakeups.outcomeOf(loader).document.value().game.rules->walls, IsEmpty());
}

TEST(Gamepad, AddsToTheKeysAndIgnoresASticksDrift) {
    EXPECT_EQ((Gamepad{.stick = {0.2, -0.4}}.addedTo({})), Controls());
    EXPECT_EQ((Gamepad{.stick = {0.96, 0.7}, .south = true, .shoulder = true}.addedTo({})),
              (Controls{{1, 0.75}, true, true}));
    EXPECT_EQ((Gamepad{.stick = {1, 0}, .pad = {0, -1}, .north = true}.addedTo({{-1, 0}, true})),
              (Controls{{-1, -1}, true, false, true}));
}

TEST(Loader, OnlyTheLatestRequestArrives) {
    Wakeups wakeups;
    Loader loader(wakeups.waker());
    for (int round = 0; round < 5; ++round)
        loader.start(Purpose::Open, sampleFolder("lost"));
    loader.cancel();
    EXPECT_FALSE(loader.status());
    loader.start(Purpose::Open, sampleFolder("tilemap"));
    EXPECT_EQ(wakeups.outcomeOf(loader).document.value().game.project->format.id, "tilemap-editor");
}

TEST(Watcher, NoticesAChangedZipAnEditedImageAndANewFile) {
    const TemporaryFolder folder;
    const auto expectNoticed = [](const std::filesystem::path& path, const std::function<void()>& change) {
        Wakeups wakeups;
        Watcher watcher(watchListOf(path), wakeups.waker());
        EXPECT_FALSE(watcher.takeChange());
        change();
        EXPECT_TRUE(wakeups.wait());
        EXPECT_TRUE(watcher.takeChange());
    };
    expectNoticed(L().writeZip(folder / "a.zip"), [&] { L().paint({0, 0}, {0, 0, 1}).writeZip(folder / "a.zip"); });
    expectNoticed(L().writeFolder(folder / "a"), [&] { writeFile(folder / "a" / L::image, "other"); });
    expectNoticed(folder / "a", [&] { writeFile(folder / "a/maps/New.lostmap", "{}"); });
}

TEST(Watcher, UnrelatedFilesAddNothingToAGlance) {
    const TemporaryFolder folder;
    L lost;
    for (int file = 0; file < 600; ++file)
        lost.put(fmt::format("build/{}/{}.o", file % 200, file), "");
    WatchList list = watchListOf(lost.writeFolder(folder / "game"));
    const std::size_t before = list.looks();
    EXPECT_FALSE(list.glance());
    EXPECT_LE(list.looks() - before, 20 + WatchList::othersPerGlance);

    const auto seenInARound = [&] {
        bool seen = false;
        for (int glance = 0; glance < 6; ++glance)
            seen = list.glance() || seen;
        return seen;
    };
    writeFile(folder / "game/build/7/new.o", "");
    EXPECT_FALSE(seenInARound());
    TestProject().put("build/150/deeper/Stray.lostmap", "{}").writeFolder(folder / "game");
    EXPECT_TRUE(seenInARound());
    EXPECT_FALSE(seenInARound());
}

TEST(Watcher, NoticesAFolderThatIsDeletedAndWrittenAgain) {
    const TemporaryFolder folder;
    WatchList list = watchListOf(L().writeFolder(folder / "game"));
    std::filesystem::remove_all(folder / "game");
    EXPECT_TRUE(list.sweep());
    EXPECT_FALSE(list.sweep());
    L().writeFolder(folder / "game");
    EXPECT_TRUE(list.sweep());
}

class Opening : public Offscreen {
protected:
    void finishLoading() {
        while (opener.status() && wakeups.wait())
            opener.update();
    }

    TemporaryFolder folder;
    Wakeups wakeups;
    RecordingHost host;
    Workspace workspace{host, painter, {.liveReload = false}};
    Opener opener{workspace, wakeups.waker(), [](const std::filesystem::path&) {}};
};

TEST_F(Opening, AComparisonThatIsOvertakenByAHeldReloadIsMadeAgain) {
    opener.open(L().place(8, L::gateId, {0, 0}).place(9, L::gateId, {0, 0}).writeZip(folder / "now.zip"));
    finishLoading();
    L().erase(L::gem).writeZip(folder / "now.zip");
    opener.reload();
    finishLoading();
    ASSERT_EQ(workspace.notices.current().value().offer, Notice::Offer::ShowHeldReload);

    opener.compareWith({.since = Since::Export, .path = L().writeZip(folder / "old.zip")});
    opener.acceptHeldReload();
    finishLoading();
    const Comparison& comparison = workspace.document.comparison().value();
    EXPECT_EQ(comparison.title, R"(the export "old.zip")");
    ASSERT_EQ(comparison.changes.size(), 1); // and not the two entities that the project has lost
    EXPECT_EQ(describe(comparison.changes[0]), R"(definition "Gem" removed)");
}

TEST_F(Opening, AComparisonWithTheOpeningHoldsAcrossSaves) {
    L level;
    const auto save = [&](int column) {
        level.paint({column, 0}, {0, 0, 1}).writeZip(folder / "now.zip");
        opener.reload();
        finishLoading();
    };
    const auto changesSince = [&](std::optional<Since> since) {
        if (since)
            opener.compareWith({*since});
        finishLoading();
        return workspace.document.comparison().value().changes.size();
    };
    opener.open(level.writeZip(folder / "now.zip"));
    finishLoading();
    for (const int column : {0, 1, 2})
        save(column);
    EXPECT_EQ(changesSince(std::nullopt), 1);
    save(2);
    EXPECT_EQ(changesSince(std::nullopt), 1) << "a reload that changes nothing is no save";
    EXPECT_EQ(changesSince(Since::Opening), 3);
    save(3);
    EXPECT_EQ(changesSince(std::nullopt), 4);
    EXPECT_EQ(workspace.notices.current().value().text, "Reloaded: 1 change");
    EXPECT_EQ(changesSince(Since::PreviousSave), 1);
}

TEST_F(Opening, AScreenshotOfAnotherProjectSaysSo) {
    writePng(filled({1, 1}, {0, 0, 0, 255}), serialize(View{.map = "1"}), folder / "shot.png");
    opener.open(L().writeZip(folder / "now.zip"));
    finishLoading();
    opener.open(folder / "shot.png");
    EXPECT_THAT(workspace.notices.current().value().text,
                hasAll("shot.png", R"(the map "1")", "the project that it was taken in"));
}

TestProject manyMaps() {
    TiledProject project = TiledProject().paint("1,0,0,0,0,0");
    for (int number = 10; number < 40; ++number)
        project.put(fmt::format("maps/{}.tmx", number), project.files.at(TiledProject::map));
    return project;
}

TEST_F(Opening, ManyMapsOpenOnTheFirstAndTheRestFollowQuietly) {
    opener.open(manyMaps().writeZip(folder / "now.zip"));
    while (!workspace.document.isOpen() && wakeups.wait())
        opener.update();
    EXPECT_EQ(workspace.view.scene.map().tileCount(), 1);
    EXPECT_FALSE(workspace.document.project().isWhole());
    EXPECT_TRUE(opener.status().value().isRest);

    workspace.view.showMap(20);
    opener.compareWith({.since = Since::Export, .path = manyMaps().writeZip(folder / "old.zip")});
    finishLoading();
    EXPECT_TRUE(workspace.document.project().isWhole());
    EXPECT_EQ(workspace.view.scene.map().name, "30");
    EXPECT_EQ(workspace.view.scene.map().tileCount(), 1);
    EXPECT_FALSE(workspace.notices.current());
    EXPECT_THAT(workspace.document.comparison().value().changes, IsEmpty());
}

TEST_F(Opening, AMapThatIsLookedAtDoesNotWaitForTheRest) {
    opener.open(manyMaps().writeZip(folder / "now.zip"));
    while (!workspace.document.isOpen() && wakeups.wait())
        opener.update();
    opener.cancel(); // so that the rest never comes
    workspace.view.showMap(20);
    opener.update();
    while (workspace.view.scene.map().deferred && wakeups.wait())
        opener.update();
    EXPECT_EQ(workspace.view.scene.map().name, "30");
    EXPECT_EQ(workspace.view.scene.map().tileCount(), 1);
    EXPECT_FALSE(workspace.document.project().isWhole());
}

TEST(Watcher, NoticesATilesetAndATemplateOutsideTheMapsFolder) {
    const TemporaryFolder folder;
    TiledProject project = TiledProject().place(R"(<object id="1" template="../kinds/a.tx"/>)");
    project.put("kinds/a.tx", "<template><object/></template>");
    for (const char* file : {TiledProject::tileset, "kinds/a.tx"}) {
        const auto root = project.writeFolder(folder / "game");
        WatchList list = watchListOf(root / TiledProject::map);
        list.sweep();
        writeFile(root / file, project.files.at(file) + "\n");
        EXPECT_TRUE(list.sweep()) << file;
    }
}

TEST(Watcher, NoticesAnLdtkProjectItsLevelFilesAndItsAtlas) {
    const TemporaryFolder folder;
    const D project = D().withLevelFiles();
    for (const char* file : {D::file, "keep/0.ldtkl", D::image}) {
        const auto root = project.writeFolder(folder / "game");
        WatchList list = watchListOf(root / D::file);
        list.sweep();
        writeFile(root / file, project.files.at(file) + "\n");
        EXPECT_TRUE(list.sweep()) << file;
    }
}

TEST_F(Opening, NeitherAComparisonNorAFailedOpenSwallowsAReload) {
    opener.open(L().writeZip(folder / "now.zip"));
    finishLoading();
    L().place(8, L::gateId, {0, 0}).writeZip(folder / "now.zip");
    opener.reload();
    opener.compareWith({.since = Since::Export, .path = L().writeZip(folder / "old.zip")});
    finishLoading();
    EXPECT_EQ(workspace.view.scene.map().entities.size(), 1);
    EXPECT_EQ(workspace.document.comparison().value().title, R"(the export "old.zip")");
    EXPECT_EQ(workspace.document.comparison()->changes.size(), 1);

    L().writeZip(folder / "now.zip");
    opener.reload();
    opener.open(folder / "absent.zip");
    finishLoading();
    EXPECT_THAT(workspace.view.scene.map().entities, IsEmpty());
}

TEST(Watcher, TellsAHalfWrittenExportFromAnEditedOne) {
    EXPECT_EQ(signOfHalfWriting(*L().load(), *L().paint({0, 0}, {0, 0, 9}).load()), std::nullopt);
    EXPECT_EQ(signOfHalfWriting(*L().load(), *L().put(L::map, "{\"ver").load()),
              "maps/Cave.lostmap is incomplete or damaged");
    EXPECT_EQ(signOfHalfWriting(*L().erase(L::gem).load(), *L().erase(L::gem).load()), std::nullopt);
}

TEST(Settings, Version1OpensWhole) {
    const TemporaryFolder folder;
    writeFile(
        folder / "s.json",
        R"({"version": 1, "window": {"width": 900, "height": 700}, "panes": {"left": 10, "right": 11, "bottom": 12, "layers": 13},
        "recent": ["/a.zip"], "screenshotFolder": "/shots", "minimap": false, "liveReload": false})");
    Preferences expected{{900, 700}, {10, 11, 12, 13}, {"/a.zip"}, "/shots", "", false, false};
    EXPECT_EQ(SettingsFile(folder / "s.json").load().preferences, expected);
    expected.editorCommand = "edit {file}";
    expected.maximised = true;
    expected.play["/a.zip"] = "{}";
    SettingsFile(folder / "new/s.json").save(expected);
    EXPECT_EQ(SettingsFile(folder / "new/s.json").load().preferences, expected);
}

TEST(Settings, ADamagedOrNewerFileIsNotLost) {
    for (const auto& [content, keptAs] : {std::pair{R"({"version": 1, "rec)", "s.json.damaged"},
                                          {R"({"version": 2})", "s.json"},
                                          {R"({"version": 1e12})", "s.json"}}) {
        const TemporaryFolder folder;
        writeFile(folder / "s.json", content);
        SettingsFile settings(folder / "s.json");
        EXPECT_THAT(settings.load().problem, testing::HasSubstr(keptAs));
        settings.save({});
        EXPECT_EQ(readFile(folder / keptAs), content);
    }
}

TEST(Desktop, AFileNameIsOneArgumentOfTheEditorWhateverItHolds) {
    EXPECT_THAT(editorArguments(R"("C:\My Tools\code" -g {file}:{line})", "/a b; {line}.json", 7),
                ElementsAre(R"(C:\My Tools\code)", "-g", "/a b; {line}.json:7"));
    EXPECT_THAT(editorArguments("gedit +{line}", "/a.json", 7), ElementsAre("gedit", "+7", "/a.json"));
    EXPECT_THROW(platform::launch({"/no/such/editor"}), Error);
}

/// Lets a test wait for what another thread prints.
class SignallingBuffer final : public std::stringbuf {
public:
    std::atomic<bool> flushed = false;

protected:
    int sync() override {
        flushed = true;

        return 0;
    }
};

TEST(ProgressLine, ShowsOnATerminalAndIsWiped) {
    SignallingBuffer buffer;
    std::ostream err(&buffer);
    {
        const ProgressLine line({err, err, false, true}, "Reading", {});
        while (!buffer.flushed) // without a pause, so that the line is stopped as it goes back to sleep
            std::this_thread::yield();
    }
    EXPECT_THAT(buffer.str(),
                testing::AllOf(testing::StartsWith("\rReading: 0 s"), testing::EndsWith("\r            \r")));
}

TEST(Ticker, StopsAtOnceWhereverItIsInItsWait) {
    std::atomic<int> ticks = 0;
    for (int round = 1; round <= 200; ++round) {
        const Ticker ticker({}, std::chrono::hours(1), [&] { ++ticks; });
        while (ticks < round)
            std::this_thread::yield();
    }
    EXPECT_EQ(ticks, 200);
}

TEST(ProgressLine, IsSilentWhenPipedOrWhenTheWorkIsQuick) {
    std::ostringstream err;
    for (const bool terminal : {false, true})
        const ProgressLine line({err, err, true, terminal}, "Reading", std::chrono::hours(terminal ? 1 : 0));
    EXPECT_EQ(err.str(), "");
}

} // namespace
} // namespace tilescope::test
