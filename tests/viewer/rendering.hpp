#pragma once

#include "model/project/image_decoding.hpp"
#include "tests/support/offscreen.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope::test {

class Rendering : public Offscreen {
protected:
    /// Through the whole path to a PNG, and back.
    Image render(const TestProject& project, const View& view = {}) {
        Renderer renderer(painter, project.load());
        renderer.setNotes(std::make_shared<const std::vector<Note>>(notes));
        return decodeImage(pngOf(painter, composeView(renderer, view)));
    }
    Image part(const TestProject& project, Vec2 corner, Vec2 size = {16, 16}, View view = {}) {
        view.region = Rect::at(corner, size);
        return render(project, view);
    }

    /// For the overlay of that name.
    std::vector<Note> notes;
};

/// `size` pixels, each the one of `source` that `from` names, or clear outside it.
inline Image sampled(const Image& source, Size size, const std::function<Cell(Cell)>& from) {
    Image image = Image::blank(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            if (const Cell at = from({x, y}); PixelRect{at.x, at.y, 1, 1}.fitsIn(source.size))
                image.at(x, y) = source.at(at.x, at.y);
    return image;
}

inline Image cut(const Image& source, PixelRect rect) {
    return sampled(source, rect.size(), [&](Cell at) { return at + Cell{rect.x, rect.y}; });
}

inline testing::AssertionResult same(const Image& actual, const Image& expected, int tolerance = 0) {
    if (actual.size != expected.size)
        return testing::AssertionFailure() << "the size is " << actual.size.x << " x " << actual.size.y;
    const PixelDifference difference = comparePixels(actual, expected, tolerance);
    return testing::AssertionResult(difference.count == 0)
           << difference.count << " pixels differ by up to " << difference.largest << ", from "
           << difference.bounds.min.x << "," << difference.bounds.min.y;
}

} // namespace tilescope::test
