#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/tilemap/context.hpp"
#include "model/tilemap/schema.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

constexpr double unbounded = limits::number;

/// Reads settings as the runtime does, and keeps a list of what it made of each.
class SettingReader {
public:
    SettingReader(const std::string& name, FindingSink& sink) : name_(name), sink_(sink) {}

    double number(const Field& field, double fallback, Interval allowed = {-unbounded, unbounded}) {
        const double written = field.number(fallback);
        return settle(field, written, std::clamp(written, allowed.min, allowed.max));
    }

    double whole(const Field& field, double fallback, Interval allowed) {
        const double written = field.number(fallback);
        return settle(field, written, std::clamp(std::trunc(written), allowed.min, allowed.max));
    }

    bool flag(const Field& field, bool fallback) {
        const bool value = field.exists() ? field.truth() : fallback;
        settings_.push_back({std::string(field.key()), value, std::nullopt, !field.exists()});
        return value;
    }

    /// The position of the value among `names`.
    std::size_t choice(const Field& field, std::initializer_list<std::string_view> names, std::size_t fallback) {
        const auto index = indexWhere(names, [&](std::string_view name) { return name == field.asText(); });
        const std::string chosen(names.begin()[index.value_or(fallback)]);
        settings_.push_back({std::string(field.key()), chosen, std::nullopt, !field.exists()});
        if (!index && field.present())
            replaced(field, inQuotes(chosen));
        return index.value_or(fallback);
    }

    Color color(const Field& config, const std::array<std::string_view, 4>& keys, Color fallback) {
        const auto usual = fallback.bytes();
        std::array<double, 4> channels{};
        for (std::size_t i = 0; i < channels.size(); ++i)
            channels[i] = whole(config[keys[i]], usual[i], {0, 255});
        return Color::fromBytes(channels[0], channels[1], channels[2], channels[3]);
    }

    std::vector<EmitterSetting> take() { return std::move(settings_); }

private:
    double settle(const Field& field, double written, double used) {
        settings_.push_back({std::string(field.key()), used, std::nullopt, !field.exists()});
        if (used != written && field.present())
            replaced(field, brief(used));
        return used;
    }

    void replaced(const Field& field, std::string_view used) {
        settings_.back().written = field.value();
        sink_.add({Code::EmitterValue, field.source(),
                   fmt::format("Emitter \"{}\" has {} {}, which the runtime turns into {}; write that instead", name_,
                               field.key(), field.shown(), used),
                   fmt::format("{}/{}", name_, field.key())});
    }

    const std::string& name_;
    FindingSink& sink_;
    std::vector<EmitterSetting> settings_;
};

void readMotion(SettingReader& read, const Field& config, Emitter& emitter) {
    emitter.spawnRate = read.whole(config["spawn_rate"], emitter.spawnRate, {0, unbounded});
    emitter.maxParticles = read.whole(config["max_particles"], emitter.maxParticles, {1, unbounded});
    emitter.lifetime.min = read.number(config["lifetime_min"], emitter.lifetime.min, {0.1, unbounded});
    emitter.lifetime.max = read.number(config["lifetime_max"], emitter.lifetime.max, {emitter.lifetime.min, unbounded});
    emitter.speed.min = read.number(config["speed_min"], emitter.speed.min, {0, unbounded});
    emitter.speed.max = read.number(config["speed_max"], emitter.speed.max, {emitter.speed.min, unbounded});
    if (const double direction = read.number(config["direction"], -1); direction >= 0)
        emitter.direction = direction;
    emitter.spread = read.number(config["spread"], emitter.spread, {0, 360});
    emitter.gravity.x = read.number(config["gravity_x"], emitter.gravity.x);
    emitter.gravity.y = read.number(config["gravity_y"], emitter.gravity.y);
    emitter.wrap = read.flag(config["wrap"], false);
}

void readAppearance(SettingReader& read, const Field& config, Emitter& emitter) {
    emitter.shape = static_cast<ParticleShape>(
        read.choice(config["particle_shape"],
                    {"circle", "smoke", "square", "diamond", "star", "sparkle", "fog", "heart", "line"}, 0));
    emitter.size.min = read.whole(config["particle_size_min"], emitter.size.min, {1, unbounded});
    emitter.size.max = read.whole(config["particle_size_max"], emitter.size.max, {emitter.size.min, unbounded});
    emitter.startColor =
        read.color(config, {"start_color_r", "start_color_g", "start_color_b", "start_color_a"}, emitter.startColor);
    emitter.endColor =
        read.color(config, {"end_color_r", "end_color_g", "end_color_b", "end_color_a"}, emitter.endColor);
    emitter.startScale = read.number(config["start_scale"], emitter.startScale, {0.1, unbounded});
    emitter.endScale = read.number(config["end_scale"], emitter.endScale, {0.1, unbounded});
    emitter.rotationSpeed = read.number(config["rotation_speed"], 0);
    emitter.fade =
        static_cast<AlphaFade>(read.choice(config["alpha_fade"], {"none", "fade_out", "fade_in", "fade_both"}, 1));
    if (config["fade_peak_alpha"].present())
        emitter.peakAlpha = read.whole(config["fade_peak_alpha"], 255, {0, 255}) / 255;
}

void readSchedule(SettingReader& read, const Field& config, Emitter& emitter) {
    read.choice(config["mode"], {"continuous", "burst", "field"}, 0); // a label: the other settings decide
    emitter.burstCount = read.whole(config["burst_count"], emitter.burstCount, {0, unbounded});
    constexpr std::array qualityFactors{0.72, 1.0, 1.25};
    emitter.fieldDensity = read.number(config["coverage"], 1, {0.05, unbounded});
    emitter.fieldDensity *= qualityFactors[read.choice(config["field_quality"], {"low", "medium", "high"}, 1)];
    emitter.groundBias = read.flag(config["ground_bias"], false);

    const Field timing = config["timing"].isObject() ? config["timing"] : config;
    emitter.startDelay = read.number(timing["start_delay"], 0, {0, unbounded});
    emitter.duration = read.number(timing["emitter_duration"], 0, {0, unbounded});
    emitter.burstInterval = read.number(timing["burst_interval"], 0, {0, unbounded});
    emitter.loop = read.flag(timing["loop"], true);
}

} // namespace

Emitter readEmitter(const Field& config, const std::string& name, FindingSink& sink) {
    checkTypes(config, Schema::Emitter);
    SettingReader read(name, sink);
    Emitter emitter{.source = config.source()};
    emitter.emission =
        static_cast<EmissionShape>(read.choice(config["emission_shape"], {"point", "rect", "circle", "line"}, 0));
    readMotion(read, config, emitter);
    readAppearance(read, config, emitter);
    readSchedule(read, config, emitter);
    emitter.settings = read.take();
    checkEmitter(config, name, emitter, sink);
    return emitter;
}

void readParticleLibrary(Context& context, const Field& root) {
    for (const Field& entry : root["particle_systems"].array()) {
        if (!entry.requireObject() || !entry["config"].requireObject())
            continue;
        const std::string name = entry["name"].text("Unnamed");
        context.project.presets.push_back(
            {name, readEmitter(entry["config"], name, context.reading.sink()), entry.source()});
    }
}

} // namespace tilescope::tilemap
