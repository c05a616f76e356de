#pragma once

#include "model/base/color.hpp"
#include "viewer/paint/atlas.hpp"
#include "viewer/paint/raster.hpp"

namespace tilescope {

/// Draws pieces into a raster, for when there are thousands, and keeps the pictures that this takes.
class Crowd {
public:
    /// For an upright piece of a few pixels, which is averaged to the size that it covers. False for any other.
    bool stampIfTiny(Raster& raster, const Piece& piece, const Transform& toTarget, Color tint);
    /// As a quad would draw it, from the piece averaged down to `texels`.
    void sample(Raster& raster, const Piece& piece, const Transform& toTarget, Size texels, Filter filter, Color tint);
    /// Must be called before an image that has been drawn is freed.
    void clear() { *this = {}; }

private:
    /// For `Atlas::Key`, the block is the size and the level is how the piece is turned.
    std::unordered_map<Atlas::Key, Stamp, Atlas::Hash> stamps_;
};

} // namespace tilescope
