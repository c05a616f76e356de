#include "model/diff/change.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/diff/fact_text.hpp"

#include <fmt/core.h>

#include <tuple>

namespace tilescope {
namespace {

constexpr std::size_t longestRun = 8;

/// As much of `text` as suits a line, chosen to include the byte at `focus`.
std::string excerpt(const std::string& text, std::size_t focus = 0) {
    constexpr std::size_t longest = 70;
    constexpr std::size_t lead = 30;
    if (text.size() <= longest)
        return text.empty() ? "\"\"" : text;
    const std::size_t first = focus < longest - lead ? 0 : characterStart(text, focus - lead);
    const std::size_t last = characterStart(text, first + longest);
    return fmt::format("{}{}{}", first > 0 ? "…" : "", text.substr(first, last - first), last < text.size() ? "…" : "");
}

std::string contrast(const std::string& before, const std::string& after) {
    const auto alike = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    return fmt::format("{} → {}", excerpt(before, alike), excerpt(after, alike));
}

std::size_t foldedTiles(const Change& change) {
    std::size_t count = 0;
    for (const Change& follower : change.folded)
        count += follower.kind == "tile" ? 1 : foldedTiles(follower);
    return count;
}

std::string autoTilesText(std::size_t count) {
    return count == 0 ? "" : ", with auto tiles in " + counted(count, "cell");
}

std::string describeAlone(const Change& change) {
    std::string text =
        change.cell ? fmt::format("{} {},{} on layer \"{}\"", change.kind, change.cell->x, change.cell->y, change.layer)
                    : fmt::format("{} \"{}\"", change.kind, change.name);
    if (!change.owner.empty())
        text += fmt::format(" of \"{}\"", change.owner);
    text += fmt::format(" {}", nameOf(change.type));
    if (!change.aspect.empty())
        text += fmt::format(" ({})", change.aspect);
    if (change.before && change.after) {
        const auto spell = textOf(*change.before) == textOf(*change.after) ? typedText : textOf;
        return fmt::format("{}: {}", text, contrast(spell(*change.before), spell(*change.after)));
    }
    return change.before || change.after
               ? fmt::format("{}: {}", text, excerpt(textOf(change.before ? *change.before : *change.after)))
               : text;
}

std::string describeRun(std::span<const Change> changes, std::span<const std::size_t> members) {
    const Change& first = changes[members.front()];
    if (first.kind == "property")
        return fmt::format("property \"{}\" {} in {} places", first.name, nameOf(first.type), members.size());
    std::string text = fmt::format(
        "{} {}", counted(members.size(), first.kind, first.kind == "entity" ? "entities" : ""), nameOf(first.type));
    if (!first.layer.empty())
        text += fmt::format(" on layer \"{}\"", first.layer);
    Rect cells;
    std::size_t tiles = 0;
    for (const std::size_t member : members) {
        if (changes[member].cell)
            cells.include(Vec2(*changes[member].cell));
        tiles += foldedTiles(changes[member]);
    }
    if (!cells.empty())
        text += fmt::format(", within cells {},{} to {},{}", cells.min.x, cells.min.y, cells.max.x, cells.max.y);
    return text + autoTilesText(tiles);
}

} // namespace

std::string_view nameOf(ChangeType type) {
    constexpr std::array<std::string_view, 5> names{"added", "removed", "changed", "moved", "renamed"};
    return names[static_cast<std::size_t>(type)];
}

std::string describe(const Change& change) {
    std::string text = describeAlone(change);
    if (change.kind == "cell" && !change.name.empty())
        text += fmt::format(" ({})", change.name);
    if (change.kind == "layer" && change.map.empty())
        text += ", in every map";
    return text + autoTilesText(foldedTiles(change));
}

std::vector<ChangeGroup> summarize(std::span<const Change> changes) {
    using Likeness = std::tuple<std::string_view, std::string_view, std::string_view, ChangeType, std::string_view>;
    std::map<Likeness, std::size_t> positions;
    std::vector<std::vector<std::size_t>> runs;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const Change& change = changes[index];
        const Likeness likeness{change.map, change.layer, change.kind, change.type,
                                change.kind == "property" ? std::string_view(change.name) : ""};
        const auto [entry, isNew] = positions.try_emplace(likeness, runs.size());
        (isNew ? runs.emplace_back() : runs[entry->second]).push_back(index);
    }
    std::vector<ChangeGroup> groups;
    for (const std::vector<std::size_t>& run : runs) {
        const Change& first = changes[run.front()];
        if (run.size() > longestRun)
            groups.push_back({first.map, first.type, describeRun(changes, run), run});
        else
            for (const std::size_t index : run)
                groups.push_back({first.map, first.type, describe(changes[index]), {index}});
    }
    return groups;
}

} // namespace tilescope
