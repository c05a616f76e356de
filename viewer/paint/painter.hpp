#pragma once

#include "viewer/paint/allowance.hpp"
#include "viewer/paint/atlas.hpp"
#include "viewer/paint/batch.hpp"
#include "viewer/paint/crowd.hpp"
#include "viewer/paint/font.hpp"
#include "viewer/paint/viewport.hpp"

#include <deque>
#include <functional>

namespace tilescope {

struct Ink {
    Color tint;
    /// `Overlay` works only through `Painter::group`.
    Blend blend = Blend::Normal;
};

enum class Sampling {
    /// Nearest-neighbour unless the view is zoomed out.
    Crisp,
    /// As `Crisp`, but the raster may draw a turned piece too, though it rounds a few pixels otherwise than a driver.
    CrispAnywhere,
    Smooth,
    /// One colour all over.
    Average
};

/// Up to this many, drawing on the CPU takes less time than starting a driver.
constexpr double smallPicturePixels = 1 << 22;

/// Draws pictures, shapes and text, given in map pixels. Widths and text sizes are in interface units.
/// There is one for each OpenGL context.
class Painter {
public:
    /// For a context that is current.
    Painter() : batch_(std::in_place) {}
    /// `startContext` is called when OpenGL is first needed, which after `drawSmall` may be never.
    explicit Painter(std::function<void()> startContext) : startContext_(std::move(startContext)) {}

    /// Clears the viewport's area, and calls `paint`.
    void draw(const gl::RenderTarget& target, const Viewport& viewport, Color background,
              const std::function<void()>& paint);
    /// As `draw`, into `picture` with the viewport's area at `corner`. It stays in the raster for as long as that gives
    /// the same pixels, since for a small picture a driver takes longer to start than the drawing does.
    void drawSmall(Image& picture, Cell corner, const Viewport& viewport, Color background,
                   const std::function<void()>& paint);
    /// What `paint` draws on a clear picture of the viewport's area. It may be called while another is being drawn.
    Image capture(const Viewport& viewport, const std::function<void()>& paint);
    /// For `draw`, until the next call. A target for each of many pictures would fragment the heap of a software
    /// driver.
    const gl::RenderTarget& lendTarget(Size least);
    const Viewport& viewport() const { return viewport_; }
    /// For the window. Once `allowance` is spent, `draw` leaves out the kept pictures that would have to be made, and
    /// counts each as a postponement. Drawing again goes on where it stopped.
    void interactively(Allowance allowance, const std::function<void()>& draw);
    /// It only grows.
    std::uint64_t postponements() const { return postponements_; }

    /// Must be called before an image or owner that has been drawn is freed.
    void forget();

    /// `place` takes the piece's own pixels to the map. A piece that is not drawable is skipped.
    void piece(const Piece& piece, const Transform& place, Ink ink = {}, Sampling sampling = Sampling::Crisp);
    /// What `make` returns, premultiplied, stretched over `area`. It is made again when `isCurrent(version)` fails.
    struct Made {
        Image image;
        std::uint64_t version = 0;
    };
    void cached(const Atlas::Key& key, const Rect& area, Ink ink, const std::function<bool(std::uint64_t)>& isCurrent,
                const std::function<Made()>& make);
    /// What `paint` draws within `area`, as a small picture that is kept for `owner` until `version` or the zoom
    /// changes.
    /// False, with nothing drawn, if the area is too large on the target for that.
    bool miniature(const void* owner, std::uint64_t version, const Rect& area, const std::function<void()>& paint);

    /// What `paint` draws within `bounds`, as kept squares at `flatScale`, so that many layers cost as much as one.
    /// `paint` must draw the same for each `owner` and `version`. False, with nothing drawn, unless it is for the
    /// window: the pixels are filtered once more, and a picture is drawn only once anyway.
    bool flattened(const void* owner, std::uint64_t version, const Rect& bounds, const std::function<void()>& paint);
    /// The power of two that stands in for the viewport's scale.
    double flatScale() const;
    /// All of `picture`, stretched over `area`.
    void stretch(const gl::RenderTarget& picture, const Rect& area);

    /// Moves what `paint` draws, and scales it alike on both axes. Widths and text keep their size.
    void placed(const Transform& place, const std::function<void()>& paint);
    void moved(Vec2 by, const std::function<void()>& paint) { placed(Transform::translation(by), paint); }
    /// Cuts the upright pieces and the fills that `paint` draws off at `bounds`.
    void clipped(const Rect& bounds, const std::function<void()>& paint);
    /// Flattens what `paint` draws within `bounds`, and blends that once.
    void group(const Rect& bounds, Ink ink, const std::function<void()>& paint);

    /// For pieces and fills, of which `paint` draws some of `count`. If those are thousands and seen from afar, they go
    /// to the raster. Only the filtering of the tiniest differs.
    void crowd(std::size_t count, const std::function<void()>& paint);
    /// To draw on directly, until something else is drawn. Going back and forth is slow.
    Raster& raster();

    void fill(const Rect& rect, Color color);
    /// Three points for each.
    void triangles(std::span<const Vec2> points, const Transform& place, Color color);
    void line(Vec2 from, Vec2 to, Color color, double width = 1);
    void outline(std::span<const Vec2> polygon, Color color, double width = 1);
    void outline(const Rect& rect, Color color, double width = 1) { outline(corners(rect), color, width); }
    void arrow(Vec2 from, Vec2 to, Color color, double width = 1);
    void disc(Vec2 centre, double radius, Color color);
    /// One line, with its top-left corner at `corner`.
    void text(Vec2 corner, std::string_view text, Color color);
    /// In map pixels.
    Vec2 textSize(std::string_view text);
    /// The width in interface units, whatever the viewport.
    double textPixels(std::string_view text);

private:
    /// Where drawing goes: the viewport's area of the target, or a group's.
    struct Surface {
        /// Null while `drawSmall` has needed none.
        const gl::RenderTarget* target = nullptr;
        PixelRect area;
        /// What it is still to be cleared to.
        std::optional<Color> background;
        /// Whether the raster holds what was drawn last.
        bool inRaster = false;
    };

    /// These two start OpenGL if need be.
    Batch& batch();
    const gl::RenderTarget& atLeast(std::optional<gl::RenderTarget>& spare, Size size);
    /// Brings the target up to date, so that quads can follow.
    void settle();
    void addQuad(const Batch::State& state, const std::array<Batch::Vertex, 4>& corners) {
        if (surface_.background || surface_.inRaster)
            settle();
        batch_->add(state, corners);
    }
    /// Draws on another surface, and returns to this one.
    void drawOn(const Surface& surface, const std::function<void()>& paint);
    /// Blends the same area of `source` onto the surface.
    void blendFrom(const gl::RenderTarget& source, PixelRect area, Ink ink);
    /// `area` at `scale`, as `capture` gives it, for `cached` to keep.
    Image keepable(const Rect& area, double scale, const std::function<void()>& paint);
    /// Empties the atlas if it is full.
    void makeRoom();
    template <class Make>
    const Atlas::Slot& slotFor(const Atlas::Key& key, Make make);
    /// A white line across a row of pixels, with a clear pixel on each side.
    const Atlas::Slot& stroke(int width);
    int pixelsOf(double width) const { return std::max(1, static_cast<int>(std::lround(width * viewport_.uiScale))); }
    /// `texels` of the slot, placed on the target by `toTarget`, which takes the unit square.
    void quad(const Atlas::Slot& slot, const Rect& texels, const Transform& toTarget, Filter filter, Ink ink);
    void fillPixels(const Rect& pixels, Color color);
    Transform onTarget(const Transform& place) const;

    std::function<void()> startContext_;
    std::optional<Batch> batch_;
    Atlas atlas_;
    Font font_;
    Raster raster_;
    Surface surface_;
    Viewport viewport_;
    /// One for each depth of groups.
    std::deque<std::optional<gl::RenderTarget>> scratch_;
    std::size_t groupDepth_ = 0;
    std::optional<gl::RenderTarget> backdrop_, rastered_, captured_, lent_;
    std::optional<Allowance> allowance_;
    std::uint64_t postponements_ = 0;
    bool isCapturing_ = false;
    bool inCrowd_ = false;
    Crowd crowd_;
};

} // namespace tilescope
