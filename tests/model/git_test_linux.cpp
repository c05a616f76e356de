#include "model/base/progress.hpp"
#include "model/checks/check.hpp"
#include "model/diff/change.hpp"
#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/notes/notes_file.hpp"
#include "model/review/bug.hpp"
#include "model/review/earlier.hpp"
#include "model/system/program.hpp"
#include "tests/support/scratch_repository.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {

namespace {

class Git : public testing::Test {
protected:
    static ProjectAtCommit atCommit(const std::filesystem::path& path, const std::string& revision = "HEAD") {
        Progress progress;
        return ProjectAtCommit::load(*loadProject(path), path, revision, progress);
    }

    static std::vector<std::string_view> kindsOfChanges(const std::filesystem::path& path) {
        std::vector<std::string_view> kinds;
        for (const Change& change : diffProjects(*atCommit(path).project, *loadProject(path)))
            kinds.push_back(change.kind);
        return kinds;
    }

    /// A Tiled map in game/, whose sheet is at this path from there.
    std::filesystem::path writeMapWithSheetAt(const std::string& sheet) const {
        TestProject()
            .put(
                "level.tmj",
                R"({"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
            "layers": [{"type": "tilelayer", "id": 1, "name": "Ground", "width": 1, "height": 1, "data": [1]}],
            "tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16, "image": ")" +
                    sheet + R"("}]})")
            .writeFolder(repository / "game");
        return repository / "game";
    }

    static void writeSheet(const std::filesystem::path& into, int seed) {
        TestProject().put("sheet.png", pattern({16, 16}, seed)).writeFolder(into);
    }

    TemporaryFolder folder;
    ScratchRepository repository{folder / "my repo"};
};

TEST_F(Git, EverySampleIsTheSameAtItsCommitAsAFolderAndAsAZip) {
    for (const std::string sample : {"lost", "tilemap", "tiled", "ldtk"}) {
        const TestProject files{readFolder(sampleFolder(sample.c_str()))};
        const std::array paths{files.writeFolder(repository / ("é " + sample)),
                               files.writeZip(repository / (sample + ".zip"))};
        repository.commit();
        for (const std::filesystem::path& path : paths) {
            EXPECT_EQ(atCommit(path).project->maps.size(), loadProject(path)->maps.size());
            EXPECT_THAT(kindsOfChanges(path), IsEmpty()) << path;
            EXPECT_FALSE(Origin::of(*loadProject(path), path).isModified) << path;
        }
    }
}

TEST_F(Git, ReadsAZipAndADeletedMapFromTheCommitAndLeavesTheRepositoryAlone) {
    smallCave().writeZip(repository / "cave.zip");
    T().put("data/maps/old.json", T().files.at(T::map)).writeFolder(repository / "game");
    repository.commit();
    smallCave().paint({5, 5}, {0, 0, 1}).writeZip(repository / "cave.zip");
    disk::removeFile(repository / "game/data/maps/old.json");
    const std::string index = readFile(repository / ".git/index");

    EXPECT_THAT(kindsOfChanges(repository / "cave.zip"), ElementsAre("tile"));
    EXPECT_THAT(kindsOfChanges(repository / "game"), ElementsAre("map"));
    EXPECT_TRUE(Origin::of(*loadProject(repository / "game"), repository / "game").isModified);
    EXPECT_EQ(readFile(repository / ".git/index"), index);
}

TEST_F(Git, ArtOutsideTheFolderIsThatOfTheCommitEvenThroughALink) {
    writeSheet(repository / "art", 1);
    std::filesystem::create_directory_symlink("art", repository / "linked");
    for (const char* sheet : {"../art/sheet.png", "../linked/sheet.png", "../ART/Sheet.png"}) {
        const auto game = writeMapWithSheetAt(sheet);
        writeSheet(repository / "art", 1);
        repository.commit();
        writeSheet(repository / "art", 2);
        EXPECT_THAT(kindsOfChanges(game), ElementsAre("image")) << sheet;
    }
}

TEST_F(Git, ArtThatGitDoesNotKeepIsTakenAsItIsNow) {
    writeFile(repository / ".gitignore", "built/\n");
    writeSheet(repository / "built", 1);
    writeSheet(folder / "shared", 1);
    for (const char* sheet : {"../built/sheet.png", "../../shared/sheet.png"}) {
        const auto game = writeMapWithSheetAt(sheet);
        repository.commit();
        EXPECT_NE(atCommit(game).project->tilesets.at(0).image, nullptr) << sheet;
        EXPECT_THAT(kindsOfChanges(game), IsEmpty()) << sheet;
    }
}

TEST_F(Git, ArtInASubmoduleIsThatOfItsCommit) {
    const ScratchRepository art(repository / "art");
    writeSheet(art / "", 1);
    art.commit();
    const auto game = writeMapWithSheetAt("../art/sheet.png");
    repository.commit();
    writeSheet(art / "", 2);
    art.commit();
    EXPECT_THAT(kindsOfChanges(game), ElementsAre("image"));
}

TEST_F(Git, ALargeFileIsReadFromItsStoreOrItsAbsenceIsNamed) {
    const std::string id(64, 'a');
    const auto game = writeMapWithSheetAt("sheet.png");
    writeFile(game / "sheet.png", "version https://git-lfs.github.com/spec/v1\noid sha256:" + id + "\nsize 1\n");
    repository.commit();
    writeSheet(game, 1);
    EXPECT_THAT([&] { atCommit(game); }, testing::ThrowsMessage<Error>(HasSubstr("git lfs fetch")));
    TestProject().put(".git/lfs/objects/aa/aa/" + id, readFile(game / "sheet.png")).writeFolder(repository / "");
    EXPECT_THAT(kindsOfChanges(game), IsEmpty());
}

TEST_F(Git, WhatIsNewIsAddedAndWhatCannotBeComparedIsNamed) {
    writeFile(repository / ".gitignore", "built.zip\n");
    T().writeFolder(repository / "game");
    repository.commit();
    EXPECT_FALSE(atCommit(L().writeZip(repository / "new.zip")).path.has_value());
    EXPECT_TRUE(Origin::of(*loadProject(L().writeFolder(repository / "new")), repository / "new").isModified);
    writeFile(repository / "game/data/maps/second.json", T().files.at(T::map));
    EXPECT_THAT(kindsOfChanges(repository / "game/data/maps/second.json"), ElementsAre("map"));

    const auto refuses = [](const char* cause) { return testing::ThrowsMessage<Error>(HasSubstr(cause)); };
    EXPECT_THAT([&] { atCommit(L().writeZip(repository / "built.zip")); }, refuses("is ignored by git"));
    EXPECT_THAT([&] { atCommit(L().writeZip(folder / "loose.zip")); }, refuses("is in no git repository"));
    for (const char* revision : {"nowhere", "--all", "^HEAD", "HEAD..HEAD", "HEAD:game", "$(false)", ""})
        EXPECT_THAT([&] { atCommit(repository / "game", revision); }, testing::Throws<Error>()) << revision;
}

TEST_F(Git, RunsNoFilterOrMonitorThatTheRepositoryNames) {
    const auto game = T().writeFolder(repository / "game");
    writeFile(repository / ".gitattributes", "* filter=mark\n");
    repository.commit();
    for (const char* setting : {"filter.mark.clean", "filter.mark.smudge", "core.fsmonitor"})
        repository.git({"config", setting, "touch ran; cat"});
    T().paint({1, 1}, 4).writeFolder(game);
    EXPECT_THAT(kindsOfChanges(game), ElementsAre("tile"));
    EXPECT_TRUE(Origin::of(*loadProject(game), game).isModified);
    EXPECT_FALSE(disk::exists(repository / "ran"));
}

TEST_F(Git, TheHistoryHasTheCommitsOfTheProjectAndOfItsArt) {
    writeSheet(repository / "art", 1);
    const auto game = writeMapWithSheetAt("../art/sheet.png");
    repository.commit("Add the level");
    writeFile(repository / "main.py", "");
    repository.commit("Add code");
    writeSheet(repository / "art", 2);
    repository.commit("Repaint 100%s of it");
    EXPECT_THAT(commitsOf(*loadProject(game), game),
                ElementsAre(testing::Field(&Commit::subject, "Repaint 100%s of it"),
                            testing::Field(&Commit::subject, "Add the level")));
}

TEST_F(Git, ABugNamesItsRevisionAndItsFilesFromTheTop) {
    const auto game = T().paint({2, 3}, 99).writeFolder(repository / "levels/game");
    const Commit commit = repository.commit("Add <b>it</b>");
    const auto project = loadProject(game);
    const Bug bug{Sighting{checkProject(*project).front()}, project, game};
    EXPECT_THAT(markdownOf(bug),
                hasAll("`levels/game/data/maps/field.json:", commit.shortId() + R"(` Add \<b\>it\</b\>)" + "\n",
                       "tilescope check ./levels/game --map=field\n"));
    T().paint({2, 3}, 98).writeFolder(game);
    EXPECT_THAT(markdownOf(bug), HasSubstr("(with uncommitted changes)"));
}

class MergingNotes : public Git {
protected:
    /// Each side makes its edits to these notes on a branch of its own. Throws `Error` if git cannot merge them.
    std::vector<Note> merged(std::span<const NoteEdit> ours, std::span<const NoteEdit> theirs) const {
        const auto commitEdits = [&](std::span<const NoteEdit> edits) {
            std::string text = readFile(file);
            for (const NoteEdit& edit : edits)
                text = withEdit(text, edit);
            writeFile(file, text);
            repository.commit();
        };
        writeFile(file, emptyNotesText());
        commitEdits(std::to_array<NoteEdit>({{{}, noteAt(90)}, {{}, noteAt(10)}, {{}, noteAt(30)}, {{}, noteAt(50)}}));
        repository.git({"checkout", "--quiet", "-b", "theirs"});
        commitEdits(theirs);
        repository.git({"checkout", "--quiet", "main"});
        commitEdits(ours);
        repository.git({"merge", "--quiet", "--no-edit", "theirs"});
        return parseNotes(readFile(file));
    }

    static Note noteAt(double x, const std::string& text = "Look", bool done = false) {
        return {"Cave", {x, 0}, text, done, std::nullopt, View{.region = Rect::around({x, 0}, 50)}};
    }

    const std::filesystem::path file = repository / "tilescope.notes.json";
};

TEST_F(MergingNotes, TicksEditsAndAdditionsNextToEachOtherMerge) {
    EXPECT_THAT(
        merged(std::to_array<NoteEdit>(
                   {{noteAt(10), noteAt(10, "Look", true)}, {noteAt(30), noteAt(30, "Reworded")}, {{}, noteAt(99)}}),
               std::to_array<NoteEdit>(
                   {{{}, noteAt(20)}, {noteAt(50), noteAt(50, "Look", true)}, {noteAt(90), noteAt(90, "Last")}})),
        testing::UnorderedElementsAre(noteAt(10, "Look", true), noteAt(20), noteAt(30, "Reworded"),
                                      noteAt(50, "Look", true), noteAt(90, "Last"), noteAt(99)));
}

TEST_F(MergingNotes, TwoNewNotesAtOneSpotMergeAsAUnion) {
    writeFile(repository / ".gitattributes", "tilescope.notes.json merge=union\n");
    EXPECT_THAT(merged(std::to_array<NoteEdit>({{{}, noteAt(20)}, {noteAt(50), {}}}),
                       std::to_array<NoteEdit>({{{}, noteAt(21)}})),
                testing::UnorderedElementsAre(noteAt(10), noteAt(20), noteAt(21), noteAt(30), noteAt(90)));
}

TEST(Program, TakesInputGivesOutputAndTellsOfFailure) {
    platform::Program echo({"sh", "-c", R"(read line; printf '%s %s' "$line" "$0"; echo no >&2; exit 3)", "$HOME *"});
    EXPECT_TRUE(echo.write("typed\n"));
    std::array<char, 64> buffer{};
    EXPECT_EQ(std::string_view(buffer.data(), echo.read(buffer)), "typed $HOME *");
    EXPECT_FALSE(echo.write(std::string(1 << 22, 'x'))) << "it has ended, which must not end this program too";
    const platform::Program::Ending ending = echo.finish();
    EXPECT_FALSE(ending.succeeded);
    EXPECT_EQ(ending.complaint, "no\n");
    EXPECT_THAT([] { platform::Program({"no-such-program"}); },
                testing::ThrowsMessage<Error>(HasSubstr("no-such-program")));
}

} // namespace

} // namespace tilescope::test
