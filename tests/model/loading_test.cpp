#include "model/base/error.hpp"
#include "model/checks/check.hpp"
#include "model/diff/change.hpp"
#include "model/files/output_file.hpp"
#include "model/json/json_locator.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

using testing::ThrowsMessage;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

class Packing : public testing::TestWithParam<const char*> {
protected:
    void expectSame(const std::filesystem::path& path) const {
        EXPECT_THAT(diffProjects(*sample.load(), *loadProject(path)), IsEmpty()) << path;
    }

    TestProject sample{readFolder(sampleFolder(GetParam()))};
    TemporaryFolder folder;
};

TEST_P(Packing, TheSampleHasNoErrorsOrWarnings) {
    const Tally tally = Tally::of(checkProject(*sample.load()));
    EXPECT_EQ(tally.errors + tally.warnings, 0);
    EXPECT_GT(sample.load()->maps.at(0).tileCount(), 400);
}

TEST_P(Packing, AZipAFolderAndAnyOfItsFilesOpenAlike) {
    expectSame(sample.writeZip(folder / "Ünï 地図.ZIP"));
    expectSame(sample.writeFolder(folder / "outer/game").parent_path());
    for (const auto& [path, bytes] : sample.files)
        if (!path.ends_with(".png") && !path.ends_with(".walk.json"))
            expectSame(folder / "outer/game" / path);
}

TEST_P(Packing, WrappersBackslashesAndLitterMakeNoDifference) {
    TestProject packed;
    for (const auto& [path, bytes] : sample.files)
        packed.put("My Game\\" + replaced(path, "/", "\\"), bytes).put("__MACOSX/My Game/" + path, "litter");
    expectSame(packed.writeZip(folder / "export.zip"));
}

TEST_P(Packing, OtherWaysOfSavingJsonMakeNoDifference) {
    const std::array<std::function<std::string(const std::string&)>, 3> savers{
        [](const std::string& text) { return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"); },
        [](const std::string& text) { return replaced(replaced(text, "\n", ""), "/", "\\/"); },
        [](const std::string& text) { return replaced(text, "  ", "\t"); }};
    for (const auto& save : savers) {
        TestProject saved = sample;
        for (auto& [path, bytes] : saved.files)
            bytes = path.ends_with(".png") ? bytes : save(bytes);
        EXPECT_THAT(diffProjects(*sample.load(), *saved.load()), IsEmpty());
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, Packing, testing::Values("lost", "tilemap"));

TEST(Loading, WhatCannotBeOpenedNamesThePathAndTheCause) {
    const TemporaryFolder folder;
    const auto expectRefused = [&](const char* name, const char* cause) {
        EXPECT_THAT([&] { loadProject(folder / name); },
                    ThrowsMessage<Error>(testing::AllOf(HasSubstr(name), HasSubstr(cause))));
    };
    expectRefused("absent.zip", "No such file");
    TestProject()
        .put("plain/notes.txt", "text")
        .put("plain/package.json", R"({"name": "x", "nodes": [1]})")
        .writeFolder(folder / "");
    expectRefused("plain", "holds no");
    expectRefused("notes.txt", "No such file");
    writeFile(folder / "half.zip", readFile(LostProject().writeZip(folder / "whole.zip")).substr(0, 900));
    expectRefused("half.zip", "not a whole ZIP");
    LostProject().writeFolder(folder / "both/a");
    LostProject().writeFolder(folder / "both/b");
    expectRefused("both", "several projects");
}

TEST(Loading, TheMapThatWasOpenedComesUp) {
    const TemporaryFolder folder;
    TilemapProject game;
    game.put("data/maps/zoo.json", game.files.at(game.map)).writeFolder(folder / "game");
    const auto project = loadProject(folder / "game/data/maps/zoo.json");
    EXPECT_EQ(project->maps.at(project->startMap).name, "zoo");
}

TEST(Loading, ALostPathOutOfTheFolderIsNotFollowed) {
    const TemporaryFolder folder;
    LostProject lost;
    lost.set(lost.tileset, "/imagePath", R"("../elsewhere.png")")
        .put("../elsewhere.png", pattern({64, 32}))
        .writeFolder(folder / "game");
    EXPECT_EQ(loadProject(folder / "game")->tilesets.at(0).image, nullptr);
}

TEST(Loading, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(loadProject(sampleFolder("lost"), progress), Cancelled);
}

TEST(Locator, FindsTheLineAndTextOfAValue) {
    LostProject lost;
    lost.put("a.json",
             "{\r\n  \"a/b\": [\r\n    12,\r\n    {\r\n      \"k\": \"v\"\r\n    }\r\n  ],\r\n  \"z\": true}");
    const auto project = lost.load();
    const std::vector<Source> sources{
        {"a.json", "/a~1b/0"}, {"a.json", "/a~1b/1/k"}, {"a.json", "/a~1b/1/absent"}, {"a.json", "/z"}};
    std::vector<std::pair<int, int>> found;
    for (const auto positions = locate(*project->tree, sources); const Source& source : sources)
        found.emplace_back(positions.at(source).line, positions.at(source).column);
    EXPECT_THAT(found, testing::ElementsAre(std::pair(3, 5), std::pair(5, 12), std::pair(4, 5), std::pair(8, 8)));
    EXPECT_EQ(excerptOf(*project->tree, sources[0]).text, "12");
    EXPECT_EQ(excerptOf(*project->tree, sources[3]).text, "true");
    EXPECT_EQ(excerptOf(*project->tree, {"a.json", "/a~1b/1"}).text, "{\n  \"k\": \"v\"\n}");
}

TEST(NativePath, KeepsAnyNameThroughBothConversions) {
    EXPECT_EQ(toPath("Łódź/地図.json"), std::filesystem::path(u8"Łódź") / u8"地図.json");
    EXPECT_EQ(toSlashedText(toPath("Łódź/地図.json")), "Łódź/地図.json");
}

TEST(OutputFile, LeavesTheEarlierFileUntilItIsCommitted) {
    const TemporaryFolder folder;
    writeFile(folder / "out", "earlier");
    OutputFile(folder / "out").write("abandoned");
    EXPECT_EQ(readFolder(folder / ""), (Files{{"out", "earlier"}}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
}

} // namespace
} // namespace tilescope::test
