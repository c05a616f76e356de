#include "model/scene/patches.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace tilescope {

namespace {

/// Where the whole picture goes. A picture that is cut up or repeated has the box.
Rect placedPicture(const BoxArt& art, const Rect& box) {
    const Vec2 size = art.piece.rect.size();
    const Vec2 stretch = box.size() / size;
    const auto scaledBy = [&](double scale) {
        return Rect::at(box.min + art.pivot * (box.size() - size * scale), size * scale);
    };
    switch (art.fit) {
    case BoxFit::Inside: return scaledBy(std::min(stretch.x, stretch.y));
    case BoxFit::Cover: return scaledBy(std::max(stretch.x, stretch.y));
    case BoxFit::Cropped:
    case BoxFit::Uncropped: return scaledBy(1);
    default: return box;
    }
}

std::vector<Patch> nineSlices(const BoxArt& art, const Rect& box) {
    const PixelRect& whole = art.piece.rect;
    const Size first = glm::min(art.nearBorders, whole.size());
    const Size last = glm::min(art.farBorders, whole.size() - first);
    const std::array<Cell, 4> cuts{Cell{0, 0}, first, whole.size() - last, whole.size()};
    const std::array<Vec2, 4> edges{box.min, box.min + Vec2(first), box.max - Vec2(last), box.max};

    std::vector<Patch> patches;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const PixelRect slice{whole.x + cuts[column].x, whole.y + cuts[row].y, cuts[column + 1].x - cuts[column].x,
                                  cuts[row + 1].y - cuts[row].y};
            const Rect area{{edges[column].x, edges[row].y}, {edges[column + 1].x, edges[row + 1].y}};
            if (!slice.empty() && area.size().x > 0 && area.size().y > 0)
                patches.push_back({{art.piece.image, slice}, area, PictureFit::Repeat});
        }
    }
    return patches;
}

} // namespace

std::vector<Patch> patchesOf(const BoxArt& art, const Rect& box) {
    if (!art.piece.drawable())
        return {};
    if (art.fit == BoxFit::NineSlice)
        return nineSlices(art, box);
    return {{art.piece, placedPicture(art, box), art.fit == BoxFit::Repeat ? PictureFit::Repeat : PictureFit::Stretch}};
}

Rect artBounds(const BoxArt& art, const Rect& box) {
    if (!art.piece.drawable())
        return {};
    return art.fit == BoxFit::Uncropped ? placedPicture(art, box) : placedPicture(art, box).clipped(box);
}

} // namespace tilescope
