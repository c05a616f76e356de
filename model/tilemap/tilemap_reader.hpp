#pragma once

#include "model/reading/reader.hpp"

namespace tilescope::tilemap {

/// For projects of tilemap-editor. It reads every JSON file below the root, and tells them apart by their content.
Reader reader();

} // namespace tilescope::tilemap
