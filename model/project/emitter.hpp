#pragma once

#include "model/base/color.hpp"
#include "model/geometry/rect.hpp"
#include "model/project/property.hpp"

namespace tilescope {

enum class EmissionShape { Point, Rect, Circle, Line };
enum class ParticleShape { Circle, Smoke, Square, Diamond, Star, Sparkle, Fog, Heart, Line };
enum class AlphaFade { None, Out, In, Both };

struct Interval {
    double min = 0, max = 0;

    double mean() const { return (min + max) / 2; }
    double at(double fraction) const { return min + (max - min) * fraction; }
};

/// One setting as the runtime uses it.
struct EmitterSetting {
    std::string name;
    Value value;
    /// What the file says, if the runtime clamps or replaces that.
    std::optional<Value> written;
    /// The file leaves it out.
    bool isDefault = false;
};

/// A particle emitter's settings after the runtime's clamping. Lengths are world pixels, times are seconds.
struct Emitter {
    EmissionShape emission = EmissionShape::Point;
    ParticleShape shape = ParticleShape::Circle;
    Interval size{2, 6};
    double spawnRate = 20;
    double maxParticles = 100;
    Interval lifetime{0.5, 2};
    Interval speed{20, 60};
    /// Degrees clockwise from the right; nothing for any direction.
    std::optional<double> direction;
    /// The cone's full angle, in degrees.
    double spread = 45;
    Vec2 gravity{0, 30};
    Color startColor = Color::fromBytes(255, 200, 100);
    Color endColor = Color::fromBytes(255, 100, 50, 0);
    double startScale = 1, endScale = 0.3;
    /// Degrees a second, anticlockwise on screen.
    double rotationSpeed = 0;
    AlphaFade fade = AlphaFade::Out;
    /// From 0 to 1.
    std::optional<double> peakAlpha;
    bool wrap = false;

    double burstCount = 30;
    double burstInterval = 0;
    /// Coverage times the quality factor.
    double fieldDensity = 1;
    bool groundBias = false;
    double startDelay = 0;
    /// 0 for endless.
    double duration = 0;
    bool loop = true;

    std::vector<EmitterSetting> settings;
    Source source;

    /// A field is filled once and never spawns.
    bool isField() const { return wrap && spawnRate == 0; }
};

struct ParticlePreset {
    std::string name;
    Emitter emitter;
    Source source;
};

} // namespace tilescope
