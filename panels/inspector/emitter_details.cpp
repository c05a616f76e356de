#include "model/base/text.hpp"
#include "panels/inspector/details.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Returns whether the user asked for a burst.
bool drawEmitter(const Emitter& emitter, const ParticleOverlay::Run& run, const Rect& reach) {
    ui::section("Emitter");
    const std::size_t cap = run.system.cap();
    ImGui::ProgressBar(static_cast<float>(run.particles.size()) / static_cast<float>(cap), {-1, 0},
                       fmt::format("{} of {} alive", run.particles.size(), cap).c_str());
    const bool fired =
        ui::button("Fire a burst", fmt::format("Adds {} particles now, as the game can", brief(emitter.burstCount)));
    ImGui::SameLine();
    ui::fitted(fmt::format("Reach {} px", ui::pair(rounded(reach.size()), " × ")), ui::dimColor);

    if (const ui::Scope table = ui::table("settings", 2, ImGuiTableFlags_RowBg)) {
        for (const EmitterSetting& setting : emitter.settings) {
            ImGui::TableNextColumn();
            ui::fitted(setting.name, ui::dimColor);
            ImGui::TableNextColumn();
            if (setting.written)
                ui::wrapped(fmt::format("▲ {} (file: {})", textOf(setting.value), textOf(*setting.written)),
                            palette::of(Severity::Warning));
            else
                ui::fitted(textOf(setting.value));
        }
    }
    return fired;
}

} // namespace

void drawDetails(Details& details, const NodeRef& ref) {
    const Map& map = details.project().maps[ref.map];
    const Node& node = map.nodes[ref.node];
    {
        ui::Fields fields("node");
        fields.add("Type", node.type, palette::ofNode(node.type));
        fields.add("Id", node.id);
        fields.add("Area", rectText(node.area));
        fields.add("In world px",
                   map.renderScale == 1 ? "" : rectText(Transform::scaling(Vec2{map.renderScale})(node.area)));
    }
    if (!node.emitter || ref.map != details.view.scene.mapIndex)
        return details.properties(ref);
    if (drawEmitter(*node.emitter, details.document.renderer().particles().run(details.view.scene, ref.node),
                    particleReach(*node.emitter, node.area, map.renderScale))) {
        details.view.fireBurst(ref.node);
        details.clock.playing = true;
    }
}

void drawDetails(Details& details, const PresetRef& ref) {
    const ParticlePreset& preset = details.project().presets[ref.preset];
    ParticleOverlay& particles = details.document.renderer().particles();
    const ParticleOverlay::Run& run = particles.run(preset, details.clock.timeMs(), details.state.presetBurstsMs);
    const Rect reach = particleReach(preset.emitter, ParticleOverlay::presetArea, 1);
    Rect content = reach;
    content.include(ParticleOverlay::presetArea);
    details.preview(
        content,
        [&] {
            drawEmitterGuides(details.painter(), preset.emitter, ParticleOverlay::presetArea, 1);
            particles.draw(details.painter(), preset.emitter, run);
        },
        14);
    if (!details.clock.playing)
        ui::hint("The clock is paused. Space plays it.");
    if (drawEmitter(preset.emitter, run, reach)) {
        details.state.presetBurstsMs = {details.clock.timeMs()};
        details.clock.playing = true;
    }
}

} // namespace tilescope
