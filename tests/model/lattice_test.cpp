#include "model/geometry/lattice.hpp"
#include "model/geometry/polygon.hpp"
#include "model/project/tile_grid.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {

namespace {

std::vector<Lattice> latticesOfEveryShape() {
    using enum Lattice::Shape;
    std::vector<Lattice> lattices{{.order = {true, true}}, {.cellSize = {32, 16}, .shape = Isometric, .rows = 7}};
    for (const Lattice::Shape shape : {StaggeredRows, StaggeredColumns})
        for (const int parity : {0, 1})
            for (const double side : {0, 6})
                lattices.push_back({.cellSize = {14, 12}, .shape = shape, .side = side, .movedParity = parity});
    return lattices;
}

TEST(Lattice, ACellComesBackFromItsSlot) {
    Random random;
    for (const Lattice& lattice : latticesOfEveryShape())
        for (int round = 0; round < 100; ++round) {
            const Cell cell{random.whole(-99, 99), random.whole(-99, 99)};
            ASSERT_EQ(lattice.cellOf(lattice.slotOf(cell)), cell);
        }
}

TEST(Lattice, APointIsInsideTheOutlineOfItsCell) {
    Random random;
    for (const Lattice& lattice : latticesOfEveryShape())
        for (int round = 0; round < 200; ++round) {
            const Vec2 point = random.point(-500, 500);
            ASSERT_TRUE(encloses(lattice.outlineOf(lattice.cellAt(point)), point)) << point.x << "," << point.y;
        }
}

TEST(TileGrid, ACellHoldsAStackBackToFront) {
    TileGrid grid;
    grid.push({-1, 20}, 4);
    grid.push({-1, 20}, 2);
    grid.push({0, 20}, 4);
    std::vector<KindIndex> visited;
    grid.forEach(CellRange::all(), [&](Cell, KindIndex kind) { visited.push_back(kind); });
    EXPECT_THAT(visited, ElementsAre(4, 2, 4));
    EXPECT_THAT(grid.stackAt({-1, 20}), ElementsAre(4, 2));
    EXPECT_EQ(grid.size(), 3);

    grid.push({-1, 20}, 7);
    EXPECT_THAT(grid.stackAt({-1, 20}), ElementsAre(4, 2, 7));
    EXPECT_EQ(grid.at({-1, 20}), 7);
    EXPECT_FALSE(grid.set({-1, 20}, 1));
    EXPECT_EQ(grid.size(), 2);
}

} // namespace

} // namespace tilescope::test
