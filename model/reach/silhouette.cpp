#include "model/reach/silhouette.hpp"

#include "model/reach/survey_grid.hpp"

#include <cassert>
#include <deque>

namespace tilescope {
namespace {

using Side = Silhouette::Side;

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr std::array allSides{Side::Left, Side::Right, Side::Top, Side::Bottom};

/// The axis along which one looks from a side. Its lanes are counted along the other.
int depthAxis(Side side) {
    return side == Side::Left || side == Side::Right ? 0 : 1;
}
double inward(Side side) {
    return side == Side::Left || side == Side::Top ? 1 : -1;
}
double depthOf(Vec2 point, Side side) {
    return inward(side) * point[depthAxis(side)];
}

/// For each run of `width` values, the one that comes first in `order`.
template <class Order>
std::vector<double> slidingBest(const std::vector<double>& values, std::size_t width, Order order) {
    std::vector<double> best;
    std::deque<std::size_t> candidates;
    for (std::size_t index = 0; index < values.size(); ++index) {
        while (!candidates.empty() && !order(values[candidates.back()], values[index]))
            candidates.pop_back();
        candidates.push_back(index);
        if (candidates.front() + width <= index)
            candidates.pop_front();
        if (index + 1 >= width)
            best.push_back(values[candidates.front()]);
    }
    return best;
}

/// For each lane, how deep a wide flat front that covers it can be pushed before it meets a solid.
std::vector<double> openAirOver(const std::vector<double>& solid) {
    const std::size_t front = std::max<std::size_t>(1, solid.size() * 3 / 4);
    std::vector<double> padded(solid.size() + 2 * (front - 1), endless);
    std::ranges::copy(solid, padded.begin() + static_cast<std::ptrdiff_t>(front - 1));
    return slidingBest(slidingBest(padded, front, std::less()), front, std::greater());
}

} // namespace

Silhouette::Silhouette(const Mover& mover, Vec2 centre) : cell_(mover.solids().cellSize()), pitch_(surveyPitch(mover)) {
    constexpr double mostLanesAround = 1 << 17;
    const Rect window =
        mover.solids().bounds().clipped({centre - pitch_ * mostLanesAround, centre + pitch_ * mostLanesAround});
    if (window.empty())
        return;
    origin_ = floored(window.min / pitch_) * pitch_;
    const Size lanes = -floored((origin_ - window.max) / pitch_);
    for (const Side side : allSides)
        views_[static_cast<std::size_t>(side)].solid.assign(lanes[1 - depthAxis(side)], endless);

    const auto addEdge = [&](Vec2 from, Vec2 to, Side near, Side far) {
        const int axis = depthAxis(near);
        std::vector<double>& fromNear = views_[static_cast<std::size_t>(near)].solid;
        std::vector<double>& fromFar = views_[static_cast<std::size_t>(far)].solid;
        forEachLane(from, to, 1 - axis, lanes[1 - axis], [&](int lane, double least, double most) {
            fromNear[lane] = std::min(fromNear[lane], origin_[axis] + least * pitch_[axis]);
            fromFar[lane] = std::min(fromFar[lane], -(origin_[axis] + most * pitch_[axis]));
        });
    };
    mover.solids().forEachShape(window, [&](const Polygon& points, bool /*oneWay*/) {
        Vec2 from = (points.back() - origin_) / pitch_;
        for (const Vec2 point : points) {
            const Vec2 to = (point - origin_) / pitch_;
            addEdge(from, to, Side::Left, Side::Right);
            addEdge(from, to, Side::Top, Side::Bottom);
            from = to;
        }
    });
    for (View& view : views_)
        view.air = openAirOver(view.solid);
}

std::optional<std::size_t> Silhouette::laneOf(Vec2 point, Side side) const {
    const int axis = 1 - depthAxis(side);
    const double lane = (point[axis] - origin_[axis]) / pitch_[axis];
    return lane >= 0 && lane < static_cast<double>(viewFrom(side).solid.size())
               ? std::optional(static_cast<std::size_t>(lane))
               : std::nullopt;
}

bool Silhouette::isOpenAir(Vec2 point, Side side) const {
    const auto lane = laneOf(point, side);
    return !lane || depthOf(point, side) < viewFrom(side).air[*lane];
}

bool Silhouette::holds(Vec2 point) const {
    // A search asks this in every step, so it finds each lane once for the two sides that share it.
    const Vec2 lane = (point - origin_) / pitch_;
    const auto isBetween = [&](double along, double depth, Side near, Side far) {
        const std::vector<double>& air = viewFrom(near).air;
        return along >= 0 && along < static_cast<double>(air.size()) && depth >= air[static_cast<int>(along)] &&
               -depth >= viewFrom(far).air[static_cast<int>(along)];
    };
    return isBetween(lane.y, point.x, Side::Left, Side::Right) && isBetween(lane.x, point.y, Side::Top, Side::Bottom);
}

bool Silhouette::isClear(Vec2 point, Side side) const {
    const auto lane = laneOf(point, side);
    return !lane || depthOf(point, side) < viewFrom(side).solid[*lane];
}

Silhouette::Gap Silhouette::gapAt(Vec2 point, Side side) const {
    assert(isClear(point, side));
    const int axis = 1 - depthAxis(side);
    const std::vector<double>& solid = viewFrom(side).solid;
    const auto blocks = [&](double depth) { return depth <= depthOf(point, side); };
    const double lane =
        std::clamp((point[axis] - origin_[axis]) / pitch_[axis], 0.0, static_cast<double>(solid.size()));
    const auto own = solid.begin() + static_cast<std::ptrdiff_t>(lane);
    const auto first = std::find_if(std::make_reverse_iterator(own), solid.rend(), blocks).base();
    const auto end = std::find_if(own, solid.end(), blocks);
    const auto edgeAt = [&](auto at) { return origin_[axis] + static_cast<double>(at - solid.begin()) * pitch_[axis]; };
    if (first == solid.begin() || end == solid.end())
        return {first == solid.begin() ? -endless : edgeAt(first), end == solid.end() ? endless : edgeAt(end), endless};
    return {edgeAt(first), edgeAt(end), std::max(first[-1], *end)};
}

std::optional<Silhouette::Opening> Silhouette::openingToward(Vec2 point, Side side) const {
    const Gap gap = gapAt(point, side);
    if (std::isinf(gap.width()))
        return std::nullopt;
    const int axis = depthAxis(side);
    Vec2 outer{gap.from};
    Vec2 inner{gap.to};
    outer[axis] = inward(side) * gap.rim;
    inner[axis] = inward(side) * (gap.rim + cell_[axis]);
    return Opening{side, Rect::spanning(outer, inner)};
}

Silhouette::Opening Silhouette::openingBetween(Vec2 inside, Vec2 outside) const {
    assert(holds(inside) && !holds(outside));
    // Of the sides that the inner point sees, the one that the move is most toward.
    const Side side = *std::ranges::min_element(allSides, {}, [&](Side one) {
        return std::tuple(!isOpenAir(outside, one), !isClear(inside, one), depthOf(outside - inside, one));
    });
    const int axis = depthAxis(side);
    Vec2 mouth = isClear(inside, side) ? inside : outside;
    if (const auto lane = laneOf(mouth, side); lane && std::isfinite(viewFrom(side).air[*lane])) {
        mouth[axis] = inward(side) * viewFrom(side).air[*lane];
        if (const auto opening = isClear(mouth, side) ? openingToward(mouth, side) : std::nullopt)
            return *opening;
    }
    return {side, Rect::at((inside + outside - cell_) / 2.0, cell_)}; // it slipped round a corner
}

} // namespace tilescope
