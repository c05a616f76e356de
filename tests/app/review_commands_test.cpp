#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/notes/note.hpp"
#include "tests/app/commands.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {

namespace {

class ReviewCommands : public Commands {
protected:
    std::string pageOf(std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"report", "@", "-o", "@page.html"});
        run(std::move(options));
        return readFile(folder / "page.html");
    }

    const std::string notes = R"({"version": 1, "notes": [{"map": "Cave", "at": [20, 20], "text": "Open <b>one</b>"},
        {"map": "Cave", "at": [9, 9], "text": "Closed one", "done": true}, {"map": "Gone", "at": [0, 0], "text": "Lost one"}]})";
};

TEST_F(ReviewCommands, NotesAreFoundInTheArchiveOrBesideItOrByName) {
    lost.put("tilescope.notes.json", notes);
    const std::string page = pageOf();
    EXPECT_THAT(page, hasAll("Open &lt;b&gt;one", "id=\"note-" + Note{"Cave", {20, 20}}.id(), "Lost one",
                             "has no map &quot;Gone&quot;", "Nothing was found"));
    EXPECT_THAT(page, Not(HasSubstr("Closed one")));
    EXPECT_THAT(pageOf({"--notes", "none"}), Not(HasSubstr("Open notes")));

    lost.erase("tilescope.notes.json");
    writeFile(folder / "other.json", notes);
    EXPECT_THAT(pageOf({"--notes", "@other.json"}), HasSubstr("Lost one"));
    writeFile(folder / "Tilescope.Notes.json", notes);
    EXPECT_THAT(pageOf(), HasSubstr("Lost one"));
}

TEST_F(ReviewCommands, TheOverlayDrawsOnlyOpenNotes) {
    writeFile(folder / "tilescope.notes.json", notes);
    run({"render", "@", "-o", "@a.png", "--region=-100,-100,300,300", "--overlay", "notes"});
    EXPECT_EQ(run({"render", "@", "-o", "@b.png", "--region=-100,-100,300,300", "--note=20,20,Open <b>one</b>",
                   "--expect", "@a.png"}),
              Exit::Fine);
}

TEST_F(ReviewCommands, ADamagedNotesFileIsReportedByWhatNeedsItAndNeverOverwritten) {
    writeFile(folder / "tilescope.notes.json", "{\"notes\": [\n=======");
    EXPECT_EQ(run({"check", "@"}), Exit::Fine);
    EXPECT_EQ(run({"report", "@", "-o", "@page.html"}), Exit::Failed);
    EXPECT_THAT(err, hasAll("tilescope.notes.json", "line 2"));
    EXPECT_EQ(run({"render", "@", "-o", "@a.png", "--overlay", "notes"}), Exit::Failed);
    EXPECT_EQ(run({"info", "@", "-o", "@tilescope.notes.json"}), Exit::Failed);
    EXPECT_EQ(readFile(folder / "tilescope.notes.json"), "{\"notes\": [\n=======");
}

TEST_F(ReviewCommands, AcceptedFindingsAreLeftOutAndKeepTheirReasonsWhenWrittenAnew) {
    lost.paint({1, 1}, {0, 0, 9});
    run({"check", "@", "--format", "json"});
    writeFile(folder / "tilescope.accepted.json",
              TestProject{{{"b", out}}}.set("b", "/findings/0/reason", R"("Meant")").files.at("b"));
    EXPECT_EQ(run({"check", "@"}), Exit::Fine);
    EXPECT_THAT(pageOf(), HasSubstr("<code>tilescope.accepted.json</code> accepts are left out"));
    EXPECT_EQ(run({"check", "@", "--format", "json", "-o", "@tilescope.accepted.json"}), Exit::Failed);
    EXPECT_EQ(run({"check", "@", "--format", "json", "--no-baseline", "-o", "@tilescope.accepted.json"}), Exit::Found);
    EXPECT_THAT(readFile(folder / "tilescope.accepted.json"), HasSubstr(R"("reason": "Meant")"));
}

TEST_F(ReviewCommands, ThePageNamesItsSourcesAnchorsEachFindingAndAdvisesOnce) {
    lost.writeZip(folder / "old.zip");
    lost.put("resources/A.png", "").put("resources/B.png", "");
    run({"check", "@", "--format", "json"});
    const std::string anchor = "id=\"finding-" + printed("/findings/1/fingerprint").substr(1);
    const std::string page = pageOf({"--against", "@old.zip"});
    EXPECT_THAT(page, hasAll("project <code>level.zip</code>", "Compared with the earlier export &quot;old.zip&quot;",
                             anchor, "A.png", "B.png"));
    EXPECT_EQ(countOf("delete it unless the game loads it", page), 1);
    EXPECT_EQ(countOf("Why it matters", page), 1);
}

TEST_F(ReviewCommands, AFramesFindingHasAPicture) {
    lost.set(L::clips, "/animations/0/tracks/0/keys/1/trim", R"({"x": 70, "y": 0})");
    EXPECT_THAT(pageOf(), hasAll("trim-outside-frame", "<figcaption>Gem/shine at 100 ms, outlined"));
}

TEST_F(ReviewCommands, ASeamSaysWhereItIsMended) {
    levelOf({"#_"})
        .set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, 0.5], [16, 0.5], [16, 16], [0, 16]]")
        .writeFolder(folder / "game");
    run({"check", "@game", "--format", "json"});
    EXPECT_EQ(printed("/findings/0/mendAt/1/file"), R"("data/collision/soil.collision.json")");
    EXPECT_EQ(printed("/findings/0/mendAt/1/pointer"), R"("/tiles/7/shapes/0")");
}

TEST_F(ReviewCommands, DiffTakesTwoPathsOrOneAndARevision) {
    for (const auto& arguments : {std::vector<std::string>{"diff", "@"},
                                  {"diff", "@", "@", "--since", "HEAD"},
                                  {"report", "@", "-o", "@page.html", "--since", "HEAD", "--against", "@"}}) {
        EXPECT_EQ(run(arguments), Exit::Failed);
        EXPECT_THAT(err, HasSubstr("--since"));
    }
}

TEST_F(ReviewCommands, APictureOfAnotherProjectIsCalledThat) {
    run({"render", "@", "-o", "@shot.png"});
    lost.set(L::map, "/name", R"("Other")");
    EXPECT_EQ(run({"render", "@", "--like", "@shot.png", "-o", "@now.png"}), Exit::Failed);
    EXPECT_THAT(err, hasAll("shot.png", "the project that it was taken in"));
}

} // namespace

} // namespace tilescope::test
