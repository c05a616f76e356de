#pragma once

#include <cstdint>
#include <span>
#include <string>

struct isal_zstream; // NOLINT(readability-identifier-naming): ISA-L's name

namespace tilescope {

/// Raw deflate blocks that end on a whole byte, none of them marked as the last, so that parts join into one stream.
/// `stream` is only room to work in. On one kind of processor the result depends on `bytes` alone.
std::string deflatePart(std::span<std::uint8_t> bytes, isal_zstream& stream);

} // namespace tilescope
