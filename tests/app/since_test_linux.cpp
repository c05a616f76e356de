#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "tests/app/commands.hpp"
#include "tests/support/drawn_game.hpp"
#include "tests/support/scratch_repository.hpp"

namespace tilescope::test {

namespace {

TEST_F(Commands, DiffAndReportSinceACommitNameItAndTellOfPlay) {
    const ScratchRepository repository(folder / "repo");
    DrawnGame(corridorOf("S   G")).writeFolder(repository / "game");
    const Commit commit = repository.commit("Add <the> level");
    EXPECT_EQ(run({"diff", "@repo/game", "--since", "HEAD"}), Exit::Fine);

    DrawnGame({"#######", "#  #  #", "#S # G#", "#######"}).writeFolder(repository / "game");
    EXPECT_EQ(run({"diff", "@repo/game", "--since", "main", "-o", "@changes.png"}), Exit::Found);
    EXPECT_THAT(out, HasSubstr("In play, level:"));
    run({"report", "@repo/game", "--since", "HEAD", "-o", "@page.html"});
    EXPECT_THAT(readFile(folder / "page.html"),
                hasAll("with uncommitted changes",
                       "Compared with commit " + commit.shortId() + " &quot;Add &lt;the&gt; level&quot;"));
}

TEST_F(Commands, AMistakeInPastRulesOnlyKeepsPlayFromBeingCompared) {
    const ScratchRepository repository(folder / "repo");
    DrawnGame(corridorOf("S G")).put(DrawnGame::rulesFile, "{").writeFolder(repository / "game");
    repository.commit();
    DrawnGame(corridorOf("S G")).writeFolder(repository / "game");
    EXPECT_EQ(run({"diff", "@repo/game", "--since", "HEAD"}), Exit::Fine);
    EXPECT_THAT(err, HasSubstr("play is not compared"));
}

} // namespace

} // namespace tilescope::test
