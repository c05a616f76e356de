#pragma once

#include "model/reading/reader.hpp"

namespace tilescope::ldtk {

Reader reader();

} // namespace tilescope::ldtk
