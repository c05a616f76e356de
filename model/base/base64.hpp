#pragma once

#include <string>
#include <string_view>

namespace tilescope {

std::string base64(std::string_view bytes);

/// Skips white space. Throws `Error` with the cause.
std::string fromBase64(std::string_view text);

} // namespace tilescope
