#include "model/tilemap/emitter_settings.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/tilemap/context.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {

std::string settingsJson(std::span<const EmitterSetting> settings) {
    constexpr std::array timingNames{"start_delay", "emitter_duration", "burst_interval", "loop"};
    std::vector<std::string> members;
    std::vector<std::string> timing;
    for (const EmitterSetting& setting : settings) {
        const auto* word = std::get_if<std::string>(&setting.value); // always one of the runtime's own
        if (!setting.isDefault)
            (contains(timingNames, setting.name) ? timing : members)
                .push_back(
                    fmt::format("\"{}\": {}", setting.name, word != nullptr ? inQuotes(*word) : textOf(setting.value)));
    }
    if (!timing.empty())
        members.push_back("\"timing\": {" + join(timing) + "}");
    return "{\n  " + join(members, ",\n  ") + "\n}";
}

Emitter emitterFrom(std::span<const EmitterSetting> settings) {
    const std::string json = settingsJson(settings);
    TextStream stream(json);
    FindingSink unheard;
    JsonFile file{.typing = Typing::Coercing, .sink = &unheard};
    parseJson(stream, file.tree, {});
    return readEmitter(Field(file), "", unheard);
}

} // namespace tilescope::tilemap
