#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace tilescope {

std::string escapeHtml(std::string_view text);
std::string base64(std::string_view bytes);

/// Builds a page. Markup can only be a literal, and every argument is escaped, so users' text stays text.
class Html {
public:
    template <class... Arguments>
    void add(fmt::format_string<decltype((void)std::declval<Arguments>(), std::string())...> markup,
             const Arguments&... arguments) {
        text_ += fmt::format(markup, escapeHtml(fmt::format("{}", arguments))...);
        text_ += '\n';
    }
    void addStyleSheet(std::string_view css) { text_.append("<style>\n").append(css).append("</style>\n"); }

    std::string take() { return std::move(text_); }

private:
    std::string text_;
};

} // namespace tilescope
