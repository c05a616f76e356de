#pragma once

#include "model/project/image.hpp"

#include <string_view>

namespace tilescope::ldtk {

/// The first frame of a file that Aseprite saved, with its visible layers flattened. Every layer is blended normally.
/// Throws `Error` with the cause, or `LimitError`.
Image decodeAseprite(std::string_view bytes);

} // namespace tilescope::ldtk
