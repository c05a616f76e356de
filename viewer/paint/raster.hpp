#pragma once

#include "model/geometry/transform.hpp"
#include "model/project/image.hpp"

namespace tilescope {

enum class Filter { Nearest, Linear };

/// A small premultiplied picture that is ready to be copied many times.
struct Stamp {
    Stamp() = default;
    explicit Stamp(Image picture, Cell from = {0, 0});

    Image image;
    /// From where it is put, to its corner.
    Cell offset{0, 0};
    bool opaque = false;
};

/// The pixel boundary nearest to a point on or near the target. A rectangle between two such covers the pixels whose
/// centres it holds, so neighbours share their edge exactly.
inline Cell snapped(Vec2 point) {
    constexpr double nudge = 1e-6; // settles an edge that falls on a centre the same way from both sides
    constexpr int bias = 1 << 20;  // makes the conversion round down, which is much faster than `floor`
    return Cell(point + (bias + 0.5 + nudge)) - bias;
}
/// The same for a rectangle anywhere, cut to `area`.
PixelRect snapped(const Rect& exact, PixelRect area);
/// Pixel centres are moved back by this much for nearest-neighbour sampling, which settles one between two texels.
constexpr double nearestLean = 1.0 / 64;

/// Part of a render target, drawn on the CPU. A driver spends far more on setting up a quad than on filling one of a
/// few pixels, so things that are small and many are drawn here. Positions are pixels of the target.
class Raster {
public:
    void begin(PixelRect area, Pixel fill);
    /// Until the next `begin`, nothing is drawn outside `window`.
    void confine(PixelRect window) {
        windowFirst_ = {std::max(window.x, area_.x), std::max(window.y, area_.y)};
        windowEnd_ = {std::min(window.x + window.width, area_.x + area_.width),
                      std::min(window.y + window.height, area_.y + area_.height)};
    }
    PixelRect area() const { return area_; }
    /// Its corner is that of the area.
    const Image& image() const { return image_; }
    /// Around what has been drawn.
    PixelRect touched() const { return {first_.x, first_.y, end_.x - first_.x, end_.y - first_.y}; }

    void put(const Stamp& stamp, Cell at);
    /// `color` is premultiplied.
    void fill(const Rect& exact, Pixel color);
    /// By nearest neighbour; `scale` is at least 1.
    void magnify(const Stamp& stamp, Vec2 corner, double scale);
    /// As the GPU would draw it on a quad. `toTarget` takes the unit square; `image` and `tint` are premultiplied.
    void sample(const Image& image, const Transform& toTarget, Filter filter, Pixel tint);

private:
    /// The part within the window, which is noted as touched.
    PixelRect claim(Cell first, Cell end);
    PixelRect claim(const Rect& exact);
    Pixel* pixelAt(int x, int y) { return &image_.at(x - area_.x, y - area_.y); }

    PixelRect area_;
    Image image_;
    Cell windowFirst_{0, 0}, windowEnd_{0, 0};
    Cell first_{0, 0}, end_{0, 0};
    std::vector<int> columns_;
    std::vector<Pixel> row_;
};

} // namespace tilescope
