#pragma once

#include "model/reading/reader.hpp"

namespace tilescope::lost {

/// For exports of Lost Editor.
const Reader& reader();

} // namespace tilescope::lost
