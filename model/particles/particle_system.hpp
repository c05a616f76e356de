#pragma once

#include "model/project/emitter.hpp"

#include <span>

namespace tilescope {

struct Particle {
    Vec2 position{0, 0};
    /// Across, in map pixels.
    double size = 0;
    /// Degrees, clockwise on screen.
    double rotation = 0;
    Color color;
    bool operator==(const Particle&) const = default;
};

/// The runtime's particle rules at a fixed 60 steps a second, as a function of time.
///
/// All that is random about a particle is a hash of the seed and its number, and its flight has a closed form. What is
/// left is when each is born. Below the cap that is a steady rate. At the cap it depends on earlier deaths, so the
/// first minute, or four lifetimes, is stepped exactly and births then go on at the rate that the cap allows on
/// average.
class ParticleSystem {
public:
    /// `emitter` must outlive the system. `area` is in map pixels; `renderScale` converts the emitter's world pixels.
    ParticleSystem(const Emitter& emitter, const Rect& area, double renderScale, std::uint64_t seed);

    /// Oldest first. `burstsMs` are the times at which bursts were fired.
    std::vector<Particle> at(double timeMs, std::span<const double> burstsMs = {}) const;
    /// The most that are ever alive.
    std::size_t cap() const { return cap_; }

private:
    using Steps = std::int64_t;

    void scheduleBirths();
    /// How many were born in the first `steps` steps of spawning.
    double bornWithin(Steps steps) const;
    /// The step, from 1, in which particle `number` was born.
    Steps birthStep(double number) const;
    Steps lifeSteps(std::uint64_t identity) const;
    /// The particle after `age` updates, unless it is dead.
    std::optional<Particle> particle(std::uint64_t identity, Steps age) const;
    Vec2 spawnPosition(std::uint64_t identity) const;
    void addStream(Steps now, std::vector<Particle>& live) const;
    void addBurst(Steps age, std::uint64_t identity, std::vector<Particle>& live) const;

    const Emitter* emitter_;
    Rect area_;
    double renderScale_;
    std::uint64_t seed_;
    std::size_t cap_;
    /// The running total of births after each exactly simulated step; only its first entry, 0, if the cap never bites.
    std::vector<double> births_{0};
    /// Births a step after that.
    double steadyRate_ = 0;
};

/// How many particles a field is filled with, before the cap.
double fieldCount(const Emitter& emitter, const Rect& area, double renderScale);
/// The box that the emitter's particles never leave.
Rect particleReach(const Emitter& emitter, const Rect& area, double renderScale);

} // namespace tilescope
