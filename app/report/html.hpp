#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>

namespace tilescope {

std::string escapeHtml(std::string_view text);

/// Writes a page as it goes. Markup can only be a literal, and every argument is escaped, so users' text stays text.
class Html {
public:
    explicit Html(std::function<void(std::string_view)> sink) : sink_(std::move(sink)) {}
    template <class... Arguments>
    void add(fmt::format_string<decltype((void)std::declval<Arguments>(), std::string())...> markup,
             const Arguments&... arguments) {
        sink_(fmt::format(markup, escapeHtml(fmt::format("{}", arguments))...) + '\n');
    }
    void addStyleSheet(std::string_view css) { sink_(fmt::format("<style>\n{}</style>\n", css)); }

private:
    std::function<void(std::string_view)> sink_;
};

} // namespace tilescope
