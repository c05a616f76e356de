#pragma once

#include "model/ldtk/context.hpp"

namespace tilescope::ldtk {

/// Adds a map to the project for an entry of "levels", and reads the level's own file if it has one.
/// `bulk` is that of the project file.
void readLevel(Context& context, const Field& head, Bulk& bulk, std::optional<std::size_t> world);

} // namespace tilescope::ldtk
