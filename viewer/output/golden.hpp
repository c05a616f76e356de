#pragma once

#include "model/project/image.hpp"

namespace tilescope {

struct Mismatch {
    /// How many pixels differ, and where; empty if none does.
    std::string summary;
    /// The actual picture in faint grey, with those pixels in a signal colour.
    Image picture;
};

/// `tolerance` is how far a channel may differ.
Mismatch compareWithGolden(const Image& actual, const Image& golden, int tolerance);

} // namespace tilescope
