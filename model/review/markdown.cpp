#include "model/review/markdown.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

/// More backticks than the text has in a row.
std::string fenceFor(std::string_view text, std::size_t least) {
    std::string fence(least, '`');
    while (text.find(fence) != std::string_view::npos)
        fence += '`';
    return fence;
}

} // namespace

std::string markdownText(std::string_view text) {
    constexpr std::string_view anywhere = "\\`*_[]<>&|~#$@";
    // These begin a list or underline a heading, if only digits come before them.
    constexpr std::string_view atStart = "-+=.)";
    const std::string line(trimmed(oneLine(text)));
    const std::size_t start = line.find_first_not_of("0123456789");
    std::string escaped;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (anywhere.find(line[at]) != std::string_view::npos ||
            (at == start && atStart.find(line[at]) != std::string_view::npos))
            escaped += '\\';
        escaped += line[at];
    }
    return escaped;
}

std::string markdownCode(std::string_view text) {
    const std::string fence = fenceFor(text, 1);
    return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 || text.empty() ? " " : "", oneLine(text));
}

std::string markdownQuote(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(trimmed(text), '\n'))
        lines.push_back("> " + markdownText(line));
    return join(lines, "  \n");
}

std::string markdownBlock(std::string_view language, std::span<const std::string> lines) {
    std::string body;
    for (const std::string& line : lines)
        body += oneLine(line) + "\n";
    return fmt::format("{0}{1}\n{2}{0}", fenceFor(body, 3), language, body);
}

} // namespace tilescope
