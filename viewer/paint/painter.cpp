#include "viewer/paint/painter.hpp"

#include "model/base/scoped_value.hpp"
#include "model/project/tile_grid.hpp"
#include "viewer/paint/resample.hpp"

#include <cassert>

namespace tilescope {
namespace {

constexpr int textUnits = 12;
constexpr int discSide = 64;
/// Any image is one texel here.
constexpr int coarsestLevel = 16;

/// The levels of atlas keys that have no owner.
enum BuiltIn { StrokeLevel, DiscLevel };

Transform stretching(const Rect& rect) {
    return {{rect.size().x, 0}, {0, rect.size().y}, rect.min};
}

Batch::Vertex vertexAt(Vec2 position, Vec2 uv, Pixel tint) {
    return {static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(uv.x),
            static_cast<float>(uv.y), tint};
}

Image discImage() {
    Image image = Image::blank({discSide, discSide});
    for (int y = 0; y < discSide; ++y)
        for (int x = 0; x < discSide; ++x)
            image.at(x, y) = premultiplied(Color{}.faded(static_cast<float>(
                std::clamp((discSide / 2.0 - length(Vec2{x, y} + 0.5 - discSide / 2.0)) / 6, 0.0, 1.0))));
    return image;
}

} // namespace

Batch& Painter::batch() {
    if (!batch_) {
        startContext_();
        batch_.emplace();
    }
    return *batch_;
}

const gl::RenderTarget& Painter::atLeast(std::optional<gl::RenderTarget>& spare, Size size) {
    batch();
    const Size had = spare ? spare->size() : Size{0, 0};
    if (!spare || had.x < size.x || had.y < size.y)
        spare.emplace(Size{std::max(had.x, size.x), std::max(had.y, size.y)});
    return *spare;
}

void Painter::draw(const gl::RenderTarget& target, const Viewport& viewport, Color background,
                   const std::function<void()>& paint) {
    viewport_ = viewport;
    drawOn({&target, viewport.area, background}, paint);
}

void Painter::drawSmall(Image& picture, Cell corner, const Viewport& viewport, Color background,
                        const std::function<void()>& paint) {
    assert(viewport.area.x == 0 && viewport.area.y == 0);
    viewport_ = viewport;
    const ScopedValue inRaster(surface_, {nullptr, viewport.area, background});
    paint();
    if (surface_.target == nullptr) {
        const Image& drawn = raster().image();
        for (int y = 0; y < drawn.size.y; ++y)
            std::copy_n(&drawn.at(0, y), drawn.size.x, &picture.at(corner.x, corner.y + y));
    } else {
        settle();
        batch().flush();
        surface_.target->read(viewport.area, picture, corner);
    }
}

void Painter::drawOn(const Surface& surface, const std::function<void()>& paint) {
    {
        const ScopedValue inner(surface_, surface);
        batch().setTarget(*surface.target, surface.area);
        paint();
        settle();
        batch().flush();
    }
    if (surface_.target != nullptr)
        batch().setTarget(*surface_.target, surface_.area);
}

Image Painter::capture(const Viewport& viewport, const std::function<void()>& paint) {
    const ScopedValue seen(viewport_, viewport);
    const ScopedValue capturing(isCapturing_, true);
    const gl::RenderTarget& target = atLeast(captured_, viewport.area.size());
    drawOn({&target, viewport.area, Color{0, 0, 0, 0}}, paint);
    Image image = Image::blank(viewport.area.size());
    target.read(viewport.area, image, {0, 0});
    return image;
}

const gl::RenderTarget& Painter::lendTarget(Size least) {
    return atLeast(lent_, least);
}

void Painter::forget() {
    atlas_.clear();
    crowd_.clear();
}

Raster& Painter::raster() {
    if (!std::exchange(surface_.inRaster, true)) {
        if (!surface_.background) { // the driver can draw the quads so far while the raster is being filled
            batch().flush();
            gl::submit();
        }
        raster_.begin(surface_.area, surface_.background ? premultiplied(*surface_.background) : Pixel{});
    }
    raster_.confine(viewport_.area);
    return raster_;
}

void Painter::settle() {
    if (surface_.target == nullptr) {
        surface_.target = &lendTarget(surface_.area.size());
        batch().setTarget(*surface_.target, surface_.area);
    }
    const std::optional<Color> background = std::exchange(surface_.background, std::nullopt);
    if (!std::exchange(surface_.inRaster, false)) {
        if (background)
            batch().clear(*background);
    } else if (background) { // the raster holds all there is
        surface_.target->write(surface_.area, raster_.image(), {0, 0});
    } else if (const PixelRect touched = raster_.touched(); !touched.empty()) {
        const gl::RenderTarget& copy = atLeast(rastered_, surface_.target->size());
        copy.write(touched, raster_.image(), {touched.x - surface_.area.x, touched.y - surface_.area.y});
        blendFrom(copy, touched, {});
    }
}

void Painter::blendFrom(const gl::RenderTarget& source, PixelRect area, Ink ink) {
    const auto at = [&](int x, int y) {
        return vertexAt({x, y}, Vec2{x, y} / Vec2(source.size()), premultiplied(ink.tint));
    };
    const Cell end = Cell{area.x, area.y} + area.size();
    batch().add({source.texture(), Filter::Nearest, ink.blend},
                {at(area.x, area.y), at(end.x, area.y), at(end.x, end.y), at(area.x, end.y)});
    batch().flush();
}

void Painter::crowd(std::size_t count, const std::function<void()>& paint) {
    constexpr std::size_t many = 2000;
    const ScopedValue crowded(inCrowd_, count >= many && viewport_.scale < 1);
    paint();
}

void Painter::makeRoom() {
    batch(); // the atlas is in textures
    if (atlas_.full()) {
        batch().flush();
        atlas_.clear();
        if (allowance_)
            allowance_->lift();
    }
}

template <class Make>
const Atlas::Slot& Painter::slotFor(const Atlas::Key& key, Make make) {
    if (const Atlas::Slot* slot = atlas_.find(key))
        return *slot;
    makeRoom();
    return atlas_.store(key, make(), 0);
}

Transform Painter::onTarget(const Transform& place) const {
    return {place.xAxis * viewport_.scale, place.yAxis * viewport_.scale, viewport_.toTarget(place.origin)};
}

void Painter::quad(const Atlas::Slot& slot, const Rect& texels, const Transform& toTarget, Filter filter, Ink ink) {
    constexpr Rect unitSquare{{0, 0}, {1, 1}};
    const Transform toUv = stretching({(texels.min + slot.rect.rect().min) / double{Atlas::pageSide},
                                       (texels.max + slot.rect.rect().min) / double{Atlas::pageSide}});
    const Pixel tint = premultiplied(ink.tint);
    const Batch::State state{slot.texture, filter, ink.blend};
    if (!toTarget.upright()) {
        const auto corner = [&](Vec2 at) { return vertexAt(toTarget(at), toUv(at), tint); };
        addQuad(state, {corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})});
        return;
    }
    // Snapped here, neighbours meet exactly on any driver.
    const Rect pixels = snapped(toTarget(unitSquare), viewport_.area).rect();
    if (pixels.size().x <= 0 || pixels.size().y <= 0)
        return;
    const double lean = filter == Filter::Nearest ? nearestLean : 0;
    const Transform pixelToUv = toUv * toTarget.inverse();
    const auto corner = [&](double x, double y) { return vertexAt({x, y}, pixelToUv(Vec2{x, y} - lean), tint); };
    addQuad(state, {corner(pixels.min.x, pixels.min.y), corner(pixels.max.x, pixels.min.y),
                    corner(pixels.max.x, pixels.max.y), corner(pixels.min.x, pixels.max.y)});
}

void Painter::piece(const Piece& piece, const Transform& place, Ink ink, Sampling sampling) {
    const Transform toTarget = onTarget(place);
    if (!piece.drawable() || !(std::abs(toTarget.determinant()) > 1e-30))
        return;
    // The raster knows one blend mode. Once a crowd has left it, it is cheaper to stay away.
    inCrowd_ = inCrowd_ && ink.blend == Blend::Normal;
    if (inCrowd_ && crowd_.stampIfTiny(raster(), piece, toTarget, ink.tint))
        return;
    const Vec2 size = piece.rect.size();
    const bool isCrisp = sampling == Sampling::Crisp || sampling == Sampling::CrispAnywhere;
    const Filter filter =
        !isCrisp || (viewport_.scale < 1 && std::abs(toTarget.determinant()) < 1) ? Filter::Linear : Filter::Nearest;
    // Averaged down on the CPU until the GPU shrinks it by less than half.
    int level = sampling == Sampling::Average ? coarsestLevel : 0;
    if (filter == Filter::Linear)
        level =
            std::clamp(std::ilogb(1 / std::max(length(toTarget.xAxis), length(toTarget.yAxis))), level, coarsestLevel);
    const Size texels = (piece.rect.size() + ((1 << level) - 1)) / (1 << level);
    inCrowd_ = inCrowd_ && std::max(texels.x, texels.y) <= Atlas::largestSide;
    const bool suitsRaster = filter == Filter::Nearest && ink.blend == Blend::Normal &&
                             (toTarget.upright() || sampling == Sampling::CrispAnywhere);
    if (inCrowd_ || (surface_.target == nullptr && suitsRaster && size.x * size.y <= smallPicturePixels))
        return crowd_.sample(raster(), piece, toTarget, texels, filter, ink.tint);

    const Vec2 texelSize = size / Vec2(texels);

    CellRange blocks{{0, 0}, (texels - 1) / Atlas::largestSide};
    if (blocks.last != blocks.first)
        blocks =
            CellRange::covering(toTarget.inverse()(viewport_.area.rect()).clipped({{0, 0}, size - texelSize / 2.0}),
                                texelSize * double{Atlas::largestSide});
    for (int row = blocks.first.y; row <= blocks.last.y; ++row) {
        for (int column = blocks.first.x; column <= blocks.last.x; ++column) {
            const Cell corner = Cell{column, row} * Atlas::largestSide;
            const Size blockSize{std::min(Atlas::largestSide, texels.x - corner.x),
                                 std::min(Atlas::largestSide, texels.y - corner.y)};
            const Rect part = Rect::at(Vec2(corner) * texelSize, Vec2(blockSize) * texelSize);
            const Atlas::Slot& slot = slotFor({piece.image, piece.rect, level, {column, row}}, [&] {
                return resample(piece, stretching(Rect::at(part.min, texelSize)), blockSize);
            });
            quad(slot, {{0, 0}, blockSize}, toTarget * stretching(part), filter, ink);
        }
    }
}

void Painter::cached(const Atlas::Key& key, const Rect& area, Ink ink,
                     const std::function<bool(std::uint64_t)>& isCurrent, const std::function<Made()>& make) {
    const Atlas::Slot* slot = atlas_.find(key);
    if (slot == nullptr || !isCurrent(slot->version)) {
        // One that is only out of date may be so in every frame, so it is not put off.
        if (slot == nullptr && allowance_ && !allowance_->mayBegin()) {
            ++postponements_;
            return;
        }
        const bool isFirst = slot == nullptr;
        const std::uint64_t postponed = postponements_;
        makeRoom();
        const Made made = make();
        if (postponements_ != postponed) // it lacks a part
            return;
        slot = &atlas_.store(key, made.image, made.version);
        if (isFirst && allowance_)
            allowance_->noteMade();
    }
    if (!slot->rect.empty())
        quad(*slot, {{0, 0}, slot->rect.size()}, onTarget(stretching(area)), Filter::Linear, ink);
}

void Painter::stretch(const gl::RenderTarget& picture, const Rect& area) {
    const Rect whole{viewport_.toTarget(area.min), viewport_.toTarget(area.max)};
    const Rect shown = whole.clipped(viewport_.area.rect());
    const auto corner = [&](double x, double y) {
        return vertexAt({x, y}, (Vec2{x, y} - whole.min) / whole.size(), premultiplied(Color{}));
    };
    if (!shown.empty())
        addQuad({picture.texture(), Filter::Linear},
                {corner(shown.min.x, shown.min.y), corner(shown.max.x, shown.min.y), corner(shown.max.x, shown.max.y),
                 corner(shown.min.x, shown.max.y)});
}

void Painter::placed(const Transform& place, const std::function<void()>& paint) {
    assert(place.upright() && place.xAxis.x > 0 && place.xAxis.x == place.yAxis.y);
    const ScopedValue shifted(viewport_.origin, (viewport_.origin - place.origin) / place.xAxis.x);
    const ScopedValue scaled(viewport_.scale, viewport_.scale * place.xAxis.x);
    paint();
}

void Painter::clipped(const Rect& bounds, const std::function<void()>& paint) {
    const ScopedValue cut(
        viewport_.area, snapped(Rect{viewport_.toTarget(bounds.min), viewport_.toTarget(bounds.max)}, viewport_.area));
    if (!viewport_.area.empty())
        paint();
}

void Painter::group(const Rect& bounds, Ink ink, const std::function<void()>& paint) {
    const Rect pixels =
        Rect{viewport_.toTarget(bounds.min), viewport_.toTarget(bounds.max)}.grown(2).wholePixels().clipped(
            surface_.area.rect());
    if (pixels.empty())
        return;
    const Cell corner = pixels.min;
    const PixelRect area{corner.x, corner.y, static_cast<int>(pixels.size().x), static_cast<int>(pixels.size().y)};
    inCrowd_ = false;
    settle();
    scratch_.resize(std::max(scratch_.size(), groupDepth_ + 1));
    const gl::RenderTarget& flattened = atLeast(scratch_[groupDepth_], surface_.target->size());
    assert(surface_.target != &flattened);
    const ScopedValue deeper(groupDepth_, groupDepth_ + 1);
    drawOn({&flattened, area, Color{0, 0, 0, 0}}, paint);
    if (ink.blend == Blend::Overlay) {
        const gl::RenderTarget& backdrop = atLeast(backdrop_, surface_.target->size());
        backdrop.copyFrom(*surface_.target, area, corner);
        batch().setBackdrop(backdrop.texture());
    }
    blendFrom(flattened, area, ink);
}

const Atlas::Slot& Painter::stroke(int width) {
    return slotFor({.level = StrokeLevel, .variant = static_cast<std::uint64_t>(width)}, [&] {
        Image image = Image::blank({width + 2, 1});
        std::fill_n(&image.at(1, 0), width, Pixel{255, 255, 255, 255});
        return image;
    });
}

void Painter::fillPixels(const Rect& pixels, Color color) {
    if (inCrowd_ || surface_.target == nullptr)
        return raster().fill(pixels, premultiplied(color));
    quad(stroke(3), Rect::around({2.5, 0.5}, 0), stretching(pixels.clipped(viewport_.area.rect().grown(1))),
         Filter::Linear, {color});
}

void Painter::fill(const Rect& rect, Color color) {
    if (rect.meets(viewport_.visible()))
        fillPixels({viewport_.toTarget(rect.min), viewport_.toTarget(rect.max)}, color);
}

void Painter::triangles(std::span<const Vec2> points, const Transform& place, Color color) {
    const Atlas::Slot& white = stroke(3);
    const Vec2 uv = white.rect.rect().centre() / double{Atlas::pageSide};
    const Transform toTarget = onTarget(place);
    const Pixel tint = premultiplied(color);
    for (std::size_t first = 0; first + 2 < points.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return vertexAt(toTarget(points[first + index]), uv, tint); };
        addQuad({white.texture, Filter::Linear}, {corner(0), corner(1), corner(2), corner(2)});
    }
}

void Painter::line(Vec2 from, Vec2 to, Color color, double width) {
    const int pixels = pixelsOf(width);
    const auto visible =
        clipEdge({viewport_.toTarget(from), viewport_.toTarget(to), {0, 0}}, viewport_.area.rect().grown(pixels + 2));
    if (!visible || from == to)
        return;
    if (from.x == to.x || from.y == to.y) {
        // Centred on a pixel boundary, an odd width takes the extra pixel on the right or below.
        const Rect covered = Rect::spanning(visible->from, visible->to).grown(pixels / 2.0);
        if (covered.meets(viewport_.area.rect()))
            fillPixels(covered, color);
        return;
    }
    const Vec2 along = visible->to - visible->from;
    const Vec2 across = unit({-along.y, along.x}) * (pixels + 1.0);
    quad(stroke(pixels), {{0.5, 0.5}, {pixels + 1.5, 0.5}}, {across, along, visible->from - across / 2.0},
         Filter::Linear, {color});
}

void Painter::outline(std::span<const Vec2> polygon, Color color, double width) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        line(polygon[i], polygon[(i + 1) % polygon.size()], color, width);
}

void Painter::arrow(Vec2 from, Vec2 to, Color color, double width) {
    const Vec2 back = unit(from - to) * std::min(viewport_.units(7), length(from - to) / 2);
    line(from, to, color, width);
    for (const double degrees : {-28.0, 28.0})
        line(to, to + Transform::rotation(degrees)(back), color, width);
}

void Painter::disc(Vec2 centre, double radius, Color color) {
    const Rect pixels = Rect::around(viewport_.toTarget(centre), radius * viewport_.uiScale + 0.5);
    if (pixels.meets(viewport_.area.rect()))
        quad(slotFor({.level = DiscLevel}, discImage), {{0, 0}, {discSide, discSide}}, stretching(pixels),
             Filter::Linear, {color});
}

void Painter::text(Vec2 corner, std::string_view text, Color color) {
    const Vec2 start = rounded(viewport_.toTarget(corner));
    font_.layOut(text, pixelsOf(textUnits), [&](const Image& glyph, Vec2 offset) {
        const Atlas::Slot& slot = slotFor({&glyph}, [&] { return glyph; });
        quad(slot, {{0, 0}, glyph.size}, stretching(Rect::at(start + offset, glyph.size)), Filter::Linear, {color});
    });
}

double Painter::textPixels(std::string_view text) {
    return font_.layOut(text, textUnits, [](const Image&, Vec2) {}).x;
}

Vec2 Painter::textSize(std::string_view text) {
    return font_.layOut(text, pixelsOf(textUnits), [](const Image&, Vec2) {}) / viewport_.scale;
}

} // namespace tilescope
