#include "model/inspect/frame_facts.hpp"

#include "model/scene/playback.hpp"

namespace tilescope {

bool isBlank(const Clip& clip, const Key& frame) {
    bool blank = frame.durationMs > 0;
    forEachPiece(clip, frame.timeMs, [&](const Piece& piece, const Transform&) {
        blank = blank && piece.image != nullptr && !piece.offSheet() && visibleBounds(piece).empty();
    });
    return blank;
}

std::vector<FrameFacts> frameFactsOf(const Clip& clip) {
    std::vector<FrameFacts> facts;
    std::vector<Vec2> feet;
    for (const Key& frame : clip.frames()) {
        FrameFacts& own = facts.emplace_back(FrameFacts{isBlank(clip, frame)});
        if (const Rect visible = frame.piece.drawable() ? visibleBounds(frame.piece) : Rect(); !visible.empty()) {
            const Rect placed = piecePlacement(clip, frame)(visible);
            own.offset = feet.emplace_back(placed.centre().x, placed.max.y);
        }
    }
    for (int axis = 0; axis < 2 && !feet.empty(); ++axis) {
        const auto median = feet.begin() + (std::ssize(feet) - 1) / 2;
        std::ranges::nth_element(feet, median, {}, [&](Vec2 point) { return point[axis]; });
        for (FrameFacts& own : facts)
            if (own.offset)
                (*own.offset)[axis] -= (*median)[axis];
    }
    return facts;
}

} // namespace tilescope
