#include "model/base/error.hpp"
#include "model/checks/accepting.hpp"
#include "model/checks/check.hpp"
#include "model/inspect/frame_facts.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/table.hpp"
#include "model/inspect/uses.hpp"
#include "model/json/json_locator.hpp"
#include "model/notes/notes_file.hpp"
#include "model/review/bug.hpp"
#include "model/review/markdown.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {

namespace {

/// As a release has written it. It must open whole for ever.
constexpr std::string_view notesOfVersion1 = R"({
  "version": 1,
  "notes": [
    {"map": "Cave", "at": [24,30.5], "thing": {"kind":"entity","name":"##50% %s","id":"8","was":{"colliders":"6ba4ff30","place":"d4350dcf","properties":"c1a66fbc","type":"edcd92dd"}},
     "id": "03835c4b", "done": false, "text": "The gate \"sticks\"",
     "view": {"caption":false,"frameMs":100.0,"hiddenGroups":[],"map":"Cave","overlays":["grid"],"region":[0.0,0.0,80.0,60.0],"scale":4.0,"strip":false,"timeMs":0.0,"version":1,"ySort":true}},
    {"map": "Cave", "at": [4,36], "thing": {"kind":"tile","name":"Ground 0,2","was":{"art":"7ba0c3ab","colliders":"dab93bdc","place":"486d9fc4","properties":"6ba4ff30"}},
     "id": "22b3d01a", "done": true, "text": "Mended",
     "view": null}
  ]
}
)";

Note noteOn(const TestProject& files, Vec2 at) {
    const auto project = files.load();
    return {project->maps.front().name, at, "Look", false, Thing::of(*project, pick(Scene::of(*project, 0), at).at(0))};
}

std::string flagOf(const Note& note, const TestProject& now) {
    return NoteStatus::of(*now.load(), note).flag;
}

TEST(Notes, Version1OpensWholeAndIsWhatIsWritten) {
    Note gate = noteOn(smallCave(), {24, 30.5});
    gate.text = R"(The gate "sticks")";
    gate.view = {
        .map = "Cave", .region = Rect::at({0, 0}, {80, 60}), .scale = 4, .presentation = {.overlays = {Overlay::Grid}}};
    Note floor = noteOn(smallCave(), {4, 36});
    floor.text = "Mended";
    floor.done = true;
    EXPECT_THAT(parseNotes(notesOfVersion1), ElementsAre(gate, floor));
    EXPECT_EQ(withEdit(withEdit(emptyNotesText(), {{}, floor}), {{}, gate}), notesOfVersion1);
}

TEST(Notes, AnEditKeepsAllElseOfAFileThatWasTyped) {
    const std::string typed = "\xEF\xBB\xBF{\"version\": 1, \"team\": \"QA\", // ours\r\n \"notes\": [{\"map\": "
                              "\"Cave\", \"at\": [1, 2], \"ticket\": 7},]}";
    const Note before = parseNotes(typed).at(0);
    const Note after{"Cave", {1, 2}, "Two\nlines", true};
    const Note added{"Cave", {0, 0}, "New"};
    const std::string text = withEdit(withEdit(typed, {before, after}), {{}, added});
    EXPECT_THAT(parseNotes(text), ElementsAre(added, after));
    EXPECT_THAT(text, hasAll("\xEF\xBB\xBF", "\"team\": \"QA\", // ours\r\n", "\"ticket\": 7"));
    EXPECT_EQ(countOf("\n", text), countOf("\r\n", text));
    EXPECT_THAT(parseNotes(withEdit(withEdit(text, {added, {}}), {after, {}})), IsEmpty());
}

TEST(Notes, AnEditLosesNothingThatSomeoneElseHasWrittenMeanwhile) {
    const Note read{"Cave", {1, 2}, "Old"};
    const std::string theirs = withEdit(emptyNotesText(), {{}, Note{"Cave", {1, 2}, "Theirs"}});
    EXPECT_THAT(parseNotes(withEdit(theirs, {read, Note{"Cave", {1, 2}, "Old", true}})),
                ElementsAre(Note{"Cave", {1, 2}, "Theirs", true}));
    EXPECT_EQ(withEdit(theirs, {read, {}}), theirs);
}

TEST(Notes, AMistakeIsNamedWithItsLine) {
    for (const auto& [text, cause] : std::to_array<std::pair<const char*, const char*>>(
             {{"{\n<<<<<<< HEAD\n", "line 2"},
              {"", "not valid JSON"},
              {"[]", R"(has no "notes")"},
              {R"({"version": 2, "notes": []})", "version must be 1"},
              {"{\"notes\": [\n{\"map\": \"a\"}]}", R"(line 2: notes[0] has no "at")"},
              {R"({"notes": [{"map": "a", "at": [1, 2], "text": 5}]})", "notes[0].text must be text"},
              {R"({"notes": [{"map": "a", "at": [1, 2], "view": {"version": 9}}]})", "newer tilescope"}}))
        EXPECT_THAT([notes = text] { parseNotes(notes); }, testing::ThrowsMessage<Error>(HasSubstr(cause))) << text;
}

TEST(Notes, AThingIsFlaggedOnlyWhenItHasChanged) {
    const Note gate = noteOn(smallCave(), {24, 30});
    const Note floor = noteOn(smallCave(), {4, 36});
    for (const Note& note : {gate, floor})
        EXPECT_EQ(flagOf(note, smallCave().paint({9, 9}, {0, 0, 1}).place(3, L::gemId, {20, 28})), "");
    EXPECT_THAT(flagOf(gate, smallCave().set(L::map, "/entities/0/x", "400")),
                HasSubstr("has changed since the note: place."));
    EXPECT_THAT(flagOf(gate, smallCave().set(L::map, "/entities/0/properties", R"({"bolts": "9"})")),
                HasSubstr(": properties."));
    EXPECT_THAT(flagOf(gate, smallCave().remove(L::map, "/entities/0")), HasSubstr("no longer there"));
    EXPECT_THAT(flagOf(floor, smallCave().paint({0, 2}, {16, 0, 1})), HasSubstr(": art, colliders."));
    EXPECT_THAT(flagOf(floor, smallCave().set(L::map, "/name", R"("Other")")), HasSubstr(R"(no map "Cave")"));
}

TEST(Notes, AnObjectThatIsOnlyRenumberedHasNotChanged) {
    EXPECT_EQ(flagOf(noteOn(T().place(1, 2, {0, 0, 24, 40}), {5, 5}), T().place(7, 2, {0, 0, 24, 40})), "");
}

TEST(Notes, NoReaderTakesTheirFileForItsOwn) {
    const std::string text = withEdit(
        emptyNotesText(), {{}, Note{"map", {0, 0}, "tilesets", false, std::nullopt, View{.layers = {{"data"}}}}});
    for (const char* sample : {"lost", "tilemap", "tiled", "ldtk"}) {
        TestProject files{readFolder(sampleFolder(sample))};
        const std::size_t findings = checkProject(*files.load()).size();
        for (const std::string& bytes : {text, text.substr(0, text.size() - 9)})
            EXPECT_EQ(checkProject(*files.put("tilescope.notes.json", bytes)
                                        .put("tilescope.accepted.json", emptyBaselineText())
                                        .load())
                          .size(),
                      findings)
                << sample;
    }
}

L withTwoBrokenTiles() {
    return L().paint({1, 1}, {0, 0, 9}).paint({2, 1}, {0, 0, 9});
}

TEST(Accepting, HidesOnePlaceOrAllAndTellsWhenTheyAreGone) {
    const auto project = withTwoBrokenTiles().load();
    const std::vector<Finding> findings = checkProject(*project);
    Finding first = findings.at(0);
    first.occurrences.resize(first.count = 1);
    const std::string text = withAccepted(emptyBaselineText(), first, "It is \"meant\"");
    const Baseline baseline = Baseline::parse(text);

    std::vector<Finding> rest = findings;
    baseline.subtractFrom(rest);
    EXPECT_THAT(rest.at(0).first().message, HasSubstr("Tile 2,1"));
    const Accepted accepted = acceptedAmong(baseline, *project, findings).at(0);
    EXPECT_EQ(accepted.entry.reason, "It is \"meant\"");
    EXPECT_EQ(accepted.finding.value().count, 1);

    const std::string both = withAccepted(text, rest.at(0), "So is this");
    Baseline::parse(both).subtractFrom(rest = findings);
    EXPECT_THAT(rest, IsEmpty());
    EXPECT_THAT(Baseline::parse(withoutAccepted(both, accepted.entry)).entries(),
                ElementsAre(testing::Field(&Baseline::Entry::reason, "So is this")));

    const auto mended = L().paint({2, 1}, {0, 0, 9}).load();
    EXPECT_FALSE(acceptedAmong(baseline, *mended, checkProject(*mended)).at(0).finding.has_value());
    const auto unreadable = L().put(L::map, "{").load();
    EXPECT_THAT(acceptedAmong(baseline, *unreadable, checkProject(*unreadable)), IsEmpty())
        << "nothing shows that it is gone";
}

TEST(Markdown, TextStaysText) {
    EXPECT_EQ(markdownText("<img> *a* [b](c) @d #1\x1b"), R"(\<img\> \*a\* \[b\](c) \@d \#1)");
    EXPECT_EQ(markdownQuote("1. one\n- two"), "> 1\\. one  \n> \\- two");
    EXPECT_EQ(markdownCode("a`b"), "`` a`b ``");
    EXPECT_EQ(markdownBlock("sh", std::to_array<std::string>({"a ```\nb"})), "````sh\na ``` b\n````");
}

TEST(Bug, OfANoteInAnArchiveHasItsLineAndQuotesItsTextForTheShell) {
    Note note = noteOn(smallCave(), {24, 30});
    note.text = "It's $(stuck)";
    const std::string markdown =
        markdownOf({note, smallCave().load(), "/home/tester/my cave.zip", FileChoice::parse("none")});
    EXPECT_THAT(markdown, hasAll(R"(### It's \$(stuck))", "`maps/Cave.lostmap:", "` in `my cave.zip`",
                                 "not kept in git", "tilescope './my cave.zip' --rules=none --map=Cave --at=24,30\n",
                                 R"(--note='24,30,It'\''s $(stuck)')"));
    EXPECT_THAT(markdown, Not(HasSubstr("tester")));
}

TEST(FrameFacts, AFrameThatIsOutOfLineOrBlankStandsOut) {
    Image sheet = Image::blank({16, 4});
    for (const Cell pixel : {Cell{1, 3}, {5, 3}, {10, 2}})
        sheet.at(pixel.x, pixel.y) = {9, 9, 9, 255};
    Clip clip{.frameSize = {4, 4}};
    for (const int x : {0, 4, 8, 12})
        clip.appendFrame({&sheet, {x, 0, 4, 4}}, 100, {});
    const std::vector<FrameFacts> facts = frameFactsOf(clip);
    EXPECT_EQ(facts.at(1).offset, Vec2(0, 0));
    EXPECT_EQ(facts.at(2).offset, Vec2(1, -1));
    EXPECT_FALSE(facts.at(2).isBlank);
    EXPECT_TRUE(facts.at(3).isBlank);
}

TEST(Uses, ATileThatCannotBeDrawnIsStillUsed) {
    const auto project = L().paint({0, 0}, {640, 0, 1}).paint({1, 0}, {640, 0, 1}).load();
    EXPECT_EQ(useCounts(*project, 0).at({640, 0, 16, 16}), 2);
}

TEST(Table, CsvNamesOverridesAndLinesAndAScreenGetsOverridesFirst) {
    const auto project = L().place(9, L::gateId, {60, 40}, R"("properties": {"bolts": "10", "line": "A"})")
                             .place(10, L::gemId, {0, 0})
                             .load();
    const std::vector<std::string> conditions{"overridden"};
    Table table = Table::of(*project, TableKind::Entities, std::nullopt, conditions);
    const std::uint64_t line = excerptOf(*project->tree, project->maps[0].entities[0].source).position.line;
    EXPECT_THAT(table.csv(*project),
                hasAll("properties.line,line,overridden\r\n", ",A," + std::to_string(line) + ",\"bolts, line\"\r\n"));
    table.narrow(*project, conditions);
    EXPECT_THAT(std::span(table.columns).first(6),
                ElementsAre("map", "id", "definition", "(overrides)", "bolts", "line"));
    EXPECT_EQ(textOf(table.cellsOf(*project, table.rows.at(0)).at(3).value().value), "bolts = 10, line = A");
}

} // namespace

} // namespace tilescope::test
