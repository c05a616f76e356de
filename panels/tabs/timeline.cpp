#include "panels/tabs/timeline.hpp"

#include "model/base/text.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Where times and rows lie in the window.
struct Lanes {
    Vec2 origin;
    double labelWidth, width, rowHeight, durationMs;

    double xOf(double timeMs) const {
        return origin.x + labelWidth + std::clamp(timeMs / durationMs, 0.0, 1.0) * width;
    }
    /// Row 0 is the ruler.
    Rect box(std::size_t row, double fromMs, double toMs) const {
        const double top = origin.y + static_cast<double>(row) * rowHeight;
        return {{xOf(fromMs), top + 1}, {std::max(xOf(toMs) - 1, xOf(fromMs) + 1), top + rowHeight - 1}};
    }
    void label(std::size_t row, std::string_view text) const {
        ui::drawText({origin.x, box(row, 0, 0).centre().y - ui::em(0.5)}, labelWidth - ui::em(0.3), text, ui::dimColor);
        ui::fillRect(box(row, 0, durationMs), palette::canvas);
    }
};

void drawRuler(const Lanes& lanes) {
    const double wanted = lanes.durationMs * ui::em(4) / lanes.width;
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    constexpr std::array roundSteps{1.0, 2.0, 5.0, 10.0, 20.0};
    const double step = decade * *std::ranges::lower_bound(roundSteps, wanted / decade);
    for (int tick = 0; tick * step < lanes.durationMs; ++tick) {
        const Rect box = lanes.box(0, tick * step, (tick + 1) * step);
        ui::fillRect(Rect::at(box.min, {1, box.size().y}), ui::lineColor);
        if (const std::string text = brief(tick * step); ui::textSize(text).x + ui::em(0.3) < box.size().x)
            ui::drawText(box.min + Vec2{ui::em(0.25), 0}, box.size().x, text, ui::dimColor);
    }
    ui::drawText(lanes.origin, lanes.labelWidth, "ms", ui::dimColor);
}

void drawBlock(const Rect& box, Color color, std::string_view text, const std::string& help) {
    ui::fillRect(box, color, ui::em(0.15));
    if (box.size().x > std::min<double>(ui::textSize(text).x + ui::em(0.3), ui::em(2.5)))
        ui::drawText({box.min.x + ui::em(0.2), box.centre().y - ui::em(0.5)}, box.size().x - ui::em(0.3), text);
    if (box.grown(1).contains(ui::mouse()) && !ImGui::IsItemActive())
        ui::tooltip(help);
}

/// One bar for each frame, up or down from the middle of the row, so that a frame which is out of line stands out.
void drawOffsets(const Lanes& lanes, std::size_t row, std::span<const Key> frames, std::span<const FrameFacts> facts,
                 int axis) {
    lanes.label(row, axis == 0 ? "Offset x" : "Offset y");
    double largest = 1;
    for (const FrameFacts& frame : facts)
        largest = std::max(largest, std::abs(frame.offset.value_or(Vec2{0, 0})[axis]));
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (!facts[index].offset)
            continue;
        const double offset = (*facts[index].offset)[axis];
        const Rect box = lanes.box(row, frames[index].timeMs, frames[index].timeMs + frames[index].durationMs);
        const double middle = std::floor(box.centre().y);
        // The bars of y point the way that the sprite goes on the screen.
        const double tip = middle + (axis == 0 ? -1 : 1) * std::round(offset / largest * (box.size().y / 2 - 1));
        ui::fillRect(Rect::spanning({box.min.x, middle}, {box.max.x, tip}), palette::orange.faded(0.35F));
        ui::fillRect({{box.min.x, tip}, {box.max.x, tip + 1}}, offset == 0 ? ui::dimColor : palette::orange);
        const std::string amount = (offset > 0 ? "+" : "") + brief(offset);
        drawBlock(box, palette::transparent, offset == 0 ? "" : amount,
                  fmt::format("Frame {}: the {} of what is visible is {} px from where most frames have it", index,
                              axis == 0 ? "middle" : "bottom", amount));
    }
}

/// `facts` are empty but for the track of the clip's frames.
void drawTrack(const Lanes& lanes, std::size_t row, const Track& track, std::span<const FrameFacts> facts,
               double timeMs) {
    lanes.label(row, track.name);
    const auto current = keyAt(track.keys, timeMs);
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        const Key& key = track.keys[index];
        const Rect box = lanes.box(row, key.timeMs, key.timeMs + key.durationMs);
        const std::string span = fmt::format("at {} ms, for {} ms", brief(key.timeMs), brief(key.durationMs));
        if (index < facts.size() && facts[index].isBlank) {
            drawBlock(box, palette::vermilion.faded(index == current ? 0.7F : 0.45F), "blank",
                      fmt::format("Frame {} {}, is wholly transparent", index, span));
        } else if (track.kind == TrackKind::Sprite) {
            const Color color = key.piece.offSheet() ? palette::vermilion : ui::accentColor;
            drawBlock(box, color.faded(index == current ? 0.6F : 0.25F), std::to_string(index),
                      fmt::format("Frame {} {}", index, span));
        } else if (track.kind == TrackKind::Tween) {
            drawBlock(box, palette::pink.faded(0.35F), key.label, fmt::format("Tween {} {}", key.label, span));
        } else {
            const std::string& name = key.label.empty() ? track.name : key.label;
            const Rect room = lanes.box(
                row, key.timeMs, index + 1 < track.keys.size() ? track.keys[index + 1].timeMs : lanes.durationMs);
            drawBlock(room, palette::transparent, " " + name, fmt::format("{} at {} ms", name, brief(key.timeMs)));
            ui::fillRect(Rect::at(box.min, {ui::em(0.2), box.size().y}),
                         track.kind == TrackKind::Event ? palette::orange : palette::yellow);
        }
    }
}

} // namespace

std::optional<double> drawTimeline(const Clip& clip, std::span<const FrameFacts> facts, double timeMs) {
    const std::span<const Key> frames = clip.frames();
    const int offsetRows = frames.size() > 1 ? 2 : 0;
    const double labelWidth = ui::em(4.5);
    const Lanes lanes{ui::cursor(), labelWidth, std::max<double>(ui::room().x - labelWidth - 2, ui::em(2)),
                      std::round(ui::em(1.35)), std::max(clip.durationMs, 1.0)};
    const double height =
        lanes.rowHeight * static_cast<double>(1 + offsetRows + clip.tracks.size() + clip.hitboxes.size());
    ImGui::InvisibleButton("timeline", ui::toImVec({labelWidth + lanes.width, height}));

    drawRuler(lanes);
    std::size_t row = 1;
    for (const Track& track : clip.tracks) {
        const bool hasFrames = !frames.empty() && track.keys.data() == frames.data();
        drawTrack(lanes, row++, track, hasFrames ? facts : facts.first(0), timeMs);
        for (int axis = 0; hasFrames && axis < offsetRows; ++axis)
            drawOffsets(lanes, row++, frames, facts, axis);
    }
    for (const Hitbox& hitbox : clip.hitboxes) {
        lanes.label(row, "Hitbox");
        if (hitbox.firstFrame < frames.size()) {
            const Key& last = frames[std::min(hitbox.lastFrame, frames.size() - 1)];
            drawBlock(lanes.box(row, frames[hitbox.firstFrame].timeMs, last.timeMs + last.durationMs),
                      palette::vermilion.faded(0.35F), hitbox.name,
                      fmt::format("{} on frames {} to {}", hitbox.name, hitbox.firstFrame, hitbox.lastFrame));
        }
        ++row;
    }
    ui::fillRect(Rect::at({lanes.xOf(timeMs), lanes.origin.y}, {2, height}), palette::white);
    if (!ImGui::IsItemActive())
        return std::nullopt;
    return std::clamp(std::floor((ui::mouse().x - lanes.xOf(0)) / lanes.width * lanes.durationMs), 0.0,
                      std::ceil(lanes.durationMs) - 1);
}

} // namespace tilescope
