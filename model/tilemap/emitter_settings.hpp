#pragma once

#include "model/project/emitter.hpp"

#include <span>

namespace tilescope::tilemap {

/// Those that are no defaults, as an emitter's object in a file, a member to a line.
std::string settingsJson(std::span<const EmitterSetting> settings);
/// What the runtime makes of these settings.
Emitter emitterFrom(std::span<const EmitterSetting> settings);

} // namespace tilescope::tilemap
