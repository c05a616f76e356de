#pragma once

#include "model/project/image.hpp"
#include "viewer/paint/system_fonts.hpp"

#include <functional>
#include <map>

namespace tilescope {

/// For the text that goes into pictures: the embedded fonts, and the system's for East Asian letters.
class Font {
public:
    /// Calls `place` for each visible glyph of one line of UTF-8, with its offset from the line's top-left corner in
    /// whole pixels, and returns the line's size. The images are premultiplied white, and live as long as the font.
    Vec2 layOut(std::string_view text, int emPixels, const std::function<void(const Image&, Vec2)>& place);

private:
    struct Glyph {
        Image image;
        /// From the pen, which is on the baseline.
        Cell offset{0, 0};
        double advance = 0;
    };

    const Glyph& glyphOf(int codePoint, int emPixels);

    SystemFonts systemFonts_;
    std::map<std::pair<int, int>, Glyph> glyphs_;
};

} // namespace tilescope
