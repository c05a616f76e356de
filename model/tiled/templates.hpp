#pragma once

#include "model/tiled/context.hpp"

namespace tilescope::tiled {

/// Null if the file is broken.
const Template* templateAt(Context& context, const std::string& path);

/// Null if the object names none, or one that cannot be read.
const Template* templateOf(Context& context, const Field& object);

} // namespace tilescope::tiled
