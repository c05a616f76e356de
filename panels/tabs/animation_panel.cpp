#include "panels/tabs/animation_panel.hpp"

#include "model/base/text.hpp"
#include "model/inspect/appearance.hpp"
#include "panels/tabs/timeline.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/labels.hpp"
#include "viewer/scene/layers.hpp"

#include <fmt/core.h>

namespace tilescope {
double AnimationPanel::shownTime() const {
    const Moment moment = clock_.moment();
    const Look* look = lookOf(document_.project(), *navigator_.clipOwner());
    return look != nullptr ? lookTime(*look, moment, staggerPosition(document_.project(), *navigator_.clipOwner()))
                           : clipTime(*navigator_.clip(), moment);
}

void AnimationPanel::scrubTo(double clipMs) {
    const Clip& clip = *navigator_.clip();
    const double rate = clipRate(clip, clock_.moment());
    clock_.playing = false;
    // Stays within the present loop, so that everything else on the map moves as little as it can.
    const double moved = clip.loop ? clock_.timeMs() + (clipMs - shownTime()) / rate : clipMs / rate;
    clock_.seek(std::round((moved < -1e-3 ? moved + clip.durationMs / rate : std::max(moved, 0.0)) * 1000) / 1000);
}

namespace {

void paintClipSheet(Painter& painter, const Clip& clip, const Piece& current) {
    painter.piece({current.image, current.image->whole()}, {});
    for (const Key& key : clip.frames())
        if (key.piece.image == current.image)
            painter.outline(key.piece.rect.rect(), ui::accentColor.faded(0.4F));
    painter.outline(current.rect.rect(), palette::yellow, 2);
}

} // namespace

void AnimationPanel::paintFrame(const Clip& clip, double timeMs) const {
    Painter& painter = document_.painter();
    const std::span<const Key> frames = clip.frames();
    const auto index = keyAt(frames, timeMs);
    if (onionSkin_ && index) {
        if (*index > 0 || clip.loop)
            drawClip(painter, clip, frames[(*index + frames.size() - 1) % frames.size()].timeMs, {},
                     {palette::orange.faded(0.4F)});
        if (*index + 1 < frames.size() || clip.loop)
            drawClip(painter, clip, frames[(*index + 1) % frames.size()].timeMs, {}, {palette::sky.faded(0.4F)});
    }
    drawClip(painter, clip, timeMs);
    if (!guides_)
        return;
    painter.outline(Rect::at({0, 0}, clip.frameSize), palette::grey);
    forEachPiece(clip, timeMs, [&](const Piece& piece, const Transform& place) {
        const Rect trimmedBox = document_.project().packedSheets.contains(piece.image)
                                    ? Rect::at({0, 0}, piece.rect.size())
                                    : visibleBounds(piece);
        if (!trimmedBox.empty())
            painter.outline(place(trimmedBox), palette::green);
    });
    document_.renderer().colliders().drawHitboxes(painter, clip, timeMs);
    for (const Track& track : clip.tracks) {
        const auto active = keyAt(track.keys, timeMs);
        for (const Anchor& anchor : active ? std::span(track.keys[*active].anchors) : std::span<const Anchor>{}) {
            const Vec2 at = framePlacement(clip, track.keys[*active])(anchor.position);
            painter.disc(at, 3, palette::pink);
            drawLabel(painter, at + painter.viewport().units(4), anchor.name, palette::pink);
        }
    }
    drawCross(painter, originOf(document_.project(), clip) * Vec2(clip.frameSize), palette::white);
}

void AnimationPanel::drawControls() {
    const auto& clips = document_.project().clips;
    // What a tile or an object plays has no entry of its own, and is listed last.
    const std::size_t listed =
        indexWhere(clips, [&](const auto& clip) { return clip == navigator_.clip(); }).value_or(clips.size());
    const auto chosen =
        ui::choice("##clip", std::clamp<double>(ui::room().x - ui::em(12), ui::em(6), ui::em(14)),
                   navigator_.clip() ? std::optional(listed) : std::nullopt,
                   clips.size() + (navigator_.clip() && listed == clips.size() ? 1 : 0), [&](std::size_t index) {
                       return (index < clips.size() ? clips[index] : navigator_.clip())->fullName();
                   });
    if (chosen && *chosen < clips.size())
        navigator_.select(ClipRef{*chosen});
    ImGui::SameLine();
    ImGui::Checkbox("Onion skin", &onionSkin_);
    ui::tooltip("The frame before in orange, and the frame after in blue");
    ImGui::SameLine();
    ImGui::Checkbox("Guides", &guides_);
    ui::tooltip("Grey: the full frame. Green: the trimmed box. Cross: the origin. Pink: anchors. Also hitboxes.");
    if (!navigator_.clip())
        return ui::hint(clips.empty() ? "Select an animated tile or object on the map to see its frames."
                                      : "Choose a clip, or select something animated on the map.");

    const Clip& clip = *navigator_.clip();
    const double timeMs = shownTime();
    const auto frame = keyAt(clip.frames(), timeMs);
    ui::fitted(fmt::format("{}  ·  {:.0f} of {} ms  ·  {}, {}", frame ? fmt::format("Frame {}", *frame) : "No frame",
                           timeMs, brief(clip.durationMs), counted(clip.frames().size(), "frame"),
                           clip.loop ? "loops" : "plays once"),
               ui::dimColor);
    if (clip.timing == ClipTiming::Assumed) {
        ImGui::SetNextItemWidth(ui::em(6));
        if (int frameMs = static_cast<int>(clock_.moment().frameMs);
            ImGui::DragInt("a frame (assumed; the export has none)", &frameMs, 1, 1, 10'000, "%d ms",
                           ImGuiSliderFlags_AlwaysClamp))
            clock_.setFrameMs(frameMs);
    }
    const std::vector<FrameFacts>& facts = facts_.get(navigator_.clip(), [&] { return frameFactsOf(clip); });
    if (const auto scrubbed = drawTimeline(clip, facts, timeMs))
        scrubTo(*scrubbed);
    if (frame && !clock_.playing) {
        const Key& key = clip.frames()[*frame];
        ui::wrapped(fmt::format("Frame {}: {} px from {} of the sheet, trim {}, for {} ms", *frame,
                                ui::pair(key.piece.rect.size(), " × "), ui::pair(key.piece.rect.rect().min),
                                ui::pair(key.trim), brief(key.durationMs)));
        source_.drawPlace(key.source);
    }
}

void AnimationPanel::draw() {
    const Vec2 size{std::floor(std::min(ui::room().y, ui::room().x / 4)), ui::room().y};
    const double previews = navigator_.clip() ? 2 * (size.x + ImGui::GetStyle().ItemSpacing.x) : 0;
    if (const ui::Scope controls = ui::child("timeline", {ui::room().x - previews, 0}))
        drawControls();
    if (previews == 0)
        return;
    const Clip& clip = *navigator_.clip();
    const double timeMs = shownTime();
    ImGui::SameLine();
    frame_.show(document_.painter(), size, lookBounds({.size = clip.frameSize, .clip = navigator_.clip()}),
                [&] { paintFrame(clip, timeMs); });
    const auto frame = keyAt(clip.frames(), timeMs);
    if (const Piece piece = frame ? clip.frames()[*frame].piece : Piece{}; piece.image != nullptr) {
        Rect shown = piece.image->whole().rect();
        shown.include(piece.rect.rect());
        ImGui::SameLine();
        sheet_.show(document_.painter(), size, shown, [&] { paintClipSheet(document_.painter(), clip, piece); });
        ui::tooltip(fmt::format("{}\n{} px at {}", piece.image->path, ui::pair(piece.rect.size(), " × "),
                                ui::pair(piece.rect.rect().min)));
    }
}

} // namespace tilescope
