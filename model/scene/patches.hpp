#pragma once

#include "model/project/map.hpp"

namespace tilescope {

/// A piece of a sheet, stretched or repeated over an area.
struct Patch {
    Piece piece;
    Rect area;
    PictureFit fit = PictureFit::Stretch;
};

/// What `art` draws for a box. They may reach out of `artBounds`, and are cut off there.
std::vector<Patch> patchesOf(const BoxArt& art, const Rect& box);
/// The part of the plane where it shows.
Rect artBounds(const BoxArt& art, const Rect& box);

} // namespace tilescope
