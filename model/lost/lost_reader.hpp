#pragma once

#include "model/reading/reader.hpp"

namespace tilescope::lost {

/// For exports of Lost Editor.
Reader reader();

} // namespace tilescope::lost
