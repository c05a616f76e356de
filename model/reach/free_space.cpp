#include "model/reach/free_space.hpp"

#include "model/reach/indoors.hpp"
#include "model/reach/survey_grid.hpp"

#include <cassert>
#include <queue>

namespace tilescope {
namespace {

/// In the order of the first four marks.
constexpr std::array floodSteps{Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}};

} // namespace

std::optional<FreeSpace> FreeSpace::around(const SearchState& state, const Rect& wanted) {
    constexpr double cellsAround = 256;
    constexpr double mostSquares = 40e6; // three bytes each
    const Solids& solids = state.mover.solids();
    const Vec2 pitch = surveyPitch(state.mover);
    const Vec2 margin = state.mover.actor().body.size() + 3.0 * pitch;
    const Rect reached = solids.toWorld(state.coverage.bounds());
    Rect window = solids.bounds();
    window.include(state.start.feet);
    if (!wanted.empty())
        window.include(solids.toWorld(wanted));
    window = Rect{window.min - margin, window.max + margin}.clipped(reached.grown(cellsAround * solids.cellSize().x));
    const Vec2 squares = window.size() / pitch + 2.0;
    if (window.empty() || squares.x * squares.y > mostSquares)
        return std::nullopt;
    FreeSpace space(state, window);
    if (!wanted.empty())
        space.findWays(state);
    return space;
}

FreeSpace::FreeSpace(const SearchState& state, const Rect& window)
    : pitch_(surveyPitch(state.mover)), origin_(floored(window.min / pitch_) * pitch_),
      size_(-floored((origin_ - window.max) / pitch_)),
      body_(-floored(1e-6 - state.mover.actor().body.size() / pitch_)),
      isWhole_(state.mover.solids().bounds().clipped(window) == state.mover.solids().bounds()),
      air_(static_cast<std::size_t>(size_.x) * size_.y, Mark::Open) {
    const Solids& solids = state.mover.solids();
    solids.forEachShape(area(), [&](const Polygon& shape, bool oneWay) {
        if (!oneWay || isTopDown(state.mover.motion().mode))
            block(shape);
    });
    state.coverage.forEachPlace([&](Vec2 mapFeet) {
        beginAt(air_, squareAt(state.mover.actor().body.boxAt(solids.toWorld(mapFeet)).centre()));
    });
    if (state.silhouette) {
        airInLevel_ = air_;
        shutOffSurroundings(state);
        flood(airInLevel_, state);
    }
}

void FreeSpace::findWays(const SearchState& state) {
    fitBody();
    state.coverage.forEachPlace([&](Vec2 mapFeet) {
        const Rect box = state.mover.actor().body.boxAt(state.mover.solids().toWorld(mapFeet));
        beginAt(places_, squareAt(box.min + pitch_ / 2.0));
    });
    flood(places_, state);
    for (int y = 0; y < size_.y; ++y)
        for (int x = 0; x < size_.x; ++x)
            if (places_[indexOf({x, y})] < Mark::Open)
                beginAt(air_, Cell{x, y} + body_ / 2);
    flood(air_, state);
}

void FreeSpace::block(const Polygon& shape) {
    const auto blockRow = [&](int row, double least, double most) {
        const auto [first, end] = lanesEntered(least, most, size_.x);
        for (int x = first; x < end; ++x)
            air_[indexOf({x, row})] = Mark::Blocked;
    };
    // The squares that an edge passes through, and then those between the edges on the middle line of each row.
    std::vector<std::pair<int, double>> crossings;
    Vec2 from = (shape.back() - origin_) / pitch_;
    for (const Vec2 point : shape) {
        const Vec2 to = (point - origin_) / pitch_;
        forEachLane(from, to, 1, size_.y, [&](int row, double least, double most) {
            blockRow(row, least, most);
            if (const double middle = row + 0.5; (from.y <= middle) != (to.y <= middle))
                crossings.emplace_back(row, from.x + (middle - from.y) / (to.y - from.y) * (to.x - from.x));
        });
        from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
        blockRow(crossings[index].first, crossings[index].second, crossings[index + 1].second);
}

void FreeSpace::fitBody() {
    places_.assign(air_.size(), Mark::Blocked);
    // For each column, how many rows from this one down have room for the body's width.
    std::vector<int> roomyRows(size_.x, 0);
    for (int y = size_.y - 1; y >= 0; --y) {
        for (int x = size_.x - 1, openToRight = 0; x >= 0; --x) {
            openToRight = air_[indexOf({x, y})] == Mark::Blocked ? 0 : openToRight + 1;
            roomyRows[x] = openToRight >= body_.x ? roomyRows[x] + 1 : 0;
            if (roomyRows[x] >= body_.y)
                places_[indexOf({x, y})] = Mark::Open;
        }
    }
}

void FreeSpace::shutOffSurroundings(const SearchState& state) {
    using enum Silhouette::Side;
    const Silhouette& shell = *state.silhouette;
    const bool indoors = isIndoors(state);
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const Vec2 point = origin_ + (Vec2{x, y} + 0.5) * pitch_;
            Mark& mark = airInLevel_[indexOf({x, y})];
            if (mark == Mark::Open &&
                (indoors ? !shell.holds(point) : shell.isOpenAir(point, Bottom) && !shell.isClear(point, Top)))
                mark = Mark::Blocked;
        }
    }
}

void FreeSpace::beginAt(Marks& marks, Cell square) const {
    if (isOnGrid(square) && marks[indexOf(square)] == Mark::Open)
        marks[indexOf(square)] = Mark::Source;
}

void FreeSpace::flood(Marks& marks, const SearchState& state) const {
    std::queue<Cell> front;
    const auto spreadFrom = [&](Cell square) {
        for (std::size_t step = 0; step < floodSteps.size(); ++step) {
            if (const Cell next = square + floodSteps[step]; isOnGrid(next) && marks[indexOf(next)] == Mark::Open) {
                marks[indexOf(next)] = static_cast<Mark>(step);
                front.push(next);
            }
        }
    };
    for (int y = 0; y < size_.y; ++y)
        for (int x = 0; x < size_.x; ++x)
            if (marks[indexOf({x, y})] == Mark::Source)
                spreadFrom({x, y});
    state.stopIfCancelled();
    for (; !front.empty(); front.pop())
        spreadFrom(front.front());
}

bool FreeSpace::isOpenToPlay(Vec2 point) const {
    assert(!airInLevel_.empty());
    const Cell square = squareAt(point);
    return isOnGrid(square) && airInLevel_[indexOf(square)] < Mark::Open;
}

std::vector<Cell> FreeSpace::pathTo(const Marks& marks, Cell first, Cell last) const {
    assert(!places_.empty());
    const auto before = [&](Cell square) {
        const Mark mark = marks[indexOf(square)];
        return mark == Mark::Source ? std::nullopt : std::optional(square - floodSteps[static_cast<std::size_t>(mark)]);
    };
    const auto isWanted = [&](Cell at) {
        return at.x >= first.x && at.y >= first.y && at.x <= last.x && at.y <= last.y;
    };
    std::vector<Cell> shortest;
    for (int y = std::max(first.y, 0); y <= std::min(last.y, size_.y - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, size_.x - 1); ++x) {
            if (marks[indexOf({x, y})] >= Mark::Open)
                continue;
            if (const auto earlier = before({x, y}); earlier && isWanted(*earlier))
                continue;
            std::vector<Cell> path{{x, y}};
            while (shortest.empty() || path.size() < shortest.size()) {
                const auto earlier = before(path.back());
                if (!earlier)
                    shortest.assign(path.rbegin(), path.rend());
                else
                    path.push_back(*earlier);
            }
        }
    }
    return shortest;
}

std::vector<Vec2> FreeSpace::bodyPathTo(const Rect& target) const {
    std::vector<Vec2> feet;
    for (const Cell place :
         pathTo(places_, squareAt(target.min - pitch_ / 2.0) - body_ + 1, squareAt(target.max + pitch_ / 2.0)))
        feet.push_back(origin_ + (Vec2(place) + Vec2{body_.x / 2.0, body_.y}) * pitch_);
    return feet;
}

std::vector<Vec2> FreeSpace::airPathTo(const Rect& target) const {
    std::vector<Vec2> points;
    for (const Cell square : pathTo(air_, squareAt(target.min - pitch_ / 2.0), squareAt(target.max + pitch_ / 2.0)))
        points.push_back(origin_ + (Vec2(square) + 0.5) * pitch_);
    return points;
}

} // namespace tilescope
