#include "viewer/scene/tags.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "viewer/paint/palette.hpp"

#include <cassert>

namespace tilescope {

namespace {

constexpr double tagPaddingUnits = 4;

/// Breaks between words where a line would be wider than `width` interface units.
std::vector<std::string> wrappedLines(Painter& painter, std::string_view text, double width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        lines.emplace_back();
        for (const std::string_view word : split(paragraph, ' ')) {
            if (!lines.back().empty() && painter.textPixels(lines.back() + std::string(word)) > width)
                lines.emplace_back();
            lines.back().append(lines.back().empty() ? "" : " ").append(word);
        }
    }
    return lines;
}

double sharedArea(const Rect& a, const Rect& b) {
    const Rect both = a.clipped(b);
    return both.empty() ? 0 : both.size().x * both.size().y;
}

} // namespace

Tags::Spot Tags::add(std::string_view text, Color color, std::span<const Spot> spots) {
    assert(!spots.empty());
    constexpr double widestUnits = 260;
    const double padding = painter_.viewport().units(tagPaddingUnits);
    Tag tag{.lines = wrappedLines(painter_, composed(text), widestUnits), .color = color};
    Vec2 size{0, painter_.textSize("").y * static_cast<double>(tag.lines.size())};
    for (const std::string& line : tag.lines)
        size.x = std::max(size.x, painter_.textSize(line).x);
    size += 2 * padding;

    const auto plateAt = [&](const Spot& spot) { return Rect::at(spot.at - spot.pivot * size, size); };
    std::pair least{std::numeric_limits<double>::infinity(), true};
    Spot best = spots.front();
    for (const Spot& spot : spots) {
        const Rect plate = plateAt(spot);
        std::pair cost{0.0, plate.clipped(ground_) != plate};
        for (const Rect& area : taken_)
            cost.first += sharedArea(plate, area);
        if (cost < least) {
            least = cost;
            best = spot;
        }
        if (cost == std::pair{0.0, false})
            break;
    }
    tag.plate = plateAt(best);
    keepClear(tag.plate.grown(padding / 2));
    tags_.push_back(std::move(tag));
    return best;
}

void Tags::draw() const {
    for (const Tag& tag : tags_) {
        if (!tag.plate.meets(painter_.viewport().visible(2)))
            continue;
        painter_.fill(tag.plate, palette::shade);
        painter_.outline(tag.plate, tag.color);
        Vec2 corner = tag.plate.min + painter_.viewport().units(tagPaddingUnits);
        for (const std::string& line : tag.lines) {
            painter_.text(corner, line, palette::white);
            corner.y += painter_.textSize("").y;
        }
    }
}

} // namespace tilescope
