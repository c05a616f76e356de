#include "tests/support/levels.hpp"
#include "tests/window/driver.hpp"

namespace tilescope::test {
namespace {

/// The parameter is a variant of the US keyboard.
class Layout : public Window, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        ASSERT_TRUE(use(GetParam()));
        Window::SetUp();
    }
    void TearDown() override { EXPECT_TRUE(use("basic")); }

private:
    static bool use(const std::string& variant) {
        // NOLINTNEXTLINE(bugprone-command-processor): the tests write these lines themselves
        return std::system(("setxkbmap us " + variant).c_str()) == 0;
    }
};

TEST_P(Layout, TheKeysWhereWasdLieOnlySteer) {
    open(levelOf({"#        #", "#        #", "##########"}).writeZip(folder / "room.zip"));
    const PlaySession& play = workspace().play;
    press("k");
    click(onMap({60, 30}));
    for (const char* code : {"25", "39", "40"}) // X11's codes for the places of W, S and D
        press(code);
    EXPECT_TRUE(until([&] { return play.run()->end().x > 60; }));
    EXPECT_TRUE(workspace().isPlaying());
    EXPECT_FALSE(play.canUndo());
    EXPECT_FALSE(workspace().view.scene.shows(Overlay::Outline));
}

INSTANTIATE_TEST_SUITE_P(Keyboards, Layout, testing::Values("colemak", "dvorak"));

} // namespace
} // namespace tilescope::test
