#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/fields.hpp"
#include "panels/inspector/details.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Returns whether the user changed it.
bool drawSetting(EmitterSetting& setting, Color ink) {
    const ui::Scope color = ui::withText(ink);
    bool changed = false;
    ImGui::SetNextItemWidth(-1);
    if (auto* number = std::get_if<double>(&setting.value))
        changed =
            ImGui::DragScalar("##value", ImGuiDataType_Double, number,
                              static_cast<float>(std::max(0.02, std::abs(*number) / 100)), nullptr, nullptr, "%.4g") &&
            std::isfinite(*number);
    else if (auto* flag = std::get_if<bool>(&setting.value))
        changed = ImGui::Checkbox("##value", flag);
    else
        ui::fitted(textOf(setting.value), ink);
    if (setting.written)
        ui::wrapped(fmt::format("▲ {} (file: {})", textOf(setting.value), textOf(*setting.written)),
                    palette::of(Severity::Warning));
    setting.isDefault = setting.isDefault && !changed;
    return changed;
}

/// The four settings of a colour as one swatch. Returns whether the user changed it.
bool drawColorSetting(std::span<EmitterSetting, 4> channels, Color ink) {
    std::array<float, 4> color{};
    std::ranges::transform(channels, color.begin(), [](const EmitterSetting& channel) {
        return static_cast<float>(std::get<double>(channel.value) / 255);
    });
    const bool changed =
        ImGui::ColorEdit4("##value", color.data(), ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaPreviewHalf);
    for (std::size_t index = 0; changed && index < color.size(); ++index)
        channels[index] = {channels[index].name, std::round(color[index] * 255.0)};
    ImGui::SameLine();
    ui::fitted(Color{color[0], color[1], color[2], color[3]}.hex(), ink);
    return changed;
}

/// What the file has for these settings, if any of them is being tried at another value; else empty.
std::string valuesReplacedBy(std::span<const EmitterSetting> settings, std::span<const EmitterSetting> own) {
    std::vector<std::string> values;
    bool differs = false;
    for (const EmitterSetting& setting : settings) {
        if (const auto twin = indexOf(own, &EmitterSetting::name, setting.name)) {
            values.push_back(textOf(own[*twin].value));
            differs = differs || std::is_neq(compareValues(own[*twin].value, setting.value));
        }
    }
    return differs ? join(values) : "";
}

/// `own` are the file's. Returns whether the user changed one.
bool drawSettings(std::span<EmitterSetting> settings, std::span<const EmitterSetting> own) {
    const ui::Scope table = ui::table("settings", 2, ImGuiTableFlags_RowBg);
    bool changed = false;
    for (std::size_t index = 0; table && index < settings.size(); ++index) {
        const ui::Scope id = ui::withId(index);
        const std::string name = settings[index].name;
        const bool isColor = name.ends_with("_color_r");
        const std::span<EmitterSetting> row = settings.subspan(index, isColor ? 4 : 1);
        const std::string replaced = valuesReplacedBy(row, own);
        const Color plain = std::ranges::all_of(row, &EmitterSetting::isDefault) ? ui::dimColor : ui::textColor;
        const Color ink = replaced.empty() ? plain : palette::orange;
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        ui::fitted(isColor ? name.substr(0, name.size() - 2) : name, ink);
        if (!replaced.empty())
            ui::fitted("tried, was " + replaced, palette::orange);
        ImGui::TableNextColumn();
        changed = (isColor ? drawColorSetting(row.first<4>(), ink) : drawSetting(row.front(), ink)) || changed;
        index += isColor ? 3 : 0;
    }
    return changed;
}

void previewPreset(Details& details, const ParticlePreset& preset) {
    ParticleOverlay& particles = details.document.renderer().particles();
    const ParticleOverlay::Run& run = particles.run(preset, details.clock.timeMs(), details.state.presetBurstsMs);
    Rect content = particleReach(preset.emitter, ParticleOverlay::presetArea, 1);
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
}

/// Null unless values of this item are being tried.
const ParticlePreset* trialOf(const Details& details, const Item& item) {
    const auto& trial = details.state.trial;
    return trial && trial->of == std::pair(details.document.revision(), item) ? &trial->preset : nullptr;
}

/// In a window of its own over the map, so that the settings stay under the pointer.
void drawTrial(Details& details, const ParticlePreset& preset) {
    const Rect& map = details.view.canvasArea;
    ImGui::SetNextWindowPos(ui::toImVec({map.max.x - ui::em(0.5), map.min.y + ui::em(0.5)}), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({ui::em(18), 0});
    ImGui::Begin("trial", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    ui::text("With the values being tried", ui::dimColor);
    previewPreset(details, preset);
    ImGui::End();
}

/// The settings, which can be changed to try them. No file changes.
void drawTuning(Details& details, const Item& item, const Emitter& own) {
    const ParticlePreset* tried = trialOf(details, item);
    std::vector<EmitterSetting> settings = (tried != nullptr ? tried->emitter : own).settings;
    ui::copyButton("Copy as JSON", details.project().format.emitters.spell(settings));
    ImGui::SameLine();
    const bool resets = ui::button("Reset", "Back to the file's values", tried != nullptr);
    ui::hint("Grey values are defaults. Drag one to try another.");
    const bool changed = drawSettings(settings, own.settings);
    auto& trial = details.state.trial;
    if ((changed || resets) && trial) {
        details.document.renderer().particles().forget(trial->preset.emitter);
        trial.reset();
    }
    if (changed) {
        trial = {{details.document.revision(), item},
                 {.emitter = details.project().format.emitters.interpret(settings)}};
        for (std::size_t index = 0; index < std::min(settings.size(), trial->preset.emitter.settings.size()); ++index)
            if (EmitterSetting& kept = trial->preset.emitter.settings[index]; kept.name == settings[index].name)
                kept = {kept.name, settings[index].value, std::nullopt,
                        kept.isDefault}; // unrounded, so that a slow drag adds up
        details.clock.playing = true;
    }
}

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
    drawTuning(details, ref, *node.emitter);
    if (const ParticlePreset* tried = trialOf(details, ref))
        drawTrial(details, *tried);
}

void drawDetails(Details& details, const PresetRef& ref) {
    const ParticlePreset& own = details.project().presets[ref.preset];
    const ParticlePreset& preset = trialOf(details, ref) != nullptr ? *trialOf(details, ref) : own;
    previewPreset(details, preset);
    if (drawEmitter(
            preset.emitter,
            details.document.renderer().particles().run(preset, details.clock.timeMs(), details.state.presetBurstsMs),
            particleReach(preset.emitter, ParticleOverlay::presetArea, 1))) {
        details.state.presetBurstsMs.assign(1, details.clock.timeMs());
        details.clock.playing = true;
    }
    drawTuning(details, ref, own.emitter);
}

} // namespace tilescope
