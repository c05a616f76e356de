#include "model/movement/run.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/support/levels.hpp"

#include <nlohmann/json.hpp>

namespace tilescope::test {

namespace {

// pinned_walks.json has each of the runtime's modes and shapes on a level of ramps, shelves, bumps and a pit. Its paths
// are not from the runtime itself. They were written by release 0.1.0, whose walks agreed with the runtime's recorded
// ones to 0.01 px. So they must never be written anew to make this pass.

nlohmann::json pinnedWalks() {
    return nlohmann::json::parse(readFile(sourceFolder() / "tests/model/pinned_walks.json"));
}

void forEachPinnedRun(const std::function<void(const nlohmann::json& path, const tilescope::Run& run)>& check) {
    const nlohmann::json pinned = pinnedWalks();
    ASSERT_GE(pinned["cases"].size(), 12);
    for (const nlohmann::json& one : pinned["cases"]) {
        SCOPED_TRACE(one["walk"]["mode"].dump() + one["shape"].dump());
        const auto project =
            levelOf(pinned["rows"].get<Rows>()).set(T::character, "/shape", one["shape"].dump()).load();
        const Walk walk = parseWalk(one["walk"].dump());
        const Rules rules;
        const Playfield playfield(*project, 0, rules, walk);
        check(one["path"], tilescope::Run(playfield, walk));
    }
}

TEST(PinnedWalks, EachModeAndShapeKeepsToItsPath) {
    const auto stride = pinnedWalks()["stepsBetweenPoints"].get<std::size_t>();
    forEachPinnedRun([&](const nlohmann::json& path, const tilescope::Run& run) {
        ASSERT_EQ(path.size(), run.stepCount() / stride);
        for (std::size_t step = stride; step <= run.stepCount(); step += stride) {
            const nlohmann::json& point = path[step / stride - 1];
            ASSERT_LT(length(run.feetAt(step) - Vec2{point[0].get<double>(), point[1].get<double>()}), 2e-4) << step;
            ASSERT_EQ(run.stanceAt(step).onGround, point[2].get<bool>()) << step;
        }
    });
}

// The search relies on this to leave steps out.
TEST(PinnedWalks, InOpenAirAnotherPushChangesOnlyX) {
    std::size_t openSteps = 0;
    forEachPinnedRun([&](const nlohmann::json& /*path*/, const tilescope::Run& run) {
        for (std::size_t step = 0; step < run.stepCount(); ++step) {
            const Mover& mover = run.moverAt(step);
            const Stride straight = mover.step(run.stanceAt(step), {});
            openSteps += straight.wasInOpenAir ? 1 : 0;
            for (const double push : {-1.0, 1.0}) {
                Stance expected = straight.to;
                expected.feet.x += push * mover.motion().stride();
                ASSERT_TRUE(!straight.wasInOpenAir || mover.step(run.stanceAt(step), {{push, 0}}).to == expected);
                ASSERT_TRUE(!straight.wasInOpenAir || mover.solidAt(expected.feet) == nullptr);
            }
        }
    });
    EXPECT_GT(openSteps, 200);
}

} // namespace

} // namespace tilescope::test
