#pragma once

#include "model/reading/reader.hpp"

namespace tilescope::tiled {

/// Maps, tilesets, templates, worlds and projects of Tiled, in XML or JSON.
Reader reader();

} // namespace tilescope::tiled
