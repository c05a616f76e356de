#pragma once

#include <string_view>

namespace tilescope {

std::string_view version();
/// The installed data folder, relative to the program's.
std::string_view dataFromBin();

} // namespace tilescope
