#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tilescope {

// Users' text as Markdown that shows it as it is written.

/// On one line.
std::string markdownText(std::string_view text);
std::string markdownCode(std::string_view text);
/// Keeps its lines.
std::string markdownQuote(std::string_view text);
std::string markdownBlock(std::string_view language, std::span<const std::string> lines);

} // namespace tilescope
