#include "model/geometry/clipping.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

Polygon cup() {
    return {{0, 0}, {2, 0}, {2, 8}, {8, 8}, {8, 0}, {10, 0}, {10, 10}, {0, 10}};
}

TEST(Transform, FlipsTransposeFirstAndKeepTheCorner) {
    EXPECT_EQ(Transform::flipping({.x = true}, {4, 2})(Vec2{1, 0}), Vec2(3, 0));
    EXPECT_EQ(Transform::flipping({.x = true, .diagonal = true}, {4, 2})(Vec2{0, 0}), Vec2(2, 0)); // a clockwise turn
    for (const Flip flip : allFlips())
        EXPECT_EQ(Transform::flipping(flip, {4, 2})(Rect::at({0, 0}, {4, 2})), Rect::at({0, 0}, flip.turned({4, 2})));
}

TEST(Transform, QuarterTurnsAreExactAndClockwise) {
    EXPECT_EQ(Transform::rotation(90)(Vec2{1, 0}), Vec2(0, 1));
    EXPECT_EQ(Transform::rotation(-450)(Vec2{1, 0}), Vec2(0, -1));
}

TEST(Transform, InverseUndoesAnyPose) {
    Random random;
    for (int round = 0; round < 200; ++round) {
        const Transform transform =
            Pose{random.point(-99, 99), random.real(-720, 720), random.point(0.1, 4), allFlips()[round % 4]}
                .transform();
        const Vec2 point = random.point(-50, 50);
        EXPECT_LT(length(transform.inverse()(transform(point)) - point), 1e-9);
    }
}

TEST(Polygon, TellsItsDefects) {
    EXPECT_TRUE(isDegenerate({{0, 0}, {1, 1}, {5, 5}}));
    EXPECT_TRUE(isDegenerate({{0, 0}, {0, 0}, {5, 5}}));
    const Polygon bowTie{{0, 0}, {4, 4}, {4, 0}, {0, 4}}; // its signed area is zero
    EXPECT_FALSE(isDegenerate(bowTie));
    EXPECT_TRUE(crossesItself(bowTie));
    EXPECT_FALSE(crossesItself(cup()));
    EXPECT_FALSE(isConvex(cup()));
    EXPECT_TRUE(isConvex({{0, 0}, {2, 0}, {4, 0}, {4, 4}, {4, 4}}));
    EXPECT_TRUE(isConvex(capsule({0, 0}, 5, 8)));
}

TEST(Polygon, TrianglesCoverExactlyTheInside) {
    Random random;
    for (int round = 0; round < 60; ++round) {
        Polygon polygon(random.whole(3, 9)); // mostly concave or crossing
        std::ranges::generate(polygon, [&] { return random.point(0, 100); });
        const std::vector<Vec2> triangles = triangulate(polygon);
        for (int sample = 0; sample < 40; ++sample) {
            const Vec2 point = random.point(0, 100);
            int covered = 0;
            for (std::size_t first = 0; first < triangles.size(); first += 3)
                covered += encloses({triangles[first], triangles[first + 1], triangles[first + 2]}, point) ? 1 : 0;
            EXPECT_EQ(covered, encloses(polygon, point) ? 1 : 0);
        }
    }
}

TEST(Separation, IsTheShortestWayOut) {
    const Polygon wall = corners({{0, 0}, {16, 16}});
    EXPECT_EQ(separation(corners({{4, -7}, {8, 3}}), wall), Vec2(0, -3));
    EXPECT_EQ(separation(corners({{13, 6}, {15, 8}}), wall), Vec2(3, 0));
    EXPECT_EQ(separation(corners({{4, -7}, {8, 0}}), wall), std::nullopt);
    EXPECT_EQ(separation(corners({{3, 1}, {7, 7}}), cup()), std::nullopt);
    EXPECT_EQ(separation(corners({{3, 3}, {7, 8.5}}), cup()), Vec2(0, -0.5));
}

TEST(Separation, FreesTheMoverAndNoShorterMoveDoes) {
    Random random;
    for (int round = 0; round < 40; ++round) {
        const Polygon mover = capsule(random.point(-2, 12), random.real(1, 3), random.real(0, 4));
        if (const auto push = separation(mover, cup()); push && length(*push) > 0.1) {
            EXPECT_FALSE(separation(transformed(mover, Transform::translation(*push + unit(*push) * 0.01)), cup()));
            EXPECT_TRUE(separation(transformed(mover, Transform::translation(*push * 0.8)), cup()));
        }
    }
}

TEST(RectIndex, AgreesWithASearchOfAll) {
    Random random;
    std::vector<Rect> rects(300);
    std::ranges::generate(rects, [&] { return Rect::at(random.point(-500, 500), random.point(0, 80)); });
    const RectIndex index(rects);
    for (int round = 0; round < 50; ++round) {
        const Rect area = Rect::at(random.point(-600, 500), random.point(0, round % 2 == 0 ? 200 : 1200));
        std::vector<std::uint32_t> expected;
        for (std::uint32_t position = 0; position < rects.size(); ++position)
            if (rects[position].meets(area))
                expected.push_back(position);
        EXPECT_EQ(index.meeting(area), expected);
    }
}

TEST(TileGrid, VisitsARangeRowByRowOnBothSidesOfZero) {
    Random random;
    TileGrid grid;
    std::map<std::pair<int, int>, KindIndex> byRow;
    for (KindIndex kind = 0; kind < 500; ++kind) {
        const Cell cell{random.whole(-60, 60), random.whole(-60, 60)};
        grid.set(cell, kind);
        byRow[{cell.y, cell.x}] = kind;
    }
    EXPECT_EQ(grid.size(), byRow.size());
    std::erase_if(byRow, [](const auto& entry) {
        return entry.first.first < -17 || entry.first.first > 31 || entry.first.second < -33 || entry.first.second > 5;
    });
    std::vector<std::pair<const std::pair<int, int>, KindIndex>> visited;
    grid.forEach({{-33, -17}, {5, 31}},
                 [&](Cell cell, KindIndex kind) { visited.emplace_back(std::pair(cell.y, cell.x), kind); });
    EXPECT_THAT(visited, testing::ElementsAreArray(byRow));
}

TEST(Triangles, CoverALongOutlineExactlyAndStayFew) {
    Random random;
    Polygon ridge{{12'000, 300}, {0, 300}};
    for (int index = 0; index < 3000; ++index)
        ridge.emplace_back(4 * index, random.real(0, 200));
    const std::vector<Vec2> points = triangulate(ridge);
    double area = 0;
    for (std::size_t first = 0; first < points.size(); first += 3)
        area += std::abs(signedArea({points[first], points[first + 1], points[first + 2]}));
    EXPECT_NEAR(area, std::abs(signedArea(ridge)), 20);
    EXPECT_LT(points.size() / 3, 30 * ridge.size());
}

TEST(Polygons, KeepTheirInsideWhenClipped) {
    Random random;
    const Rect area = Rect::at({-3, -5}, {9, 8});
    for (int round = 0; round < 50; ++round) {
        Polygon tangle(7);
        std::ranges::generate(tangle, [&] { return random.point(-10, 10); });
        const Polygon clipped = clipPolygon(tangle, area);
        for (int sample = 0; sample < 20; ++sample) {
            const Vec2 point = random.point(-10, 10);
            EXPECT_EQ(encloses(clipped, point), area.contains(point) && encloses(tangle, point));
        }
    }
}

} // namespace
} // namespace tilescope::test
