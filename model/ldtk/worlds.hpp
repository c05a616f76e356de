#pragma once

#include "model/ldtk/context.hpp"

namespace tilescope::ldtk {

/// Once every level has been read: adds the worlds, gives each map its place and its background, and tells apart the
/// maps that share a name.
void arrangeWorlds(Context& context, const Field& root);

} // namespace tilescope::ldtk
