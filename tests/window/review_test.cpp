#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/project/image_decoding.hpp"
#include "model/system/program.hpp"
#include "tests/support/child_window.hpp"
#include "tests/support/scratch_repository.hpp"
#include "tests/window/driver.hpp"

#include <fmt/core.h>
#include <imgui.h>

namespace tilescope::test {

namespace {

TEST_F(Window, NoKeyIsLostWithinOneSlowFrame) {
    frames(2);
    const std::string path = toText(smallCave().writeZip(folder / "cave.zip"));
    // No frame is drawn meanwhile. GLFW takes two taps of one key within 20 ms for the key's own repeating.
    xdotool("key ctrl+o type '" + path + "xx' && xdotool key --delay 80 BackSpace BackSpace Return");
    EXPECT_TRUE(until([&] { return workspace().document.hasMap(); }));
}

TEST_F(Window, ANoteOutlastsEscAndQuittingAsksBeforeItIsLost) {
    const auto game = smallCave().writeFolder(folder / "game");
    open(game);
    press("n");
    const Vec2 gate = floored(onMap({24, 30}));
    xdotool(fmt::format("mousemove {} {} click 1 type --delay 0 'Gate sticks'", gate.x, gate.y));
    press("Escape");
    press("ctrl+q");
    ASSERT_TRUE(until([&] { return workspace().leaving.isAsking(); }));
    EXPECT_FALSE(workspace().view.scene.shows(Overlay::Grid)) << "the typed G was no shortcut";
    press("Escape");
    press("ctrl+shift+n");
    ASSERT_TRUE(until([&] { return disk::exists(game / "tilescope.notes.json"); }));
    EXPECT_FALSE(application().hasQuit());
    const Note note = parseNotes(readFile(game / "tilescope.notes.json")).at(0);
    EXPECT_EQ(note.text, "Gate sticks");
    EXPECT_EQ(note.thing.value().id, "8");

    writeFile(game / "tilescope.notes.json",
              withEdit(readFile(game / "tilescope.notes.json"), {{}, Note{"Cave", {1, 1}, "Pulled"}}));
    EXPECT_TRUE(until([&] { return workspace().notes.all().size() == 2; }));
    press("ctrl+q");
    EXPECT_TRUE(until([&] { return application().hasQuit(); }));
}

TEST_F(Window, AFindingIsCopiedAsABugAndAPictureAndThenAccepted) {
    const auto game = smallCave().paint({3, 0}, {0, 0, 9}).writeFolder(folder / "game");
    open(game);
    press("F8");
    press("ctrl+b");
    ASSERT_TRUE(until([&] { return workspace().notices.current().has_value(); }));
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("`game/maps/Cave.lostmap:"));

    press("ctrl+p");
    ASSERT_TRUE(until([&] { return workspace().notices.current().value().text == "Copied the picture"; }));
    xdotool("version > /dev/null && timeout 30 xclip -out -selection clipboard -target image/png > " +
            toText(folder / "pasted.png"));
    EXPECT_EQ(decodeImage(readFile(folder / "pasted.png")).size, workspace().view.camera().canvas);

    press("ctrl+k");
    type("Meant");
    press("Return");
    ASSERT_TRUE(until([&] { return workspace().document.findings().empty(); }));
    EXPECT_EQ(Baseline::read(game / "tilescope.accepted.json").entries().at(0).reason, "Meant");
}

TEST_F(Window, ComparesWithACommitFromTheListAcrossSavesAndReportsThat) {
    const ScratchRepository repository(folder / "repo");
    L level = smallCave();
    level.writeFolder(repository / "game");
    const Commit commit = repository.commit("First");
    open(level.paint({8, 0}, {0, 0, 1}).writeFolder(repository / "game"));
    const auto changes = [&] {
        return workspace().document.comparison() ? workspace().document.comparison()->changes.size() : 0;
    };

    press("ctrl+shift+d");
    frames(6);
    ASSERT_TRUE(until([&] { return !application().patience(); }));
    click(panel("commits").min + Vec2{20, 6});
    ASSERT_TRUE(until([&] { return changes() == 1; }));
    level.paint({9, 0}, {0, 0, 1}).writeFolder(repository / "game");
    ASSERT_TRUE(until([&] { return changes() == 2; }));

    press("ctrl+e");
    ASSERT_TRUE(until([&] { return disk::exists(folder / "game-report-001.html"); }));
    EXPECT_THAT(readFile(folder / "game-report-001.html"),
                hasAll("2 changes since commit " + commit.shortId(), "</html>"));
}

/// It gets a display of its own, since GLFW 3.3 cannot start on one whose window manager has gone.
using ManagedWindow = Window;

TEST_F(ManagedWindow, AMaximisedWindowComesBackSoAndKeepsItsOtherSize) {
    application().window().resize({800, 600});
    // Only a window manager can maximise. This one ends when its input does.
    platform::Program manager({"sh", "-c", "openbox --sm-disable --startup 'echo ready' & read -r _; kill $!; wait"});
    std::array<char, 4096> said{};
    ASSERT_GT(manager.read(said), 0);
    restart();
    application().window().maximise();
    ASSERT_TRUE(until([&] { return workspace().preferences.maximised && application().window().size().x == 1280; }));

    restart();
    EXPECT_TRUE(until([&] { return application().window().isMaximised(); }));
    EXPECT_EQ(workspace().preferences.windowSize, Size(800, 600));
}

} // namespace

} // namespace tilescope::test
