#include "panels/animation_panel.hpp"

#include "model/base/text.hpp"
#include "panels/timeline.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/labels.hpp"
#include "viewer/scene/layers.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// The time within the clip, as the thing that it was opened from shows it.
double shownTime(const Workspace& workspace) {
    const Moment moment = workspace.scene.presentation.moment;
    const Look* look = lookOf(workspace.project(), *workspace.clipOwner);
    return look != nullptr ? lookTime(*look, moment, staggerPosition(workspace.project(), *workspace.clipOwner))
                           : clipTime(*workspace.clip, moment);
}

void scrubTo(Workspace& workspace, double clipMs) {
    const Clip& clip = *workspace.clip;
    const double rate = clipRate(clip, workspace.scene.presentation.moment);
    workspace.playing = false;
    // Stays within the present loop, so that everything else on the map moves as little as it can.
    const double moved = clip.loop ? workspace.timeMs() + (clipMs - shownTime(workspace)) / rate : clipMs / rate;
    workspace.timeMs() =
        std::round((moved < -1e-3 ? moved + clip.durationMs / rate : std::max(moved, 0.0)) * 1000) / 1000;
}

void paintSheet(Painter& painter, const Clip& clip, const Piece& current) {
    painter.piece({current.image, current.image->whole()}, {});
    for (const Key& key : clip.frames())
        if (key.piece.image == current.image)
            painter.outline(key.piece.rect.rect(), ui::accentColor.faded(0.4F));
    painter.outline(current.rect.rect(), palette::yellow, 2);
}

} // namespace

void AnimationPanel::paintFrame(Workspace& workspace, const Clip& clip, double timeMs) const {
    Painter& painter = workspace.painter;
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
        const Rect trimmedBox =
            workspace.project().format == Format::Lost ? Rect::at({0, 0}, piece.rect.size()) : visibleBounds(piece);
        if (!trimmedBox.empty())
            painter.outline(place(trimmedBox), palette::green);
    });
    workspace.renderer().colliders().drawHitboxes(painter, clip, timeMs);
    for (const Track& track : clip.tracks) {
        const auto active = keyAt(track.keys, timeMs);
        for (const Anchor& anchor : active ? std::span(track.keys[*active].anchors) : std::span<const Anchor>{}) {
            const Vec2 at = framePlacement(clip, track.keys[*active])(anchor.position);
            painter.disc(at, 3, palette::pink);
            drawLabel(painter, at + painter.viewport().units(4), anchor.name, palette::pink);
        }
    }
    drawCross(painter, originOf(workspace.project(), clip) * Vec2(clip.frameSize), palette::white);
}

void AnimationPanel::drawControls(Workspace& workspace) {
    const auto& clips = workspace.project().clips;
    // What a tile or an object plays has no entry of its own, and is listed last.
    const std::size_t listed =
        indexWhere(clips, [&](const auto& clip) { return clip == workspace.clip; }).value_or(clips.size());
    const auto chosen =
        ui::choice("##clip", std::clamp<double>(ui::room().x - ui::em(12), ui::em(6), ui::em(14)),
                   workspace.clip ? std::optional(listed) : std::nullopt,
                   clips.size() + (workspace.clip && listed == clips.size() ? 1 : 0), [&](std::size_t index) {
                       return (index < clips.size() ? clips[index] : workspace.clip)->fullName();
                   });
    if (chosen && *chosen < clips.size())
        workspace.select(ClipRef{*chosen});
    ImGui::SameLine();
    ImGui::Checkbox("Onion skin", &onionSkin_);
    ui::tooltip("The frame before in orange, and the frame after in blue");
    ImGui::SameLine();
    ImGui::Checkbox("Guides", &guides_);
    ui::tooltip("Grey: the full frame. Green: the trimmed box. Cross: the origin. Pink: anchors. Also hitboxes.");
    if (!workspace.clip)
        return ui::hint(clips.empty() ? "Select an animated tile or object on the map to see its frames."
                                      : "Choose a clip, or select something animated on the map.");

    const Clip& clip = *workspace.clip;
    const double timeMs = shownTime(workspace);
    const auto frame = keyAt(clip.frames(), timeMs);
    ui::fitted(fmt::format("{}  ·  {:.0f} of {} ms  ·  {}, {}", frame ? fmt::format("Frame {}", *frame) : "No frame",
                           timeMs, brief(clip.durationMs), counted(clip.frames().size(), "frame"),
                           clip.loop ? "loops" : "plays once"),
               ui::dimColor);
    if (clip.timing == ClipTiming::Assumed) {
        ImGui::SetNextItemWidth(ui::em(6));
        if (int frameMs = static_cast<int>(workspace.scene.presentation.moment.frameMs);
            ImGui::DragInt("a frame (assumed; the export has none)", &frameMs, 1, 1, 10'000, "%d ms",
                           ImGuiSliderFlags_AlwaysClamp))
            workspace.scene.presentation.moment.frameMs = frameMs;
    }
    if (const auto scrubbed = drawTimeline(clip, timeMs))
        scrubTo(workspace, *scrubbed);
}

void AnimationPanel::draw(Workspace& workspace) {
    const Vec2 size{std::floor(std::min(ui::room().y, ui::room().x / 4)), ui::room().y};
    const double previews = workspace.clip ? 2 * (size.x + ImGui::GetStyle().ItemSpacing.x) : 0;
    if (const ui::Scope controls = ui::child("timeline", {ui::room().x - previews, 0}))
        drawControls(workspace);
    if (previews == 0)
        return;
    const Clip& clip = *workspace.clip;
    const double timeMs = shownTime(workspace);
    ImGui::SameLine();
    frame_.show(workspace.painter, size, lookBounds({.size = clip.frameSize, .clip = workspace.clip}),
                [&] { paintFrame(workspace, clip, timeMs); });
    const auto frame = keyAt(clip.frames(), timeMs);
    if (const Piece piece = frame ? clip.frames()[*frame].piece : Piece{}; piece.image != nullptr) {
        Rect shown = piece.image->whole().rect();
        shown.include(piece.rect.rect());
        ImGui::SameLine();
        sheet_.show(workspace.painter, size, shown, [&] { paintSheet(workspace.painter, clip, piece); });
        ui::tooltip(fmt::format("{}\n{} px at {}", piece.image->path, ui::pair(piece.rect.size(), " × "),
                                ui::pair(piece.rect.rect().min)));
    }
}

} // namespace tilescope
