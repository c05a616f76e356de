#include "model/movement/sweeps.hpp"

#include <cassert>

namespace tilescope {
namespace {

using OneWays = Vicinity::OneWays;

/// No move meets more faces than this, but in a heap of tiny shapes, where it then ends early.
constexpr int mostTurns = 32;
/// A cast must go this much farther to find what the feet would end flush with.
constexpr double flushProbe = 4 * overlapTolerance;

/// Rise over run.
double steepnessOf(Vec2 floorNormal) {
    return std::abs(floorNormal.x / floorNormal.y);
}

/// The height at which the top of a piece first becomes a floor, for feet that come at it going `way`.
double shoulderOf(const Vicinity& near, const Terrain::Piece& piece, double way) {
    double shoulder = piece.bounds.min.y;
    for (const Edge& face : near.terrain().facesOf(piece))
        if (near.isFloor(face.normal) && face.normal.x * way < 0)
            shoulder = std::max({shoulder, face.from.y, face.to.y});
    return shoulder;
}

} // namespace

Swept sweepAcross(const Vicinity& near, Vec2 feet, double distance, double stepHeight, OneWays oneWays) {
    assert(distance != 0);
    const double way = distance > 0 ? 1 : -1;
    const double goal = feet.x + distance;
    // The slope that it is going up, if any; and the last place that it came to other than by a lift.
    const Edge* slope = nullptr;
    Vec2 settled = feet;
    for (int turn = 0; turn < mostTurns; ++turn) {
        Vec2 end{goal, feet.y};
        if (slope != nullptr) {
            const double crest = slope->from.y < slope->to.y ? slope->from.x : slope->to.x;
            end.x = way * std::clamp(way * crest, std::min(way * feet.x, way * goal), way * goal);
            end.y -= std::abs(end.x - feet.x) * steepnessOf(slope->normal);
        }
        const auto impact = end != feet ? near.cast(feet, end - feet, oneWays) : std::nullopt;
        feet = impact ? impact->at : end;
        if (turn == 0 || std::abs(feet.x - settled.x) > overlapTolerance)
            settled = feet;
        if (!impact && feet.x == goal)
            return {feet};
        slope = impact && near.isFloor(impact->normal) ? impact->face : nullptr;
        if (!impact || slope != nullptr)
            continue;
        const double shoulder = shoulderOf(near, *impact->piece, way);
        const double rise = feet.y - shoulder;
        if (impact->normal == Vec2{0, 0} || rise <= 0 || rise > stepHeight + overlapTolerance ||
            near.cast(feet, {0, -rise}, OneWays::Ignored))
            break;
        feet.y = shoulder;
        stepHeight -= rise;
    }
    return {settled, true};
}

Swept sweepUp(const Vicinity& near, Vec2 feet, double distance) {
    const auto impact = near.cast(feet, {0, -distance}, OneWays::Ignored);
    return impact ? Swept{impact->at, true} : Swept{{feet.x, feet.y - distance}};
}

Swept sweepDown(const Vicinity& near, Vec2 feet, double distance, OneWays oneWays) {
    for (int turn = 0; turn < mostTurns; ++turn) {
        const auto impact = near.cast(feet, {0, distance + flushProbe}, oneWays);
        if (!impact)
            return {{feet.x, feet.y + distance}};
        if (impact->face == nullptr || near.isFloor(impact->normal))
            return {impact->at, true};
        distance -= impact->at.y - feet.y;
        feet = impact->at;
        if (distance <= flushProbe)
            break;
        // What is left of the fall goes along the face, as far as its lower end.
        const Edge& face = *impact->face;
        const Vec2 foot = face.from.y > face.to.y ? face.from : face.to;
        const Vec2 downhill = unit(face.from.y > face.to.y ? face.from - face.to : face.to - face.from);
        const double slid = std::clamp(dot(foot - feet, downhill), 0.0, distance * downhill.y);
        if (const auto obstacle = slid > 0 ? near.cast(feet, downhill * slid, oneWays) : std::nullopt)
            return {obstacle->at, true};
        feet += downhill * slid;
        distance = std::max(0.0, distance - slid / downhill.y);
    }
    return {feet};
}

std::optional<Vec2> floorFollowed(const Vicinity& near, Vec2 stood, Vec2 feet, double snap, double steepestSlope) {
    const double across = std::abs(feet.x - stood.x);
    const double deepest = snap + (near.terrain().hasSlopes() ? across * steepestSlope : 0);
    const auto floor = near.cast(feet, {0, deepest + flushProbe}, OneWays::Stop);
    if (!floor || !near.isFloor(floor->normal))
        return std::nullopt;
    const double drop = floor->at.y - feet.y - flushProbe;
    if (drop <= snap + across * steepnessOf(floor->normal))
        return floor->at;
    // Just ahead of where it stood, since that may have been the corner between a level floor and a slope.
    for (const double share : {0.0, 0.5})
        if (const auto last = near.cast({stood.x + share * (feet.x - stood.x), feet.y}, {0, deepest}, OneWays::Stop);
            last && near.isFloor(last->normal) && drop <= snap + across * steepnessOf(last->normal))
            return floor->at;
    return std::nullopt;
}

} // namespace tilescope
