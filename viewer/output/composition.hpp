#pragma once

#include "model/base/progress.hpp"
#include "viewer/output/png.hpp"
#include "viewer/paint/painter.hpp"

#include <filesystem>

namespace tilescope {

/// A picture of any size, described so that it can be drawn a part at a time.
struct Composition {
    struct Pane {
        /// In the picture. Panes may not overlap.
        PixelRect area;
        /// The map point at its corner.
        Vec2 origin{0, 0};
        double scale = 1;
        Color background{0, 0, 0, 0};
        std::function<void()> paint;
    };

    Size size{0, 0};
    std::vector<Pane> panes;
    /// Stored in the PNG, unless it is empty.
    std::string view;
};

/// The size of `region` at `scale`, at least a pixel. Throws `Error` past the limit for a picture.
Size pictureSize(Vec2 region, double scale);

/// Calls `take` with each strip of premultiplied rows, from the top.
void drawStrips(Painter& painter, const Composition& composition, const std::function<void(Image)>& take);
void writePng(Painter& painter, const Composition& composition, const ByteSink& sink, Progress* progress = nullptr);
std::string pngOf(Painter& painter, const Composition& composition);
/// Never damages an earlier file. Throws `Error`.
void writePng(Painter& painter, const Composition& composition, const std::filesystem::path& file,
              Progress* progress = nullptr);
/// Writes an opaque image.
void writePng(const Image& image, std::string_view view, const std::filesystem::path& file);

} // namespace tilescope
