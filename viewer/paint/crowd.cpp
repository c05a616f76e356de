#include "viewer/paint/crowd.hpp"

#include "viewer/paint/resample.hpp"

namespace tilescope {
namespace {

constexpr double tinyPixels = 8;
constexpr std::size_t mostStamps = 100'000;

int orientationOf(const Transform& upright) {
    const Vec2 diagonal = upright.xAxis + upright.yAxis;
    return (diagonal.x < 0 ? 1 : 0) + (diagonal.y < 0 ? 2 : 0) + (upright.xAxis.x == 0 ? 4 : 0);
}

} // namespace

bool Crowd::stampIfTiny(Raster& raster, const Piece& piece, const Transform& toTarget, Color tint) {
    if (!toTarget.upright() || tint != Color{})
        return false;
    const Rect exact = Rect::spanning(toTarget.origin, toTarget(Vec2(piece.rect.size())));
    if (!(std::max(exact.size().x, exact.size().y) <= tinyPixels) || !exact.meets(raster.area().rect()))
        return false;
    const Cell corner = snapped(exact.min);
    const Size size = snapped(exact.max) - corner;
    if (size.x == 0 || size.y == 0)
        return true;
    if (stamps_.size() > mostStamps)
        clear();
    const auto [entry, isNew] = stamps_.try_emplace({piece.image, piece.rect, orientationOf(toTarget), size});
    if (isNew) {
        const Transform toExact = Transform::translation(exact.min) * Transform::scaling(exact.size() / Vec2(size));
        entry->second = Stamp(resample(piece, toTarget.inverse() * toExact, size));
    }
    raster.put(entry->second, corner);
    return true;
}

void Crowd::sample(Raster& raster, const Piece& piece, const Transform& toTarget, Size texels, Filter filter,
                   Color tint) {
    const Vec2 size = piece.rect.size();
    const auto [entry, isNew] = stamps_.try_emplace({piece.image, piece.rect, 0, texels});
    if (isNew)
        entry->second = Stamp(resample(piece, Transform::scaling(size / Vec2(texels)), texels));
    raster.sample(entry->second.image, toTarget * Transform::scaling(size), filter, premultiplied(tint));
}

} // namespace tilescope
