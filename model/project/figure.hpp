#pragma once

#include "model/base/color.hpp"
#include "model/base/value.hpp"
#include "model/geometry/polygon.hpp"
#include "model/project/image.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace tilescope {

enum class FigureKind { Rectangle, Ellipse, Point, Polygonal, Polyline, Text, Tile, Cross };

constexpr std::string_view nameOf(FigureKind kind) {
    constexpr std::array<std::string_view, 8> names{"rectangle", "ellipse", "point", "polygon",
                                                    "polyline",  "text",    "tile",  "cross"};
    return names[static_cast<std::size_t>(kind)];
}

/// Text that is part of a map. It is cut off at its figure's box.
struct Lettering {
    std::string text;
    /// Shown, but not used: every machine draws the same letters.
    std::string family;
    int emPixels = 16;
    Color color;
    bool wraps = false, bold = false, italic = false, underlined = false, struckOut = false, justified = false;
    /// From 0 to 1 across and down the box.
    Vec2 alignment{0, 0};
};

/// How a picture is made to suit a box of another size.
enum class BoxFit { Stretch, Inside, Cover, Cropped, Uncropped, Repeat, NineSlice };

constexpr std::string_view nameOf(BoxFit fit) {
    constexpr std::array<std::string_view, 7> names{"stretched", "fitted inside", "covering",  "full size, cropped",
                                                    "full size", "repeated",      "nine-slice"};
    return names[static_cast<std::size_t>(fit)];
}

/// A picture that fills a figure's box. `scene/patches.hpp` places it.
struct BoxArt {
    Piece piece;
    /// Into `Project::tilesets`; nothing if the file names one that does not exist.
    std::optional<std::size_t> tileset;
    BoxFit fit = BoxFit::Stretch;
    /// The point, from 0 to 1 on each axis, at which the picture and the box are aligned.
    Vec2 pivot{0, 0};
    /// For a nine-slice: the pixels at the left and top, and at the right and bottom, that are not repeated.
    Size nearBorders{0, 0}, farBorders{0, 0};
    Color tint;
};

/// Places that one of an entity's properties names.
struct Route {
    enum class Style {
        /// Each by itself.
        Stops,
        /// From the entity through each in turn; and the same with a way back to the entity.
        Path,
        Loop,
        /// From the entity to each.
        Star,
        /// They are no places, but the outline of a range.
        Ring
    };

    Style style = Style::Path;
    /// In the entity's pixels.
    std::vector<Vec2> points;
};

/// The shape that one entity was drawn with.
struct Figure {
    FigureKind kind = FigureKind::Rectangle;
    /// Its position, size and vertices as the file has them, before any projection.
    Vec2 stored{0, 0}, size{0, 0};
    Polygon vertices;
    /// In the entity's pixels. One point stands for a marker of no size, and a polyline retraces its steps. Empty for a
    /// tile that has the box of its sprite.
    Polygon outline;
    /// Of the outline, if the project gives it one.
    std::optional<Color> color;
    /// How strongly the colour fills the outline, and draws it around `art`.
    float fillOpacity = 0.2F, lineOpacity = 1;
    std::optional<BoxArt> art;
    std::vector<Route> routes;
    std::optional<Lettering> lettering;
    /// For a tile: as `TileKind::packed`, by the numbers of the file that names it.
    std::optional<std::uint64_t> packedTile;
    /// What else the file says of it, which is shown and compared but has no other effect.
    Properties extras;

    /// Whether it is a shape with no art.
    bool isBare() const { return kind != FigureKind::Text && kind != FigureKind::Tile; }
};

} // namespace tilescope
