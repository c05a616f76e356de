#include "model/collision/ground.hpp"
#include "model/collision/physics.hpp"
#include "model/collision/probe.hpp"
#include "model/collision/seams.hpp"
#include "model/inspect/physics_text.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

class Collision : public testing::Test, public TilemapProject {
protected:
    std::vector<Seam> seams() const {
        const auto project = load();
        std::vector<Seam> found;
        forEachSeam(CollisionWorld(*project, 0), Rect::everywhere(), [&](const Seam& seam) { found.push_back(seam); });
        return found;
    }
    void shapeOfFive(const char* vertices) { set(shapes, "/tiles/5/shapes/0/vertices", vertices); }
};

TEST_F(Collision, ArtAndColliderAgreeUnderEveryFlip) {
    Random random;
    for (const Flip flip : allFlips()) {
        const auto project = paint({-2, 3}, 5, 0, flipMembers(flip)).load();
        const TileKind& kind = project->maps[0].tileKinds[0];
        const Polygon placed = CollisionWorld(*project, 0).meeting(Rect::everywhere()).at(0).points();
        for (int sample = 0; sample < 50; ++sample) {
            const Vec2 inArt = random.point(0, 16);
            EXPECT_EQ(encloses(placed, tilePlacement(kind, {-32, 48})(inArt)),
                      encloses(kind.colliders()[0].points, inArt));
        }
    }
}

TEST_F(Collision, IdenticalStackedTilesCountOnceAndDisabledLayersNever) {
    paint({0, 0}, 4).set(map, "/data/layers/-", get(map, "/data/layers/0"));
    EXPECT_EQ(CollisionWorld(*load(), 0).meeting(Rect::everywhere()).size(), 1);
    paint({0, 0}, 5);
    EXPECT_EQ(CollisionWorld(*load(), 0).meeting(Rect::everywhere()).size(), 2);
    set(map, "/data/layers/0/properties", R"({"collision_enabled": false})");
    EXPECT_EQ(CollisionWorld(*load(), 0).meeting(Rect::everywhere()).size(), 1);
}

TEST_F(Collision, BothSidesMustAccept) {
    const PhysicsGroup wall{.name = "wall", .filter = BitFilter{1, 2}};
    const PhysicsGroup hero{.name = "hero", .filter = BitFilter{2, 1}};
    const PhysicsGroup bat{.name = "bat", .filter = BitFilter{4, 1}};
    EXPECT_EQ(contactOf(wall, hero), Contact::Mutual);
    EXPECT_EQ(contactOf(hero, bat), Contact::None);
    EXPECT_EQ(explainContact(bat, wall), "bat and wall do not collide: the mask of bat (0x1) has the layer of wall "
                                         "(0x1), but the mask of wall (0x2) lacks the layer of bat (0x4).");
}

TEST_F(Collision, FindsTinyStepsAndGapsOnly) {
    paint({0, 0}, 4).paint({1, 0}, 5);
    shapeOfFive("[[0, 0.5], [16, 0.5], [16, 16], [0, 16]]");
    ASSERT_EQ(seams().size(), 1);
    EXPECT_EQ(std::tuple(seams()[0].step, seams()[0].gap, seams()[0].at), std::tuple(-0.5, 0, Vec2(16, 0)));
    shapeOfFive("[[0.25, 0], [16, 0], [16, 16], [0.25, 16]]");
    EXPECT_EQ(seams().at(0).gap, 0.25);
    for (const char* fine : {"[[0, 4], [16, 4], [16, 16], [0, 16]]", "[[0, 0.005], [16, 0], [16, 16], [0, 16]]",
                             "[[0, 0], [16, 16], [0, 16]]"}) {
        shapeOfFive(fine);
        EXPECT_EQ(seams().size(), 0) << fine;
    }
}

TEST_F(Collision, FindsSeamsBetweenShapesThatOverlapAndOnWalls) {
    paint({0, 0}, 4).paint({1, 0}, 5);
    shapeOfFive("[[-0.4, 0.7], [16, 0.7], [16, 16], [-0.4, 16]]");
    ASSERT_EQ(seams().size(), 1);
    EXPECT_NEAR(seams()[0].step, -0.7, 1e-9);

    set(map, "/data/layers/0/tiles", "{}");
    paint({0, 0}, 5).paint({0, 1}, 4);
    shapeOfFive("[[0.3, 0], [16, 0], [16, 16], [0.3, 16]]");
    ASSERT_EQ(seams().size(), 1);
    EXPECT_EQ(seams()[0].facing, Facing::Left);
    EXPECT_NEAR(seams()[0].step, 0.3, 1e-9);
}

TEST(Seams, LieBetweenTilesAndMapCollidersToo) {
    const auto project = L().paint({0, 0}, {0, 0, 1})
                             .set(L::map, "/colliders/-", R"({"id": 1, "points": [
        {"x": 16, "y": 0.5}, {"x": 90, "y": 0.5}, {"x": 90, "y": 16}, {"x": 16, "y": 16}]})")
                             .load();
    std::vector<Vec2> places;
    forEachSeam(CollisionWorld(*project, 0), Rect::everywhere(), [&](const Seam& seam) { places.push_back(seam.at); });
    EXPECT_THAT(places, ElementsAre(Vec2(16, 0)));
}

TEST_F(Collision, ASeamUnderTheGroundOrUnderABridgeIsNone) {
    shapeOfFive("[[0, 0.5], [16, 0.5], [16, 16], [0, 16]]");
    paint({0, 0}, 4).paint({1, 0}, 5).paint({0, -1}, 4).paint({1, -1}, 4);
    EXPECT_EQ(seams().size(), 0);
    set(map, "/data/layers/0/tiles", "{}");
    paint({0, 0}, 4).paint({1, 0}, 4).set(map, "/data/layers/-", get(map, "/data/layers/0"));
    paint({1, 0}, 5);
    EXPECT_EQ(seams().size(), 0);
}

TEST_F(Collision, TheOutlineHasNoEdgesBetweenTiles) {
    const auto project = paint({0, 0}, 4).paint({1, 0}, 4).paint({1, 1}, 4).load();
    double total = 0;
    for (const Rect& half : {Rect{{-99, -99}, {16, 99}}, Rect{{16, -99}, {99, 99}}})
        for (const Edge& edge : solidOutline(CollisionWorld(*project, 0), half, [](const Collider&) { return true; }))
            total += length(edge.to - edge.from);
    EXPECT_EQ(total, 8 * 16);
}

TEST_F(Collision, TheProbeTellsDepthAndVerdictInMapPixels) {
    paint({0, 0}, 4).set(map, "/meta/render_scale", "2");
    const auto overlaps = [&] {
        const auto project = load();
        return overlapsOf(CollisionWorld(*project, 0), probesFor(*project, project->maps[0]).at(0),
                          {8, -2}); // 5 x 7 px
    };
    EXPECT_EQ(overlaps().at(0).push, Vec2(0, -1.5));
    EXPECT_TRUE(overlaps().at(0).blocks);
    set(character, "/properties/collision_mask", "2");
    EXPECT_FALSE(overlaps().at(0).blocks);
}

} // namespace
} // namespace tilescope::test
