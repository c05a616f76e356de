#pragma once

#include "model/ldtk/context.hpp"

namespace tilescope::ldtk {

// The checks that need every level. They come after `arrangeWorlds`.

/// Level uids, and the lists of neighbours.
void checkLevels(Context& context);
/// References, limits on the number of entities, and the table of contents.
void checkEntities(Context& context, const Field& toc);

} // namespace tilescope::ldtk
