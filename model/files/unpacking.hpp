#pragma once

#include "model/files/file_source.hpp"

#include <memory>
#include <string_view>

namespace tilescope {

// These streams unpack no more than is read, and throw `Error` with the cause. `packed` must outlive them.

/// For zlib and gzip alike.
std::unique_ptr<ByteStream> inflating(std::string_view packed);
std::unique_ptr<ByteStream> unpackingZstd(std::string_view packed);

} // namespace tilescope
