#include "model/tilemap/context.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"

#include <fmt/core.h>

#include <charconv>

namespace tilescope::tilemap {
namespace {

/// Two whole numbers around one punctuation mark: the only spelling that both programs read alike.
std::optional<Cell> parsePlainPoint(std::string_view text) {
    const char* begin = text.data();
    const char* end = begin + text.size();
    Cell cell{0, 0};
    const auto first = std::from_chars(begin, end, cell.x);
    if (first.ec != std::errc{} || first.ptr == end || std::ispunct(static_cast<unsigned char>(*first.ptr)) == 0)
        return std::nullopt;
    const auto second = std::from_chars(first.ptr + 1, end, cell.y);
    const auto inReach = [](int coordinate) { return coordinate >= -limits::cell && coordinate <= limits::cell; };
    return second.ec == std::errc{} && second.ptr == end && inReach(cell.x) && inReach(cell.y) ? std::optional(cell)
                                                                                               : std::nullopt;
}

} // namespace

const Image* Context::image(const Field& reference, Lookup lookup) {
    const auto found = reading.resolve(reference, paths::folderOf(reference.source().file), FileKind::Image, lookup);
    return found ? reading.image(*found) : nullptr;
}

std::vector<std::string> slugsOfSheet(std::string_view path) {
    const std::string_view suffix = paths::hasSuffix(path, ".animation.json") ? ".animation.json" : ".anim.json";
    return {slugOf(paths::nameBefore(path, suffix)), slugOf(paths::nameBefore(path, ""))};
}

std::string slugOf(std::string_view name) {
    std::string slug;
    bool inRun = false;
    for (const char letter : lowercase(composed(name))) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool kept = byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '-';
        if (kept || !inRun)
            slug += kept ? letter : '-';
        inRun = !kept;
    }
    slug.erase(slug.find_last_not_of('-') + 1);
    return slug.erase(0, slug.find_first_not_of('-'));
}

std::optional<Cell> parsePoint(std::string_view text) {
    if (const auto plain = parsePlainPoint(text))
        return plain;
    text = trimmed(text);
    const std::size_t separator = text.find_first_of(";, ");
    if (separator == std::string_view::npos)
        return std::nullopt;
    const auto x = parseNumber(text.substr(0, separator));
    const auto y = parseNumber(text.substr(separator + 1));
    return x && y && std::max(std::abs(*x), std::abs(*y)) <= limits::cell ? std::optional(Cell{*x, *y}) : std::nullopt;
}

std::optional<Cell> readPoint(const Field& field) {
    const std::string_view text = field.asText();
    if (const auto plain = parsePlainPoint(text))
        return plain;
    const auto point = parsePoint(text);
    if (point && text.find('.') != std::string_view::npos)
        field.report(Code::PointFractional,
                     fmt::format(R"(The runtime misreads "{}", taking only the last two runs of digits; write "{};{}")",
                                 text, point->x, point->y));
    else
        field.reject(R"(two whole numbers, as in "3;4")");
    return point;
}

std::optional<Rect> readArea(const Field& field) {
    if (!field.requireObject())
        return std::nullopt;
    const auto x = field["x"].integer();
    const auto y = field["y"].integer();
    const auto width = field["w"].integer();
    const auto height = field["h"].integer();
    if (!x || !y || !width || !height)
        return std::nullopt;
    return Rect::at({*x, *y}, {std::max<std::int64_t>(*width, 0), std::max<std::int64_t>(*height, 0)});
}

} // namespace tilescope::tilemap
