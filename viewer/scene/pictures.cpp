#include "viewer/scene/pictures.hpp"

#include "model/scene/patches.hpp"

namespace tilescope {

namespace {

void drawStretched(Painter& painter, const Piece& piece, const Rect& area, Ink ink,
                   Sampling sampling = Sampling::Crisp) {
    painter.piece(piece, Transform::translation(area.min) * Transform::scaling(area.size() / Vec2(piece.rect.size())),
                  ink, sampling);
}

/// Fills `area` with copies, one of which has its corner at `origin`.
void drawRepeated(Painter& painter, const Piece& piece, Vec2 origin, const Rect& area, Ink ink) {
    const Vec2 size = piece.rect.size();
    if (std::max(size.x, size.y) * painter.viewport().scale <= 2) // too small to be more than its average colour
        return drawStretched(painter, piece, area, ink, Sampling::Average);

    const CellRange copies = CellRange::covering(painter.viewport().visible().clipped(area).moved(-origin), size);
    for (int row = copies.first.y; row <= copies.last.y; ++row) {
        for (int column = copies.first.x; column <= copies.last.x; ++column) {
            const Vec2 corner = origin + Vec2{column, row} * size;
            const Rect copy = Rect::at(corner, size).clipped(area);
            const Cell first = rounded(copy.min - corner);
            const Size kept = Size(rounded(copy.max - corner)) - first;
            painter.piece({piece.image, {piece.rect.x + first.x, piece.rect.y + first.y, kept.x, kept.y}},
                          Transform::translation(corner + Vec2(first)), ink);
        }
    }
}

} // namespace

void drawPicture(Painter& painter, const Scene& scene, const Picture& picture, Vec2 shift, Ink ink) {
    if (picture.image == nullptr)
        return;
    const Piece whole{picture.image, picture.image->whole()};
    const Rect placed = picture.area.moved(shift);
    if (picture.fit != PictureFit::Repeat)
        return drawStretched(painter, whole, placed, ink);
    const Rect view = painter.viewport().visible().grown(std::max(placed.size().x, placed.size().y));
    drawRepeated(painter, whole, placed.min, scene.areaOf(picture, shift, view), ink);
}

void drawBoxArt(Painter& painter, const BoxArt& art, const Rect& box, Ink ink) {
    ink.tint = ink.tint * art.tint;
    painter.clipped(artBounds(art, box), [&] {
        for (const Patch& patch : patchesOf(art, box)) {
            if (patch.fit == PictureFit::Repeat && patch.area.size() != Vec2(patch.piece.rect.size()))
                drawRepeated(painter, patch.piece, patch.area.min, patch.area, ink);
            else
                drawStretched(painter, patch.piece, patch.area, ink);
        }
    });
}

void drawBackground(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    if (map.background)
        painter.fill(map.surround || scene.isInShownWorld ? map.frame : painter.viewport().visible(1), *map.background);
    if (map.backdrop)
        painter.clipped(map.backdrop->clip, [&] { drawPicture(painter, scene, map.backdrop->picture, {0, 0}, {}); });
}

} // namespace tilescope
