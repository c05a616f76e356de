#pragma once

#include "model/geometry/rect.hpp"

#include <string>
#include <vector>

namespace tilescope::test {

/// Letters that follow each other with two blanks between them at most, and where they are.
struct Phrase {
    std::string text;
    Rect area;
    /// The top of its line.
    double line = 0;
};

/// Reads the last frame's text back from its triangles, by finding each glyph in the font atlas. So a test sees what
/// a user would, and nothing that was clipped or scrolled away. In reading order.
std::vector<Phrase> readScreen();

} // namespace tilescope::test
