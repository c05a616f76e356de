#pragma once

#include "model/tiled/context.hpp"

namespace tilescope::tiled {

/// Fills in a deferred map. If its file cannot be read, that is reported, the map stays empty, and this is false.
bool readMap(Context& context, std::size_t index);

} // namespace tilescope::tiled
