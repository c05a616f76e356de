#include "model/particles/particle_system.hpp"

#include "model/base/hash.hpp"
#include "model/base/limits.hpp"

#include <numbers>

namespace tilescope {
namespace {

constexpr double stepsPerSecond = 60;
constexpr double stepSeconds = 1 / stepsPerSecond;
/// Keeps a time that is a whole number of steps from rounding down.
constexpr double slack = 1e-6;
/// With `ground_bias`, a field fills this lower part of its area.
constexpr double groundShare = 0.65;

enum class Trait { Lifetime, Size, Speed, Angle, Rotation, Across, Down };

/// From 0 up to 1.
double random(std::uint64_t identity, Trait trait) {
    return static_cast<double>(hashMix(identity, static_cast<std::uint64_t>(trait)) >> 11) * 0x1p-53;
}

std::int64_t stepsIn(double seconds) {
    return static_cast<std::int64_t>(std::floor(seconds * stepsPerSecond + slack));
}

Vec2 heading(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians)};
}

Color colorAt(const Emitter& emitter, double progress) {
    const auto blend = [](double from, double to, double t) {
        return static_cast<float>(std::floor(Interval{from, to}.at(t) * 255 + 1e-3) / 255);
    };
    const Color start = emitter.startColor;
    const Color end = emitter.endColor;
    const double peak = emitter.peakAlpha.value_or(std::max(start.a, end.a));
    Color color{blend(start.r, end.r, progress), blend(start.g, end.g, progress), blend(start.b, end.b, progress),
                start.a};
    if (emitter.fade == AlphaFade::Out || emitter.fade == AlphaFade::In)
        color.a = blend(start.a, end.a, emitter.fade == AlphaFade::Out ? progress : 1 - progress);
    else if (emitter.fade == AlphaFade::Both)
        color.a = progress < 0.5 ? blend(start.a, peak, progress * 2) : blend(peak, end.a, progress * 2 - 1);
    return color;
}

Rect fieldArea(const Emitter& emitter, const Rect& area) {
    return emitter.isField() && emitter.groundBias
               ? Rect{{area.min.x, area.max.y - area.size().y * groundShare}, area.max}
               : area;
}

} // namespace

ParticleSystem::ParticleSystem(const Emitter& emitter, const Rect& area, double renderScale, std::uint64_t seed)
    : emitter_(&emitter), area_(area), renderScale_(renderScale), seed_(seed),
      cap_(static_cast<std::size_t>(std::min<double>(emitter.maxParticles, limits::liveParticles))),
      steadyRate_(emitter.spawnRate * stepSeconds) {
    if (!emitter.wrap && emitter.spawnRate * (emitter.lifetime.max + stepSeconds) > static_cast<double>(cap_))
        scheduleBirths();
}

void ParticleSystem::scheduleBirths() {
    const auto horizon = static_cast<std::size_t>(stepsIn(std::clamp(4 * emitter_->lifetime.max, 60.0, 3600.0)));
    std::vector<std::size_t> deaths(horizon + 1);
    std::size_t alive = 0;
    std::uint64_t born = 0;
    for (std::size_t step = 1; step <= horizon; ++step) {
        // What the cap holds back is kept, and spawns as soon as there is room.
        for (const double due = std::floor(static_cast<double>(step) * steadyRate_ + slack);
             static_cast<double>(born) < due && alive < cap_; ++alive)
            if (const auto death = step + static_cast<std::size_t>(lifeSteps(hashMix(seed_, born++))) - 1;
                death <= horizon)
                ++deaths[death];
        alive -= deaths[step];
        births_.push_back(static_cast<double>(born));
    }
    steadyRate_ = std::min(steadyRate_, static_cast<double>(cap_) / (emitter_->lifetime.mean() * stepsPerSecond + 0.5));
}

double ParticleSystem::bornWithin(Steps steps) const {
    const Steps exact = std::ssize(births_) - 1;
    return steps <= exact ? births_[std::max<Steps>(steps, 0)]
                          : births_.back() + std::floor(static_cast<double>(steps - exact) * steadyRate_ + slack);
}

ParticleSystem::Steps ParticleSystem::birthStep(double number) const {
    if (number < births_.back())
        return std::ranges::upper_bound(births_, number) - births_.begin();
    return std::ssize(births_) - 1 + static_cast<Steps>(std::ceil((number + 1 - births_.back() - slack) / steadyRate_));
}

ParticleSystem::Steps ParticleSystem::lifeSteps(std::uint64_t identity) const {
    return static_cast<Steps>(
        std::ceil(emitter_->lifetime.at(random(identity, Trait::Lifetime)) * stepsPerSecond - slack));
}

Vec2 ParticleSystem::spawnPosition(std::uint64_t identity) const {
    const Rect area = fieldArea(*emitter_, area_);
    const Vec2 chance{random(identity, Trait::Across), random(identity, Trait::Down)};
    switch (emitter_->emission) {
    case EmissionShape::Rect: return area.min + area.size() * chance;
    case EmissionShape::Line: return area.min + Vec2{area.size().x * chance.x, 0};
    case EmissionShape::Circle:
        return area.centre() + heading(360 * chance.x) * (chance.y * std::min(area.size().x, area.size().y) / 2);
    case EmissionShape::Point: break;
    }
    return area.centre();
}

std::optional<Particle> ParticleSystem::particle(std::uint64_t identity, Steps age) const {
    const Emitter& emitter = *emitter_;
    const Steps life = lifeSteps(identity);
    if (age >= life && !emitter.wrap)
        return std::nullopt;
    const auto moves = static_cast<double>(std::min(age, life - 1)); // a wrapped particle freezes when its life is over
    const double seconds = moves * stepSeconds;
    const double progress =
        std::min(1.0, static_cast<double>(age) * stepSeconds / emitter.lifetime.at(random(identity, Trait::Lifetime)));

    const double chance = random(identity, Trait::Angle);
    const Vec2 velocity =
        heading(emitter.direction ? *emitter.direction + (chance - 0.5) * emitter.spread : 360 * chance) *
        emitter.speed.at(random(identity, Trait::Speed));
    // Each step adds gravity to the velocity before it moves.
    const Vec2 travel = velocity * seconds + emitter.gravity * (stepSeconds * stepSeconds * moves * (moves + 1) / 2);
    Particle result{.position = spawnPosition(identity) + travel / renderScale_,
                    .size = emitter.size.at(random(identity, Trait::Size)) *
                            Interval{emitter.startScale, emitter.endScale}.at(progress) / renderScale_,
                    .color = colorAt(emitter, progress)};
    if (emitter.rotationSpeed != 0 && (emitter.shape == ParticleShape::Heart || emitter.shape == ParticleShape::Line))
        result.rotation = -(360 * random(identity, Trait::Rotation) + emitter.rotationSpeed * seconds);
    if (emitter.wrap) {
        const Rect bounds = area_.grown(result.size / 2);
        result.position -= floored((result.position - bounds.min) / bounds.size()) * bounds.size();
    }
    return result;
}

void ParticleSystem::addStream(Steps now, std::vector<Particle>& live) const {
    const Emitter& emitter = *emitter_;
    Steps spawning = now - stepsIn(emitter.startDelay);
    Steps elapsed = spawning;
    if (const Steps duration = std::max<Steps>(stepsIn(emitter.duration), 1); emitter.duration > 0) {
        if (emitter.loop)
            elapsed = now % (stepsIn(emitter.startDelay) + duration) - stepsIn(emitter.startDelay);
        spawning = std::min(elapsed, duration);
    }
    const double born = emitter.wrap ? std::min(bornWithin(spawning), static_cast<double>(cap_)) : bornWithin(spawning);
    const double dead = emitter.wrap ? 0 : bornWithin(std::min(spawning, elapsed - stepsIn(emitter.lifetime.max) - 1));
    // Newest first, so that where the steady rate overshoots the cap, the oldest are the ones left out.
    for (auto number = static_cast<std::uint64_t>(born); static_cast<double>(number) > dead && live.size() < cap_;
         --number)
        if (const auto one =
                particle(hashMix(seed_, number - 1), elapsed - birthStep(static_cast<double>(number - 1)) + 1))
            live.push_back(*one);
    std::ranges::reverse(live);
}

void ParticleSystem::addBurst(Steps age, std::uint64_t identity, std::vector<Particle>& live) const {
    const double count = std::min(emitter_->burstCount, static_cast<double>(cap_));
    const double perPop = emitter_->burstInterval > 0 ? std::ceil(emitter_->burstCount / 10) : count;
    for (std::uint64_t number = 0; static_cast<double>(number) < count && live.size() < cap_; ++number)
        if (const Steps own = age - stepsIn(std::floor(static_cast<double>(number) / perPop) * emitter_->burstInterval);
            own >= 0)
            if (const auto one = particle(hashMix(identity, number), own))
                live.push_back(*one);
}

std::vector<Particle> ParticleSystem::at(double timeMs, std::span<const double> burstsMs) const {
    const Steps now = stepsIn(timeMs / 1000);
    std::vector<Particle> live;
    if (emitter_->isField()) {
        const double count = std::min(fieldCount(*emitter_, area_, renderScale_), static_cast<double>(cap_));
        for (std::uint64_t number = 0; static_cast<double>(number) < count; ++number)
            live.push_back(*particle(hashMix(seed_, number), now));
    } else if (emitter_->spawnRate > 0) {
        addStream(now, live);
    }
    for (const double firedMs : burstsMs)
        addBurst(now - stepsIn(firedMs / 1000), hashMix(~seed_, static_cast<std::uint64_t>(stepsIn(firedMs / 1000))),
                 live);
    return live;
}

double fieldCount(const Emitter& emitter, const Rect& area, double renderScale) {
    constexpr double discShare = std::numbers::pi / 4;
    if (emitter.emission == EmissionShape::Point)
        return 0;
    const Vec2 size = fieldArea(emitter, area).size() * renderScale;
    const double side = std::min(size.x, size.y);
    const double covered = emitter.emission == EmissionShape::Circle ? side * side * discShare : size.x * size.y;
    return std::round(
        emitter.fieldDensity * covered /
        (emitter.size.mean() * emitter.size.mean() * (emitter.shape == ParticleShape::Circle ? discShare : 1)));
}

Rect particleReach(const Emitter& emitter, const Rect& area, double renderScale) {
    const double size = emitter.size.max * std::max(emitter.startScale, emitter.endScale) / renderScale;
    if (emitter.wrap)
        return area.grown(size * (1 + std::numbers::sqrt2) / 2);

    // Along each axis the launch velocity is extreme at an edge of the cone, or where the cone holds that axis.
    const double spread = emitter.direction ? emitter.spread : 360;
    const double first = emitter.direction.value_or(0) - spread / 2;
    Rect velocities;
    for (const double angle : {first, first + spread, 0.0, 90.0, 180.0, 270.0})
        if (angle == first + spread || angle - first - 360 * std::floor((angle - first) / 360) <= spread)
            velocities.include(Rect::spanning(heading(angle) * emitter.speed.min, heading(angle) * emitter.speed.max));
    Rect travel = Rect::around({0, 0}, 0);
    for (const Vec2 launch : {velocities.min, velocities.max}) {
        const Vec2 velocity = launch + emitter.gravity * (stepSeconds / 2);
        const auto apex = [&](int axis) {
            return emitter.gravity[axis] != 0
                       ? std::clamp(-velocity[axis] / emitter.gravity[axis], 0.0, emitter.lifetime.max)
                       : 0;
        };
        for (const double seconds : {emitter.lifetime.max, apex(0), apex(1)})
            travel.include((velocity * seconds + emitter.gravity * (seconds * seconds / 2)) / renderScale);
    }
    const Rect origin = emitter.emission == EmissionShape::Point ? Rect::around(area.centre(), 0) : area;
    return Rect{origin.min + travel.min, origin.max + travel.max}.grown(size * std::numbers::sqrt2 / 2);
}

} // namespace tilescope
