#include "panels/state/actions.hpp"
#include "panels/state/preferences.hpp"
#include "panels/state/selection.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

TEST(Selection, GoesBackAndForwardLikeABrowser) {
    Selection selection;
    EXPECT_FALSE(selection.canGoBack());
    for (const std::size_t map : {0, 1, 1, 2})
        selection.select({MapRef{map}});
    selection.goBack();
    selection.goBack();
    EXPECT_TRUE(selection.is(MapRef{0}));
    selection.goForward();
    selection.select({MapRef{7}});
    EXPECT_FALSE(selection.canGoForward());
    selection.clear();
    EXPECT_EQ(selection.item(), std::nullopt);
    selection.goBack();
    EXPECT_TRUE(selection.is(MapRef{7}));
}

TEST(Preferences, KeepTheTenLatestFilesOnce) {
    Preferences preferences;
    for (const int number : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 4})
        preferences.remember(std::to_string(number));
    EXPECT_THAT(preferences.recent, testing::ElementsAre("4", "10", "9", "8", "7", "6", "5", "3", "2", "1"));
}

TEST(Actions, EachHasAKeyOfItsOwnThatTheManualLists) {
    const std::string manual = readFile(sourceFolder() / "docs/window.md");
    for (const ActionInfo& info : allActions()) {
        EXPECT_EQ(actionFor(info.chord), info.action);
        EXPECT_NE(manual.find(std::string("`") + info.chord + "`"), std::string::npos) << info.chord;
    }
}

} // namespace
} // namespace tilescope::test
