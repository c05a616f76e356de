#include "model/base/error.hpp"
#include "model/files/file_tree.hpp"
#include "model/load/load.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "model/system/program.hpp"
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

TEST(Windows, AProgramTakesInputGivesOutputAndTellsOfFailure) {
    platform::Program shell({"cmd"});
    EXPECT_TRUE(shell.write("echo came^ through& echo no 1>&2& exit 3\r\n"));
    std::string output;
    std::array<char, 256> buffer{};
    while (const std::size_t count = shell.read(buffer))
        output.append(buffer.data(), count);
    EXPECT_THAT(output, HasSubstr("came through"));
    const platform::Program::Ending ending = shell.finish();
    EXPECT_FALSE(ending.succeeded);
    EXPECT_THAT(ending.complaint, HasSubstr("no"));
}

TEST(Windows, APictureGoesOnTheClipboardAsPngAndAsABitmap) {
    const std::vector<Pixel> pixels{{1, 2, 3, 255}, {4, 5, 6, 255}};
    platform::copyPicture({"bytes", 1, 2, pixels});
    ASSERT_NE(OpenClipboard(nullptr), FALSE);
    const auto contentOf = [](UINT format) {
        auto* const memory = GetClipboardData(format);
        std::string bytes(static_cast<const char*>(GlobalLock(memory)), GlobalSize(memory));
        GlobalUnlock(memory);
        return bytes;
    };
    EXPECT_THAT(contentOf(RegisterClipboardFormatW(L"PNG")), testing::StartsWith("bytes"));
    EXPECT_EQ(contentOf(CF_DIB).substr(sizeof(BITMAPINFOHEADER), 8), "\6\5\4\xFF\3\2\1\xFF");
    CloseClipboard();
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

TEST(Windows, AProgramInTheCurrentFolderIsNeverTheEditor) {
    const TemporaryFolder folder;
    TestProject{{{"export/planted.exe", "MZ"}, {"bin/wrapper.cmd", ""}}}.writeFolder(folder / "");
    const std::filesystem::path before = std::filesystem::current_path();
    std::wstring path(32'768, L'\0');
    path.resize(GetEnvironmentVariableW(L"PATH", path.data(), static_cast<DWORD>(path.size())));
    SetEnvironmentVariableW(L"PATH", (L".;;" + (folder / "bin").wstring()).c_str());
    std::filesystem::current_path(folder / "export");
    for (const char* name : {"planted", "planted.exe", R"(.\planted.exe)"})
        EXPECT_THAT([&] { platform::launch({name}); }, testing::ThrowsMessage<Error>(HasSubstr("neither on PATH")));
    EXPECT_THAT([] { platform::launch({"wrapper"}); },
                testing::ThrowsMessage<Error>(HasSubstr("wrapper.cmd is a batch")));
    std::filesystem::current_path(before);
    SetEnvironmentVariableW(L"PATH", path.c_str());
    EXPECT_NO_THROW(platform::launch({"cmd", "/c", "exit"}));
}

} // namespace

} // namespace tilescope::test
