#include "viewer/output/composition.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/files/output_file.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Every OpenGL 3.3 device that is still in use draws this.
constexpr int targetSide = 4096;

/// Enough rows to make a draw worth its overhead, and few enough to keep all cores compressing in little memory.
int stripRows(Size size) {
    constexpr int usualPixels = 1 << 19;
    constexpr int mostPixels = 1 << 22;
    return std::min({std::max({usualPixels / size.x, std::min(64, mostPixels / size.x), 1}), size.y, targetSide});
}

} // namespace

Size pictureSize(Vec2 region, double scale) {
    const Vec2 size{std::max(1.0, std::round(region.x * scale)), std::max(1.0, std::round(region.y * scale))};
    if (size.x * size.y > limits::outputPixels || std::max(size.x, size.y) > limits::outputSide)
        throw Error(fmt::format("the picture would be {:.0f} x {:.0f} px, past the limit of {:.0f} px ({:.0f} a side); "
                                "choose a smaller --region or --scale",
                                size.x, size.y, limits::outputPixels, limits::outputSide));
    return size;
}

void drawStrips(Painter& painter, const Composition& composition, const std::function<void(Image)>& take) {
    const Size size = composition.size;
    const Size step{std::min(size.x, targetSide), stripRows(size)};
    const bool isSmall = static_cast<double>(size.x) * size.y <= smallPicturePixels;
    for (int top = 0; top < size.y; top += step.y) {
        Image strip = Image::blank({size.x, std::min(step.y, size.y - top)});
        for (const Composition::Pane& pane : composition.panes) {
            const int firstRow = std::max(top, pane.area.y);
            const int rows = std::min(top + strip.size.y, pane.area.y + pane.area.height) - firstRow;
            for (int left = 0; rows > 0 && left < pane.area.width; left += step.x) {
                const PixelRect part{0, 0, std::min(step.x, pane.area.width - left), rows};
                const Viewport viewport{pane.origin, pane.scale, {left, firstRow - pane.area.y}, part};
                const Cell corner{pane.area.x + left, firstRow - top};
                if (isSmall) {
                    painter.drawSmall(strip, corner, viewport, pane.background, pane.paint);
                } else {
                    const gl::RenderTarget& target = painter.lendTarget(step);
                    painter.draw(target, viewport, pane.background, pane.paint);
                    target.read(part, strip, corner);
                }
            }
        }
        take(std::move(strip));
    }
}

void writePng(Painter& painter, const Composition& composition, const ByteSink& sink, Progress* progress) {
    PngWriter writer(composition.size, composition.view, sink);
    if (progress != nullptr)
        progress->expect(composition.size.y);
    drawStrips(painter, composition, [&](Image strip) {
        if (progress != nullptr)
            progress->advance(strip.size.y);
        writer.add(std::move(strip));
    });
    writer.finish();
}

void writePng(Painter& painter, const Composition& composition, const std::filesystem::path& file, Progress* progress) {
    OutputFile output(file);
    writePng(painter, composition, [&](std::string_view bytes) { output.write(bytes); }, progress);
    output.commit();
}

void writePng(const Image& image, std::string_view view, const std::filesystem::path& file) {
    OutputFile output(file);
    PngWriter writer(image.size, view, [&](std::string_view bytes) { output.write(bytes); });
    writer.add(image);
    writer.finish();
    output.commit();
}

std::string pngOf(Painter& painter, const Composition& composition) {
    std::string png;
    writePng(painter, composition, [&](std::string_view bytes) { png += bytes; });
    return png;
}

} // namespace tilescope
