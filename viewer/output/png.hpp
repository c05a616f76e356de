#pragma once

#include "model/project/image.hpp"

#include <deque>
#include <functional>
#include <future>
#include <optional>

namespace tilescope {

using ByteSink = std::function<void(std::string_view)>;

/// Writes a PNG strip by strip, compressing strips on all cores. The bytes depend only on the pixels and on how they
/// are cut into strips. PNG libraries compress on one thread, which would take most of the time of a large picture.
class PngWriter {
public:
    /// `view` goes into a text chunk, unless it is empty. With `frames` it is an APNG that loops.
    PngWriter(Size size, std::string_view view, ByteSink sink, std::optional<std::size_t> frames = std::nullopt);

    /// For an APNG, before the rows of each frame.
    void beginFrame(double durationMs);

    /// The next rows, with premultiplied colour.
    void add(Image strip);
    void finish();

private:
    struct Compressed {
        std::string bytes;
        std::uint32_t checksum = 0;
        std::size_t rawBytes = 0;
    };

    static Compressed compress(const Image& strip);
    void writeOldest();
    void writeData(std::string_view bytes);
    void endStream();

    Size size_;
    ByteSink sink_;
    std::size_t framesBegun_ = 0;
    /// APNG numbers its own chunks.
    std::uint32_t sequence_ = 0;
    bool inStream_ = false;
    std::deque<std::future<Compressed>> pending_;
    std::uint32_t checksum_ = 1;
};

/// The view that `PngWriter` stored; nothing if the bytes are no such PNG.
std::optional<std::string> storedView(std::string_view png);

} // namespace tilescope
