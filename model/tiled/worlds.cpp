#include "model/tiled/worlds.hpp"

#include "model/base/error.hpp"
#include "model/base/pattern.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tiled/document.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <array>
#include <memory>
#include <new>

namespace tilescope::tiled {
namespace {

/// The two numbers that the pattern takes from a file's name; nothing if it does not match.
std::optional<Vec2> numbersIn(std::string_view name, const Pattern& pattern) {
    const std::vector<std::string_view> parts = pattern.find(name);
    const auto captured = [&](std::size_t capture) {
        const auto number = parseInteger(parts[capture]);
        return number && std::in_range<int>(*number) ? static_cast<double>(*number) : 0.0;
    };
    return parts.empty() ? std::nullopt : std::optional(Vec2{captured(1), captured(2)});
}

void addMatches(const Field& pattern, std::string_view folder, const std::vector<std::string>& maps,
                std::vector<WorldEntry>& entries) {
    const auto expression = pattern["regexp"].text();
    if (!expression)
        return;
    const Vec2 step = pairOf(pattern, "multiplierX", "multiplierY", {1, 1});
    const Vec2 offset = pairOf(pattern, "offsetX", "offsetY");
    try {
        const Pattern names(*expression);
        if (names.captureCount() != 2)
            throw Error("a regular expression with two captures");
        for (const std::string& map : maps)
            if (const auto numbers =
                    paths::folderOf(map) == folder ? numbersIn(paths::nameOf(map), names) : std::nullopt)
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
