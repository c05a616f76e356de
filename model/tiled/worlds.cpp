#include "model/tiled/worlds.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tiled/document.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <pcre2.h>

#include <array>
#include <memory>
#include <new>

namespace tilescope::tiled {
namespace {

/// A regular expression, in the dialect that Tiled uses, which takes two numbers from a file's name.
class NamePattern {
public:
    /// Throws `Error` with what the expression should be.
    explicit NamePattern(std::string_view expression) {
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(bytesOf(expression), expression.size(), PCRE2_UTF, &error, &offset, nullptr));
        if (!code_)
            throw Error(fmt::format("a regular expression, but goes wrong at character {}", offset + 1));
        match_.reset(pcre2_match_data_create_from_pattern(code_.get(), nullptr));
        if (!match_ || !limits_)
            throw std::bad_alloc();
        if (pcre2_get_ovector_count(match_.get()) != 3)
            throw Error("a regular expression with two captures");
        pcre2_set_match_limit(limits_.get(), mostSteps);
    }

    /// Nothing if the name does not match. Throws as the constructor does.
    std::optional<Vec2> numbersIn(std::string_view name) const {
        const int result = pcre2_match(code_.get(), bytesOf(name), name.size(), 0, 0, match_.get(), limits_.get());
        if (result == PCRE2_ERROR_MATCHLIMIT)
            throw Error("a regular expression that takes less time to match");
        if (result < 0)
            return std::nullopt;
        const std::span<const PCRE2_SIZE> ends(pcre2_get_ovector_pointer(match_.get()), 6);
        const auto captured = [&](std::size_t capture) {
            const PCRE2_SIZE start = ends[2 * capture];
            const auto number =
                start == PCRE2_UNSET ? 0 : parseInteger(name.substr(start, ends[2 * capture + 1] - start));
            return number && std::in_range<int>(*number) ? static_cast<double>(*number) : 0.0;
        };
        return Vec2{captured(1), captured(2)};
    }

private:
    static constexpr std::uint32_t mostSteps = 100'000;

    static PCRE2_SPTR bytesOf(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

    std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code_{nullptr, pcre2_code_free};
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match_{nullptr, pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> limits_{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

void addMatches(const Field& pattern, std::string_view folder, const std::vector<std::string>& maps,
                std::vector<WorldEntry>& entries) {
    const auto expression = pattern["regexp"].text();
    if (!expression)
        return;
    const Vec2 step = pairOf(pattern, "multiplierX", "multiplierY", {1, 1});
    const Vec2 offset = pairOf(pattern, "offsetX", "offsetY");
    try {
        const NamePattern names(*expression);
        for (const std::string& map : maps)
            if (const auto numbers =
                    paths::folderOf(map) == folder ? names.numbersIn(paths::nameOf(map)) : std::nullopt)
                entries.push_back(
                    {map, glm::clamp(*numbers * step + offset, -limits::number, limits::number), pattern.source()});
    } catch (const Error& error) {
        pattern["regexp"].reject(error.what());
    }
}

} // namespace

std::vector<WorldEntry> readWorld(Reading& reading, const std::string& path, const std::vector<std::string>& maps) {
    std::vector<WorldEntry> entries;
    const auto document = Document::read(reading, path, FileKind::World);
    if (!document)
        return entries;
    for (const Field& entry : listOf(document->root(), "", "maps"))
        if (auto map = reading.resolve(entry["fileName"], paths::folderOf(path), FileKind::Map))
            entries.push_back({std::move(*map), pairOf(entry, "x", "y"), entry.source()});
    for (const Field& pattern : listOf(document->root(), "", "patterns"))
        addMatches(pattern, paths::folderOf(path), maps, entries);
    return entries;
}

} // namespace tilescope::tiled
