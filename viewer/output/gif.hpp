#pragma once

#include "viewer/output/png.hpp"

#include <memory>

struct GifFileType;

namespace tilescope {

/// Writes a looping GIF frame by frame. A frame of at most 255 colours and no partial alpha is exact.
class GifWriter {
public:
    /// `view` goes into a comment. Throws `Error` for a size that the format cannot hold.
    GifWriter(Size size, std::string_view view, ByteSink sink);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() = default;

    /// With premultiplied colour. The duration must keep to `gifDelays`.
    void add(Image frame, double durationMs);
    void finish();

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };
    /// Hands on what the library has written. Throws `Error` if `status` is its failure.
    void flush(int status);

    /// Writes the frame that is held. `wipe` clears the picture after it.
    void writeHeld(bool wipe);

    ByteSink sink_;
    /// A frame is held back until the next tells whether it may stay on screen, so that only what changes is written.
    std::optional<Image> held_;
    double heldMs_ = 0;
    /// What is on screen before the held frame; nothing if that is clear.
    std::optional<Image> shown_;
    /// The library is C, so the sink, which may throw, is not called from within it.
    std::string written_;
    std::unique_ptr<GifFileType, Close> file_;
};

/// The view that `GifWriter` stored; nothing if the bytes are no such GIF.
std::optional<std::string> viewInGif(std::string_view gif);

} // namespace tilescope
