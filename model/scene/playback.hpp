#pragma once

#include "model/project/clip.hpp"

namespace tilescope {

/// A reading of the one clock that drives tiles, sprites, objects and particles.
struct Moment {
    double timeMs = 0;
    /// The frame time of Lost's animated tilesets, which the export does not give.
    double frameMs = assumedFrameMs;
    bool operator==(const Moment&) const = default;
};

/// The runtime's hash for staggering animations: signed 64-bit arithmetic that never wraps at 32 bits.
std::int64_t staggerHash(Cell position, std::int64_t seed);

/// How many of the clip's milliseconds pass in one of the clock's.
double clipRate(const Clip& clip, Moment moment);
/// The time within the clip: wrapped if it loops, else held at its end.
double clipTime(const Clip& clip, Moment moment, std::size_t startFrame = 0);
/// The last key at or before `timeMs`; nothing shows before the first.
std::optional<std::size_t> keyAt(std::span<const Key> keys, double timeMs);
/// The frame that a placement at `position` starts at: 0 unless the look is staggered.
std::size_t startFrame(const Look& look, Cell position);
/// The time within the look's clip for a placement at `position`, which matters only if the look is staggered.
double lookTime(const Look& look, Moment moment, Cell position);

/// From the pixels of a key's full frame, as its anchors are given, to the frame as shown.
inline Transform framePlacement(const Clip& clip, const Key& key) {
    return Transform::translation(key.offset) * Transform::flipping(key.flip, clip.frameSize);
}

/// From the pixels of one of a clip's pieces to those of its frame.
inline Transform pieceFit(const Clip* clip, const Piece& piece) {
    return clip != nullptr && clip->fit == PieceFit::Stretched && !piece.rect.empty()
               ? Transform::scaling(Vec2(clip->frameSize) / Vec2(piece.rect.size()))
               : Transform{};
}

/// From the pixels of a key's piece to the frame as shown.
inline Transform piecePlacement(const Clip& clip, const Key& key) {
    Transform within = pieceFit(&clip, key.piece);
    within.origin = key.trim;
    return framePlacement(clip, key) * within;
}

/// Calls `visit(piece, transform)` back to front for what the clip shows. The transform leads into the frame.
template <class Visit>
void forEachPiece(const Clip& clip, double timeMs, Visit visit) {
    for (const Track& track : clip.tracks)
        if (const auto index = track.kind == TrackKind::Sprite ? keyAt(track.keys, timeMs) : std::nullopt)
            visit(track.keys[*index].piece, piecePlacement(clip, track.keys[*index]));
}

template <class Visit>
void forEachPiece(const Look& look, Moment moment, Cell position, Visit visit) {
    if (look.clip)
        forEachPiece(*look.clip, lookTime(look, moment, position), visit);
    else
        visit(look.still, Transform{});
}

/// What a tile shows, which is never more than one piece.
Piece pieceAt(const Look& look, Moment moment, Cell position);
Piece pieceFrom(const Look& look, Moment moment, std::size_t startFrame);

enum class Step { Back, Forward };
/// The clock time at which the clip's next or previous key starts, across loops. Never below zero.
double stepTime(const Clip& clip, Moment moment, Step step);

} // namespace tilescope
