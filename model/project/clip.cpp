#include "model/project/clip.hpp"

#include "model/base/lookup.hpp"

namespace tilescope {

std::span<const Key> Clip::frames() const {
    const auto track = indexOf(tracks, &Track::kind, TrackKind::Sprite);
    return track ? std::span(tracks[*track].keys) : std::span<const Key>{};
}

Key& Clip::appendFrame(Piece piece, double frameMs, Source frameSource) {
    if (tracks.empty())
        tracks.push_back({.name = "Frames"});
    tracks.front().keys.push_back(
        {.timeMs = durationMs, .durationMs = frameMs, .piece = piece, .source = std::move(frameSource)});
    durationMs += frameMs;
    return tracks.front().keys.back();
}

bool Look::drawable() const {
    if (!clip)
        return still.drawable();
    return std::ranges::any_of(clip->tracks, [](const Track& track) {
        return std::ranges::any_of(track.keys, [](const Key& key) { return key.piece.drawable(); });
    });
}

} // namespace tilescope
