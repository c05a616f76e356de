#include "model/checks/check.hpp"
#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/system/disk.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

TEST(Disk, ALongPathInAnyScriptIsReadAndWritten) {
    const TemporaryFolder folder;
    std::filesystem::path deep = folder / "";
    for (int level = 0; level < 8; ++level)
        deep /= toPath("уровень 関 🗝 " + std::string(40, 'x'));
    smallCave().writeFolder(deep);
    writeFile(deep / "cave.zip", readFile(smallCave().writeZip(folder / "cave.zip")));
    for (const std::filesystem::path& path : {deep, deep / "cave.zip", deep / toPath(L::map)})
        EXPECT_EQ(loadProject(path)->maps.at(0).tileCount(), 3);
}

TEST(Disk, AnotherLetterCaseIsReportedWhateverTheFileSystem) {
    const TemporaryFolder folder;
    const auto project = loadProject(L().rename(L::image, "Resources/rock.PNG").writeFolder(folder / "cave"));
    EXPECT_THAT(checkProject(*project), ElementsAre(testing::Field(&Finding::code, Code::PathCase)));
}

TEST(Disk, TellsKindsSizesAndSameness) {
    const TemporaryFolder folder;
    ASSERT_FALSE(disk::makeFolders(folder / "a/b"));
    writeFile(folder / "a/file", "earlier");
    writeFile(folder / "a/file", "later");
    EXPECT_TRUE(disk::isFolder(folder / "a/b/"));
    EXPECT_EQ(disk::infoOf(folder / "a/file").bytes, 5);
    EXPECT_EQ(disk::infoOf(folder / "absent").error, std::errc::no_such_file_or_directory);
    EXPECT_TRUE(disk::isSameFile(folder / "a/file", folder / "a/b/../file"));
    EXPECT_FALSE(disk::isSameFile(folder / "a/file", folder / "a/b"));
    EXPECT_TRUE(disk::makeFolders(folder / "a/file/c"));
}

} // namespace

} // namespace tilescope::test
