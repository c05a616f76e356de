#include "model/base/error.hpp"
#include "model/files/output_file.hpp"
#include "model/system/platform.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

TEST(Linux, AFullDiskIsNamed) {
    EXPECT_THAT([] { writeFile("/dev/full", "bytes"); }, testing::ThrowsMessage<Error>(HasSubstr("No space left")));
}

TEST(Linux, AReplacedFileKeepsItsPermissions) {
    constexpr auto secret = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    const TemporaryFolder folder;
    writeFile(folder / "a.png", "earlier");
    std::filesystem::permissions(folder / "a.png", secret);
    writeFile(folder / "a.png", "later");
    EXPECT_EQ(std::filesystem::status(folder / "a.png").permissions(), secret);
}

TEST(Linux, ScreenshotsGoToThePicturesFolderWhateverItsName) {
    const TemporaryFolder home;
    TestProject{{{"user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Mes images\"\n"}, {"Mes images/a", ""}}}.writeFolder(
        home / "");
    setenv("HOME", (home / "").c_str(), 1); // each test has a process of its own
    setenv("XDG_CONFIG_HOME", (home / "").c_str(), 1);
    EXPECT_EQ(platform::picturesFolder(), home / "Mes images");
}

} // namespace

TEST(Linux, ANameNeedNotBeUtf8) {
    EXPECT_EQ(toSlashedText(toPath("caf\xE9")), "caf\xE9");
}

} // namespace tilescope::test
