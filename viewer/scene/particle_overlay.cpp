#include "viewer/scene/particle_overlay.hpp"

#include "model/base/hash.hpp"
#include "model/particles/particle_texture.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

const ParticleOverlay::Run& ParticleOverlay::advance(const Emitter& emitter, const Rect& area, double renderScale,
                                                     std::string_view seed, double timeMs,
                                                     std::span<const double> burstsMs) {
    auto entry = runs_.find(&emitter);
    if (entry == runs_.end())
        entry = runs_.emplace(&emitter, Run{ParticleSystem(emitter, area, renderScale, hashText(seed))}).first;
    Run& run = entry->second;
    if (run.timeMs != timeMs || !std::ranges::equal(run.burstsMs, burstsMs)) {
        run.particles = run.system.at(timeMs, burstsMs);
        run.timeMs = timeMs;
        run.burstsMs.assign(burstsMs.begin(), burstsMs.end());
    }
    return run;
}

const ParticleOverlay::Run& ParticleOverlay::run(const Scene& scene, std::size_t node) {
    std::vector<double> burstsMs;
    for (const Scene::Burst& burst : scene.bursts)
        if (burst.node == node)
            burstsMs.push_back(burst.timeMs);
    const Node& source = scene.map().nodes[node];
    return advance(*source.emitter, source.area, scene.map().renderScale, source.id, scene.presentation.moment.timeMs,
                   burstsMs);
}

const ParticleOverlay::Run& ParticleOverlay::run(const ParticlePreset& preset, double timeMs,
                                                 std::span<const double> burstsMs) {
    return advance(preset.emitter, presetArea, 1, preset.name, timeMs, burstsMs);
}

void ParticleOverlay::draw(Painter& painter, const Emitter& emitter, const Run& run) {
    Image& texture = textures_[emitter.shape];
    if (texture.pixels.empty())
        texture = particleTexture(emitter.shape);
    const Vec2 side = texture.size;
    const Rect visible = painter.viewport().visible();
    for (const Particle& particle : run.particles) {
        const double size =
            std::max(particle.size, 1 / painter.viewport().scale); // the runtime never draws less than a pixel
        if (visible.meets(Rect::around(particle.position, size)))
            painter.piece({&texture, texture.whole()},
                          Transform::translation(particle.position) * Transform::rotation(particle.rotation) *
                              Transform::scaling(size / side) * Transform::translation(-side / 2.0),
                          {particle.color}, Sampling::Smooth);
    }
}

void ParticleOverlay::draw(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    for (std::size_t index = 0; index < map.nodes.size(); ++index)
        if (const Node& node = map.nodes[index];
            node.emitter &&
            particleReach(*node.emitter, node.area, map.renderScale).meets(painter.viewport().visible(1)))
            draw(painter, *node.emitter, run(scene, index));
}

void drawEmitterGuides(Painter& painter, const Emitter& emitter, const Rect& area, double renderScale) {
    constexpr int arcSteps = 32;
    const Color color = palette::ofNode("particle_emitter");
    painter.outline(area, color);
    painter.outline(particleReach(emitter, area, renderScale), palette::grey.faded(0.6F));

    const Vec2 apex = emitter.emission == EmissionShape::Line ? Vec2{area.centre().x, area.min.y} : area.centre();
    const Vec2 ray{painter.viewport().units(44), 0};
    const double spread = emitter.direction ? emitter.spread : 360;
    Polygon cone = spread < 360 ? Polygon{apex} : Polygon{};
    for (int step = 0; step <= arcSteps; ++step)
        cone.push_back(apex + Transform::rotation(emitter.direction.value_or(0) +
                                                  spread * (static_cast<double>(step) / arcSteps - 0.5))(ray));
    painter.outline(cone, palette::yellow.faded(0.8F));
    if (emitter.direction)
        painter.arrow(apex, apex + Transform::rotation(*emitter.direction)(ray * 1.25), palette::yellow, 1.5);
}

} // namespace tilescope
