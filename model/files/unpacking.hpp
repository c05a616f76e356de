#pragma once

#include "model/files/file_source.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace tilescope {

/// Skips white space. Throws `Error` with the cause.
std::string fromBase64(std::string_view text);

// These streams unpack no more than is read, and throw `Error` with the cause. `packed` must outlive them.

/// For zlib and gzip alike.
std::unique_ptr<ByteStream> inflating(std::string_view packed);
std::unique_ptr<ByteStream> unpackingZstd(std::string_view packed);

} // namespace tilescope
