#include "model/movement/vicinity.hpp"

namespace tilescope {
namespace {

/// Lengths under this many pixels are errors of rounding.
constexpr double roundingError = 1e-9;

/// For a move along one axis, which must end exactly flush.
template <int axis>
std::optional<Impact> castAtBox(const Terrain::Piece& piece, Vec2 from, Vec2 move) {
    const Rect inside = piece.bounds.grown(-overlapTolerance);
    const double start = from[axis];
    const double end = start + move[axis];
    if (from[1 - axis] <= inside.min[1 - axis] || from[1 - axis] >= inside.max[1 - axis] ||
        std::max(start, end) <= inside.min[axis] || std::min(start, end) >= inside.max[axis])
        return std::nullopt;
    Impact impact{.piece = &piece, .at = from};
    if (start > inside.min[axis] && start < inside.max[axis])
        return impact;
    impact.at[axis] = end > start ? piece.bounds.min[axis] : piece.bounds.max[axis];
    impact.normal[axis] = end > start ? -1 : 1;
    impact.share = std::max(0.0, (impact.at[axis] - start) / move[axis]);
    return impact;
}

/// Clips the move to the piece less the tolerance, so that it can run along a face and over a seam.
std::optional<Impact> castAtFaces(const Terrain::Piece& piece, std::span<const Edge> faces, Vec2 from, Vec2 move) {
    double enters = -std::numeric_limits<double>::infinity();
    double leaves = 1;
    const Edge* entry = nullptr;
    for (const Edge& face : faces) {
        const double gap = dot(face.normal, from - face.from) + overlapTolerance;
        const double rate = dot(face.normal, move);
        if (gap > -roundingError && rate > -roundingError)
            return std::nullopt;
        if (rate > 0) {
            leaves = std::min(leaves, -gap / rate);
        } else if (rate < 0 && gap > -roundingError && -gap / rate > enters) {
            enters = -gap / rate;
            entry = &face;
        }
    }
    if (entry == nullptr)
        return Impact{.piece = &piece, .at = from};
    if (enters >= leaves)
        return std::nullopt;
    const double share = std::max(0.0, dot(entry->normal, entry->from - from) / dot(entry->normal, move));
    return Impact{&piece, share, from + move * share, entry->normal, piece.isBox() ? nullptr : entry};
}

std::array<Edge, 4> sidesOf(const Rect& box) {
    return {Edge{box.min, {box.max.x, box.min.y}, {0, -1}}, Edge{{box.max.x, box.min.y}, box.max, {1, 0}},
            Edge{box.max, {box.min.x, box.max.y}, {0, 1}}, Edge{{box.min.x, box.max.y}, box.min, {-1, 0}}};
}

} // namespace

Vicinity::Vicinity(const Terrain& terrain, double reach, double floorNormal, std::vector<Device::Index> openDoors)
    : terrain_(&terrain), reach_(reach), side_(std::max({reach, terrain.boxSize().x, terrain.boxSize().y, 16.0})),
      floorNormal_(floorNormal), openDoors_(std::move(openDoors)) {}

void Vicinity::lookAround(Vec2 feet) {
    if (terrain_->pieces().empty())
        return;
    const Cell position = CellRange::cellAt(feet / side_);
    Square& square = squares_.at(position);
    if (square.position != position) {
        square.position = position;
        square.pieces.clear();
        for (const std::uint32_t index :
             terrain_->index().meeting(Rect::at(Vec2(position) * side_, Vec2{side_}).grown(reach_)))
            if (const Terrain::Piece& piece = terrain_->pieces()[index];
                piece.role != Role::Solid || !std::ranges::binary_search(openDoors_, piece.device))
                square.pieces.push_back(piece);
        square.blockerCount = std::ranges::count_if(square.pieces, blocksMoves, &Terrain::Piece::role);
        square.hasDevices = std::ranges::any_of(square.pieces, isDevice, &Terrain::Piece::role);
    }
    hasDevices_ = square.hasDevices;
    blockers_ = std::span(square.pieces).first(square.blockerCount);
    zones_ = std::span(square.pieces).subspan(square.blockerCount);
}

std::optional<Impact> Vicinity::cast(Vec2 from, Vec2 move, OneWays oneWays) const {
    const Rect swept = Rect::spanning(from, from + move);
    std::optional<Impact> first;
    for (const Terrain::Piece& piece : blockers_) {
        if (!piece.bounds.meets(swept) || (piece.role == Role::OneWay && oneWays == OneWays::Ignored))
            continue;
        std::optional<Impact> impact;
        if (!piece.isBox())
            impact = castAtFaces(piece, terrain_->facesOf(piece), from, move);
        else if (move.x == 0)
            impact = castAtBox<1>(piece, from, move);
        else if (move.y == 0)
            impact = castAtBox<0>(piece, from, move);
        else
            impact = castAtFaces(piece, sidesOf(piece.bounds), from, move);
        if (!impact || (piece.role == Role::OneWay && !isFloor(impact->normal)))
            continue;
        const double lead = first ? (first->share - impact->share) * (std::abs(move.x) + std::abs(move.y)) : 1;
        if (lead > roundingError || (lead > -roundingError && isFloor(impact->normal) && !isFloor(first->normal)))
            first = impact;
    }
    return first;
}

bool Vicinity::isInSolid(Vec2 feet) const {
    return std::ranges::any_of(blockers_, [&](const Terrain::Piece& piece) {
        return piece.role == Role::Solid && terrain_->holds(piece, feet);
    });
}

const Terrain::Piece* Vicinity::zoneAt(Vec2 feet, Role role) const {
    const auto found = std::ranges::find_if(
        zones_, [&](const Terrain::Piece& piece) { return piece.role == role && terrain_->holds(piece, feet); });
    return found == zones_.end() ? nullptr : &*found;
}

void Vicinity::addDevicesAt(Vec2 feet, DeviceList& devices) const {
    for (const Terrain::Piece& piece : zones_)
        if (piece.device != Device::none && terrain_->holds(piece, feet))
            devices.add(piece.device);
}

} // namespace tilescope
