#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/tilemap/context.hpp"

#include <fmt/format.h>

namespace tilescope::tilemap {
namespace {

/// The settings that the editor's preview treats otherwise than the runtime, each with the rest of a sentence.
std::vector<std::pair<std::string_view, std::string_view>> previewDifferences(const Emitter& emitter) {
    using enum ParticleShape;
    std::vector<std::pair<std::string_view, std::string_view>> found;
    if (emitter.fade == AlphaFade::Both && !emitter.peakAlpha && std::max(emitter.startColor.a, emitter.endColor.a) < 1)
        found.emplace_back(
            "alpha_fade",
            "peaks at full alpha in the editor, and at its start or end alpha in the game; set fade_peak_alpha");
    if (emitter.rotationSpeed != 0 && !contains(std::array{Circle, Smoke, Heart, Line}, emitter.shape))
        found.emplace_back("rotation_speed", "spins in the editor, but the game turns only hearts and lines");
    if (emitter.groundBias && !emitter.isField() && emitter.emission == EmissionShape::Rect)
        found.emplace_back("ground_bias", "keeps low in the editor, but the game applies ground_bias to fields only");
    return found;
}

bool isInvisible(const Emitter& emitter) {
    const bool usesEnd = emitter.fade != AlphaFade::None;
    const bool usesPeak = emitter.fade == AlphaFade::Both;
    return emitter.startColor.a == 0 && !(usesEnd && emitter.endColor.a > 0) && !(usesPeak && emitter.peakAlpha > 0);
}

/// Apart from case and separators, one letter may be missing or two swapped. In a long name one may also be extra or
/// another, which in a short one gives too many words of a game's own: "model", "trap".
bool nearlySpells(std::string_view key, std::string_view setting) {
    const auto bare = [](std::string_view text) {
        std::string letters = lowercase(text);
        std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
        return letters;
    };
    const std::string typed = bare(key);
    const std::string meant = bare(setting);
    const auto alike = static_cast<std::size_t>(std::ranges::mismatch(typed, meant).in1 - typed.begin());
    const auto goOnAlike = [&](std::size_t skipTyped, std::size_t skipMeant) {
        return alike + skipTyped <= typed.size() && alike + skipMeant <= meant.size() &&
               typed.substr(alike + skipTyped) == meant.substr(alike + skipMeant);
    };
    const bool swapped = goOnAlike(2, 2) && typed[alike] == meant[alike + 1] && typed[alike + 1] == meant[alike];
    return typed == meant || swapped || goOnAlike(0, 1) || (meant.size() >= 6 && (goOnAlike(1, 0) || goOnAlike(1, 1)));
}

void checkKeys(const Field& config, const std::string& name, const Emitter& emitter, FindingSink& sink) {
    std::vector<std::string_view> settings{"fade_peak_alpha", "timing"};
    for (const EmitterSetting& setting : emitter.settings)
        settings.push_back(setting.name);
    for (const Field& holder : {config, config["timing"]}) {
        for (const Field& member : holder) {
            const auto meant = std::ranges::find_if(settings, [&](std::string_view setting) {
                return !holder[setting].exists() && nearlySpells(member.key(), setting);
            });
            if (meant != settings.end() && !contains(settings, member.key()))
                sink.add({Code::EmitterKey, member.source(),
                          fmt::format(R"(Emitter "{}" has the key "{}", which the runtime ignores; write "{}")", name,
                                      member.key(), *meant),
                          fmt::format("{}/{}", name, member.key())});
        }
    }
}

} // namespace

void checkEmitter(const Field& config, const std::string& name, const Emitter& emitter, FindingSink& sink) {
    const auto report = [&](Code code, std::string_view key, std::string_view problem,
                            std::optional<Severity> severity = std::nullopt) {
        sink.add({.code = code,
                  .source = config[key].source(),
                  .message = fmt::format("Emitter \"{}\" {}", name, problem),
                  .subject = name,
                  .severity = severity});
    };
    const double wanted =
        emitter.spawnRate *
        (emitter.duration > 0 ? std::min(emitter.duration, emitter.lifetime.mean()) : emitter.lifetime.mean());
    if (!emitter.wrap && wanted > emitter.maxParticles)
        report(Code::EmitterCapped, "max_particles",
               fmt::format("would keep {} particles alive, but stops at {}; raise max_particles or lower spawn_rate",
                           brief(std::round(wanted)), brief(emitter.maxParticles)));
    if (emitter.maxParticles > limits::liveParticles && (emitter.wrap || wanted > limits::liveParticles))
        report(Code::LimitExceeded, "max_particles",
               fmt::format("may have {} particles; the preview shows {} at most", brief(emitter.maxParticles),
                           limits::liveParticles),
               Severity::Note);
    if (const double direction = config["direction"].asNumber().value_or(-1); direction < 0 && direction != -1)
        report(Code::EmitterDirection, "direction",
               fmt::format("has direction {}, and any negative one means random; write {} to aim it", brief(direction),
                           brief(std::fmod(direction, 360) + 360)));
    if (emitter.isField() && emitter.emission == EmissionShape::Point)
        report(Code::EmitterIdle, "emission_shape",
               "is a field with point emission, which has no area to fill; use rect or circle", Severity::Warning);
    else if (emitter.spawnRate == 0 && !emitter.isField() && config["mode"].asText() != "burst")
        report(Code::EmitterIdle, "spawn_rate", "has spawn_rate 0, so it shows nothing until the game fires a burst");
    for (const auto& [key, problem] : previewDifferences(emitter))
        sink.add({Code::GameDiffers, config[key].source(), fmt::format("Emitter \"{}\" {}", name, problem),
                  std::string(key), name});
    if (emitter.fade == AlphaFade::In && emitter.endColor.a > emitter.startColor.a)
        report(Code::EmitterFade, "alpha_fade",
               fmt::format("fades out: fade_in runs from the end alpha {} to the start alpha {}; swap them",
                           emitter.endColor.bytes()[3], emitter.startColor.bytes()[3]));
    if (isInvisible(emitter))
        report(Code::EmitterInvisible, "start_color_a",
               "has alpha 0 throughout a particle's life, so nothing shows; raise start_color_a");
    checkKeys(config, name, emitter, sink);
}

} // namespace tilescope::tilemap
