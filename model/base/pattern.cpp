#include "model/base/pattern.hpp"

#include "model/base/error.hpp"

#include <fmt/format.h>
#include <pcre2.h>

#include <span>

namespace tilescope {

namespace {

constexpr std::uint32_t mostMatchSteps = 100'000;

PCRE2_SPTR patternBytes(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.data());
}

} // namespace

struct Pattern::Compiled {
    std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code{nullptr, pcre2_code_free};
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match{nullptr, pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> limits{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

Pattern::Pattern(std::string_view expression, Dialect dialect) : compiled_(std::make_unique<Compiled>()) {
    constexpr std::uint32_t asJavaScript =
        PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF | PCRE2_DOLLAR_ENDONLY;
    int error = 0;
    PCRE2_SIZE offset = 0;
    compiled_->code.reset(pcre2_compile(patternBytes(expression), expression.size(),
                                        PCRE2_UTF | (dialect == Dialect::JavaScript ? asJavaScript : 0), &error,
                                        &offset, nullptr));
    if (!compiled_->code)
        throw Error(fmt::format("a regular expression, but goes wrong at character {}", offset + 1));
    compiled_->match.reset(pcre2_match_data_create_from_pattern(compiled_->code.get(), nullptr));
    if (!compiled_->match || !compiled_->limits)
        throw std::bad_alloc();
    pcre2_set_match_limit(compiled_->limits.get(), mostMatchSteps);
}

Pattern::Pattern(Pattern&&) noexcept = default;
Pattern& Pattern::operator=(Pattern&&) noexcept = default;
Pattern::~Pattern() = default;

std::size_t Pattern::captureCount() const {
    return pcre2_get_ovector_count(compiled_->match.get()) - 1;
}

std::vector<std::string_view> Pattern::find(std::string_view text) const {
    const int result = pcre2_match(compiled_->code.get(), patternBytes(text), text.size(), 0, 0, compiled_->match.get(),
                                   compiled_->limits.get());
    if (result == PCRE2_ERROR_MATCHLIMIT)
        throw Error("a regular expression that takes less time to match");
    std::vector<std::string_view> parts;
    const std::span<const PCRE2_SIZE> ends(pcre2_get_ovector_pointer(compiled_->match.get()), 2 * (captureCount() + 1));
    for (std::size_t at = 0; result >= 0 && at < ends.size(); at += 2)
        parts.push_back(ends[at] == PCRE2_UNSET ? "" : text.substr(ends[at], ends[at + 1] - ends[at]));
    return parts;
}

} // namespace tilescope
