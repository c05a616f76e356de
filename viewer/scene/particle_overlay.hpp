#pragma once

#include "model/particles/particle_system.hpp"
#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

/// Runs and draws emitters. The project must outlive it.
class ParticleOverlay {
public:
    struct Run {
        ParticleSystem system;
        std::vector<Particle> particles;
        /// What `particles` is for.
        std::optional<double> timeMs;
        std::vector<double> burstsMs;
    };

    /// The particles of a node's emitter in the scene.
    const Run& run(const Scene& scene, std::size_t node);
    /// The particles of a preset, which emits from `presetArea`.
    const Run& run(const ParticlePreset& preset, double timeMs, std::span<const double> burstsMs);
    /// Must be called when an emitter that has been run is changed or freed.
    void forget(const Emitter& emitter) { runs_.erase(&emitter); }
    static constexpr Rect presetArea{{-40, -24}, {40, 24}};

    void draw(Painter& painter, const Emitter& emitter, const Run& run);
    void draw(Painter& painter, const Scene& scene);

private:
    const Run& advance(const Emitter& emitter, const Rect& area, double renderScale, std::string_view seed,
                       double timeMs, std::span<const double> burstsMs);

    std::map<const Emitter*, Run> runs_;
    std::map<ParticleShape, Image> textures_;
};

/// An emitter's area, its direction cone and its reach.
void drawEmitterGuides(Painter& painter, const Emitter& emitter, const Rect& area, double renderScale);

} // namespace tilescope
