#include "app/testing/test_result.hpp"

#include "app/report/html.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <ostream>

namespace tilescope {

namespace {

std::size_t failuresAmong(std::span<const TestResult> results) {
    return std::ranges::count(results, false, &TestResult::passed);
}

} // namespace

void printAsText(std::span<const TestResult> results, std::ostream& out) {
    for (const TestResult& result : results) {
        out << oneLine(fmt::format("{}  {}: {}", result.passed ? "pass" : "FAIL", result.name, result.message)) << '\n';
        if (!result.command.empty())
            out << oneLine("      See it: " + result.command) << '\n';
    }
    out << fmt::format("{} of {} passed\n", results.size() - failuresAmong(results), counted(results.size(), "test"));
}

void printAsJunit(std::span<const TestResult> results, std::string_view suite, std::ostream& out) {
    const std::string counts = fmt::format(R"(tests="{}" failures="{}")", results.size(), failuresAmong(results));
    out << fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" {0}>\n",
                       counts, escapeHtml(suite));
    for (const TestResult& result : results) {
        out << fmt::format(R"(    <testcase classname="{}" name="{}">)", nameOf(result.kind), escapeHtml(result.name));
        if (!result.passed) {
            out << fmt::format("\n      <failure message=\"{}\">", escapeHtml(result.message));
            for (const std::string& line : result.details.empty() ? std::vector{result.message} : result.details)
                out << escapeHtml(line) << '\n';
            out << (result.command.empty() ? "" : "See it: " + escapeHtml(result.command) + '\n') << "</failure>\n    ";
        }
        if (!result.files.empty()) { // as Jenkins and GitLab look for them
            out << "  <system-out>";
            for (const std::string& file : result.files)
                out << fmt::format("[[ATTACHMENT|{}]]\n", escapeHtml(file));
            out << "</system-out>\n    ";
        }
        out << "</testcase>\n";
    }
    out << "  </testsuite>\n</testsuites>\n";
}

} // namespace tilescope
