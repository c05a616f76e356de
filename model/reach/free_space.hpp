#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

/// A grid of the space between the solids, and what of it is joined to the places that a search came to: for the body,
/// were it able to fly, and for air, which passes through any gap of two squares. In world pixels.
class FreeSpace {
public:
    /// Covers the solids and `wanted`, which is in map pixels, as far as they lie near to what was reached. Nothing if
    /// even that is too large. Ways to targets are worked out only if `wanted` is not empty.
    static std::optional<FreeSpace> around(const SearchState& state, const Rect& wanted);

    Rect area() const { return Rect::at(origin_, Vec2(size_) * pitch_); }
    Vec2 pitch() const { return pitch_; }
    /// Whether every solid is on the grid, so that no way round can lie off it.
    bool isWhole() const { return isWhole_; }
    /// For the platformer modes: whether air joins a point to what was reached, by a way within the level. None leads
    /// underneath the map, or round the outside of a level that is played indoors.
    bool isOpenToPlay(Vec2 point) const;

    // A shortest way from what was reached to `target`; empty if there is none.
    /// The feet, until the body touches it.
    std::vector<Vec2> bodyPathTo(const Rect& target) const;
    /// The air, from where the body can fly to.
    std::vector<Vec2> airPathTo(const Rect& target) const;

private:
    /// For each square: that it is blocked, that a flood has not come to it, that one began there, or the step by which
    /// one came.
    enum class Mark : std::uint8_t { Right, Left, Down, Up, Source, Open, Blocked };
    using Marks = std::vector<Mark>;

    FreeSpace(const SearchState& state, const Rect& window);

    void block(const Polygon& shape);
    void findWays(const SearchState& state);
    void fitBody();
    void shutOffSurroundings(const SearchState& state);
    void beginAt(Marks& marks, Cell square) const;
    void flood(Marks& marks, const SearchState& state) const;
    bool isOnGrid(Cell square) const {
        return square.x >= 0 && square.y >= 0 && square.x < size_.x && square.y < size_.y;
    }
    std::size_t indexOf(Cell square) const { return static_cast<std::size_t>(square.y) * size_.x + square.x; }
    Cell squareAt(Vec2 point) const { return CellRange::cellAt((point - origin_) / pitch_); }
    /// Squares, from a source to the one from `first` to `last` that the flood came to soonest.
    std::vector<Cell> pathTo(const Marks& marks, Cell first, Cell last) const;

    Vec2 pitch_, origin_;
    Size size_;
    /// In squares, rounded up.
    Size body_;
    bool isWhole_;
    /// A place of the body is the square of its top-left corner.
    Marks air_, airInLevel_, places_;
};

} // namespace tilescope
