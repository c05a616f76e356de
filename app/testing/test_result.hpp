#pragma once

#include "model/project/image.hpp"
#include "model/proof/level_tests.hpp"

namespace tilescope {

/// What came of one test of a game.
struct TestResult {
    enum class Kind { Check, Level, Walk, Picture };

    Kind kind = Kind::Level;
    std::string name;
    /// Of a level: where it starts.
    std::optional<std::string> map;
    bool passed = false;
    /// One line.
    std::string message;
    /// Each thing that is wrong, if the message has only the first.
    std::vector<std::string> details;
    /// The command that shows a failure.
    std::string command;
    /// The files that were left as evidence.
    std::vector<std::string> files;
};

constexpr std::string_view nameOf(TestResult::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"check", "level", "walk", "picture"};
    return names[static_cast<std::size_t>(kind)];
}

/// A line for each, and a count.
void printAsText(std::span<const TestResult> results, std::ostream& out);
/// `suite` names the game.
void printAsJunit(std::span<const TestResult> results, std::string_view suite, std::ostream& out);

} // namespace tilescope
