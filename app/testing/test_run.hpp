#pragma once

#include "app/testing/test_result.hpp"
#include "viewer/gl/offscreen_context.hpp"
#include "viewer/output/play_pictures.hpp"

#include <functional>
#include <set>

namespace tilescope {

/// Runs the checks and the tests of one game.
class TestRun {
public:
    struct Setup {
        /// As they were typed, for the commands that a failure suggests.
        std::filesystem::path path;
        FileChoice rules;
        /// The folder for the pictures and walks of failures, if they are wanted.
        std::optional<std::filesystem::path> evidence;
        /// It is called only if something must be drawn.
        std::function<std::unique_ptr<gl::Context>()> makeContext;
        /// Throws `Error` for a file that must not be written.
        std::function<void(const std::filesystem::path&)> requireWritable;
    };

    /// Finds the tests. The game must outlive it.
    TestRun(const Game& game, Setup setup);

    /// The walks and golden pictures that the tests read, where those are on the disk.
    std::vector<std::filesystem::path> inputs() const;
    /// Throws `Error` if the baseline is unusable, or evidence cannot be written.
    std::vector<TestResult> run(Progress& progress);

private:
    /// A walk or a golden picture.
    struct FileTest {
        TestResult::Kind kind = TestResult::Kind::Walk;
        /// From the rules file.
        std::string name;
        /// Whether the name is a pattern that matches nothing.
        bool isMissing = false;
    };
    struct Studio {
        Studio(std::unique_ptr<gl::Context> made, const Game& game)
            : context(std::move(made)), renderer(painter, game) {}

        std::unique_ptr<gl::Context> context;
        Painter painter;
        Renderer renderer;
    };

    TestResult checkResult() const;
    TestResult levelResult(const LevelTest& test, const LevelOutcome& outcome);
    void testWalk(TestResult& result);
    void testPicture(TestResult& result);
    /// The start of a command line for this game.
    std::string commandFor(std::string_view command) const;
    std::string reachCommandFor(const LevelTest& test) const;
    /// A file in the folder of evidence, which no other failure has.
    std::filesystem::path evidenceFor(TestResult& result, std::string_view suffix);
    void leaveWalk(TestResult& result, const Walk& walk);
    Renderer& renderer();

    const Game& game_;
    /// Guessed rules count as a file in the project's root.
    RulesFile rulesFile_;
    Setup setup_;
    std::vector<LevelTest> levels_;
    std::vector<FileTest> files_;
    std::optional<Studio> studio_;
    std::set<std::string> evidenceNames_;
};

} // namespace tilescope
