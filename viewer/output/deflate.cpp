#include "viewer/output/deflate.hpp"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <cassert>
#include <vector>

namespace tilescope {

std::string deflatePart(std::span<std::uint8_t> bytes, isal_zstream& stream) {
    assert(!bytes.empty());
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL2_DEFAULT);
    isal_deflate_init(&stream);
    stream.level = 2;
    stream.level_buf = workspace.data();
    stream.level_buf_size = static_cast<std::uint32_t>(workspace.size());
    stream.flush = SYNC_FLUSH;
    std::string packed;
    // When ISA-L 2.30's main loop starts a stream, it hashes the stream's address in place of the data at the third
    // byte. Eight bytes are too few for that loop, and enough for the one that finishes a block to start the stream
    // instead.
    const std::size_t lead = std::min<std::size_t>(8, bytes.size());
    for (const std::span<std::uint8_t> part : {bytes.first(lead), bytes.subspan(lead)}) {
        stream.next_in = part.data();
        stream.avail_in = static_cast<std::uint32_t>(part.size());
        do {
            packed.resize(packed.size() + part.size() / 4 + 1024);
            stream.next_out = reinterpret_cast<std::uint8_t*>(packed.data()) + stream.total_out;
            stream.avail_out = static_cast<std::uint32_t>(packed.size() - stream.total_out);
            [[maybe_unused]] const int result = isal_deflate(&stream);
            assert(result == COMP_OK);
        } while (stream.avail_out == 0);
    }
    packed.resize(stream.total_out);
    return packed;
}

} // namespace tilescope
