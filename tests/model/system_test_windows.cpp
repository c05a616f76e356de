#include "model/base/error.hpp"
#include "model/files/file_tree.hpp"
#include "model/load/load.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "model/system/win32.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

TEST(Windows, AnOpenExportIsNotLocked) {
    const TemporaryFolder folder;
    const auto project = loadProject(smallCave().writeZip(folder / "cave.zip"));
    EXPECT_THAT(readAll(*project->tree->open(L::map)), HasSubstr("Cave"));
    constexpr DWORD shareNothing = 0;
    HANDLE editors =
        CreateFileW((folder / "cave.zip").c_str(), GENERIC_WRITE, shareNothing, nullptr, CREATE_ALWAYS, 0, nullptr);
    ASSERT_NE(editors, INVALID_HANDLE_VALUE);
    CloseHandle(editors);
    EXPECT_THROW(readAll(*project->tree->open(L::map)), Error);
}

TEST(Windows, TheNamesOfDevicesAreReserved) {
    for (const char* name : {"CON", "nul.png", "Com1", "lpt² .x"})
        EXPECT_TRUE(disk::isReservedName(name)) << name;
    for (const char* name : {"Console", "com", "com10", "a", ""})
        EXPECT_FALSE(disk::isReservedName(name)) << name;
}

TEST(Windows, ASharesPathKeepsBothItsSlashes) {
    EXPECT_EQ(toSlashedText(disk::wholePath(LR"(\\studio\levels\a\..\b.zip)")), "//studio/levels/b.zip");
    EXPECT_EQ(toText(disk::wholePath(LR"(\\?\C:\a/b)")), R"(C:\a\b)");
}

TEST(Windows, NoBatchFileIsTakenForAnEditor) {
    EXPECT_THAT([] { platform::launch({"code.CMD", "a & b"}); },
                testing::ThrowsMessage<Error>(HasSubstr("needs a shell")));
}

} // namespace

} // namespace tilescope::test
