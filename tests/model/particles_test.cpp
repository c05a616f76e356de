#include "model/particles/particle_system.hpp"
#include "model/particles/particle_texture.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

constexpr Rect area{{80, 90}, {120, 110}};

Emitter steady() {
    return {.size = {4, 4},
            .spawnRate = 60,
            .lifetime = {1, 1},
            .speed = {30, 30},
            .direction = 0,
            .spread = 0,
            .gravity = {0, 0},
            .endScale = 1};
}

std::vector<Particle> run(const Emitter& emitter, double timeMs, const std::vector<double>& bursts = {}) {
    return ParticleSystem(emitter, area, 1, 7).at(timeMs, bursts);
}

TEST(Particles, MatchAStepByStepSimulationEvenAtTheCap) {
    struct Stepped {
        Vec2 position, velocity;
        double life;
    };
    Emitter emitter = steady();
    emitter.spawnRate = 45;
    emitter.maxParticles = 12;
    emitter.lifetime = {0.505, 0.505};
    emitter.gravity = {-20, 90};
    const ParticleSystem system(emitter, area, 1, 7);
    std::vector<Stepped> live;
    double owed = 0;
    for (int step = 1; step <= 400; ++step) {
        owed += 0.75;
        while (owed >= 1 && live.size() < 12) {
            live.push_back({area.centre(), {30, 0}, 0.505});
            --owed;
        }
        for (Stepped& particle : live) {
            particle.life -= 1.0 / 60;
            particle.velocity += emitter.gravity / 60.0;
            particle.position += particle.velocity / 60.0;
        }
        std::erase_if(live, [](const Stepped& particle) { return particle.life <= 0; });
        const std::vector<Particle> sought = system.at(step * 1000.0 / 60);
        ASSERT_EQ(sought.size(), live.size()) << step;
        for (std::size_t index = 0; index < live.size(); ++index)
            EXPECT_LT(length(sought[index].position - live[index].position), 1e-6);
    }
}

TEST(Particles, StayWithinTheirReachAndCapAtAnyTime) {
    Random random;
    for (int round = 0; round < 60; ++round) {
        const Emitter emitter{.emission = static_cast<EmissionShape>(round % 4),
                              .spawnRate = std::floor(random.real(1, 200)),
                              .maxParticles = 40,
                              .direction = round % 5 == 0 ? std::nullopt : std::optional(random.real(0, 720)),
                              .spread = random.real(0, 360),
                              .gravity = random.point(-90, 90),
                              .wrap = round % 7 == 0};
        const ParticleSystem system(emitter, area, 2, round);
        const double timeMs = random.real(0, round % 2 == 0 ? 9000 : 3.6e6);
        EXPECT_EQ(system.at(timeMs), ParticleSystem(emitter, area, 2, round).at(timeMs));
        EXPECT_LE(system.at(timeMs).size(), 40);
        for (const Particle& particle : system.at(timeMs))
            EXPECT_TRUE(particleReach(emitter, area, 2).contains(particle.position)) << round;
    }
}

TEST(Particles, ACappedEmitterIsStillNearlyFullAfterAnHour) {
    EXPECT_THAT(run({.spawnRate = 5000, .maxParticles = 1000}, 3.6e6).size(),
                testing::AllOf(testing::Gt(940), testing::Le(1000)));
}

TEST(Particles, FadeAsAsked) {
    Emitter emitter = steady();
    emitter.startColor = Color::fromBytes(0, 0, 0, 200);
    emitter.endColor = Color::fromBytes(100, 0, 0, 40);
    emitter.peakAlpha = 1;
    const auto atQuarterLife = [&](AlphaFade fade) {
        emitter.fade = fade;
        return run(emitter, 250).front().color.bytes();
    };
    EXPECT_EQ(atQuarterLife(AlphaFade::None), (Pixel{25, 0, 0, 200}));
    EXPECT_EQ(atQuarterLife(AlphaFade::Out)[3], 160);
    EXPECT_EQ(atQuarterLife(AlphaFade::In)[3], 80);
    EXPECT_EQ(atQuarterLife(AlphaFade::Both)[3], 227);
}

TEST(Particles, FollowTheirTiming) {
    Emitter emitter = steady();
    emitter.startDelay = 1;
    emitter.duration = 0.5;
    EXPECT_EQ(run(emitter, 900).size(), 0);
    EXPECT_EQ(run(emitter, 1250).size(), 15);
    EXPECT_EQ(run(emitter, 1600).size(), 0); // a loop clears them
    EXPECT_EQ(run(emitter, 2750).size(), 15);
    emitter.loop = false;
    EXPECT_EQ(run(emitter, 1600).size(), 30);
    EXPECT_EQ(run(emitter, 2750).size(), 0);
}

TEST(Particles, ABurstComesInPops) {
    Emitter emitter = steady();
    emitter.spawnRate = 0;
    emitter.burstCount = 25;
    EXPECT_EQ(run(emitter, 400, {500}).size(), 0);
    EXPECT_EQ(run(emitter, 500, {500}).size(), 25);
    emitter.burstInterval = 0.1;
    EXPECT_EQ(run(emitter, 650, {500}).size(), 6);
}

TEST(Particles, AFieldFillsItsAreaOnceAndNeverDies) {
    Emitter emitter = steady();
    emitter.emission = EmissionShape::Rect;
    emitter.shape = ParticleShape::Square;
    emitter.spawnRate = 0;
    emitter.wrap = true;
    EXPECT_EQ(run(emitter, 0).size(), 40 * 20 / 16);
    EXPECT_EQ(run(emitter, 5000), run(emitter, 1e7));
    emitter.groundBias = true;
    for (const Particle& particle : run(emitter, 0))
        EXPECT_GE(particle.position.y, 97);
}

TEST(Particles, EveryShapeHasItsOwnTexture) {
    std::vector<std::vector<Pixel>> textures;
    for (int shape = 0; shape <= static_cast<int>(ParticleShape::Line); ++shape) {
        const Image texture = particleTexture(static_cast<ParticleShape>(shape));
        EXPECT_GT(texture.at(12, 12)[3], 90);
        EXPECT_LT(texture.at(0, 0)[3], 9);
        EXPECT_THAT(textures, testing::Not(testing::Contains(texture.pixels)));
        textures.push_back(texture.pixels);
    }
}

} // namespace
} // namespace tilescope::test
