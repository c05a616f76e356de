#pragma once

#include "model/movement/solids.hpp"

namespace tilescope {

/// Shapes overlap when they share more than this many world pixels both ways.
constexpr double overlapTolerance = 1e-6;
/// A wall or a door counts as touched within this many.
constexpr double touchGap = 0.01;

/// A map as the feet of one box meet it. Each shape is cut into convex pieces and grown by the box, so that the box
/// overlaps a shape exactly when its feet are inside a piece, and a move is a ray. Cells that make a rectangle are one
/// piece. It is immutable, and in world pixels.
class Terrain {
public:
    struct Piece {
        Rect bounds;
        /// A ladder is grown by the middle line of the box alone. A door is two pieces: one that is `Solid`, and a
        /// slightly larger `Door` in which it is touched.
        Role role = Role::Solid;
        /// It has none if it fills its bounds.
        std::uint32_t firstFace = 0, faceCount = 0;
        /// Of a spring.
        double speed = 0;
        Device::Index device = Device::none;

        bool isBox() const { return faceCount == 0; }
    };
    /// The runtime's modes have their own tests for solids, and know no ladders or springs.
    enum class Content { Everything, HazardsAndDevices };

    Terrain(const Solids& solids, Vec2 boxSize, Content content);

    /// Those that block come first.
    std::span<const Piece> pieces() const { return pieces_; }
    const RectIndex& index() const { return index_; }
    std::span<const Edge> facesOf(const Piece& piece) const {
        return std::span(faces_).subspan(piece.firstFace, piece.faceCount);
    }
    bool holds(const Piece& piece, Vec2 feet) const;

    Vec2 boxSize() const { return boxSize_; }
    bool has(Role role) const { return present_[static_cast<std::size_t>(role)]; }
    bool hasSlopes() const { return hasSlopes_; }
    double fastestSpring() const { return fastestSpring_; }
    bool hasDevices() const { return has(Role::Pickup) || has(Role::Door) || has(Role::Warp); }
    /// Of the hazards, ladders, springs and devices as the map has them.
    const Rect& zoneBounds() const { return zoneBounds_; }

private:
    /// A piece before it is grown.
    struct Box {
        Role role;
        double speed;
        Rect rect;
        Device::Index device = Device::none;
    };
    /// The box that a shape is grown by, as the feet see it.
    Rect growthFor(Role role) const;
    void addShape(const Box& bounds, const Polygon& points, std::vector<Box>& boxes);
    void addConvex(const Box& kind, std::span<const Vec2> points);
    void addBoxes(std::vector<Box> boxes);

    Vec2 boxSize_;
    /// How near to a door the box touches it.
    double doorGap_;
    std::vector<Piece> pieces_;
    std::vector<Edge> faces_;
    RectIndex index_;
    std::array<bool, roleNames.size()> present_{};
    bool hasSlopes_ = false;
    double fastestSpring_ = 0;
    Rect zoneBounds_;
};

inline bool Terrain::holds(const Piece& piece, Vec2 feet) const {
    const Rect inside = piece.bounds.grown(-overlapTolerance);
    return feet.x > inside.min.x && feet.x < inside.max.x && feet.y > inside.min.y && feet.y < inside.max.y &&
           std::ranges::all_of(
               facesOf(piece),
               [&](const Edge& face) { return dot(face.normal, feet - face.from) < -overlapTolerance; });
}

} // namespace tilescope
