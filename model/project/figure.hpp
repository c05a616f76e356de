#pragma once

#include "model/base/color.hpp"
#include "model/base/value.hpp"
#include "model/geometry/polygon.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace tilescope {

enum class FigureKind { Rectangle, Ellipse, Point, Polygonal, Polyline, Text, Tile };

constexpr std::string_view nameOf(FigureKind kind) {
    constexpr std::array<std::string_view, 7> names{"rectangle", "ellipse", "point", "polygon",
                                                    "polyline",  "text",    "tile"};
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

/// The shape that one entity was drawn with.
struct Figure {
    FigureKind kind = FigureKind::Rectangle;
    /// Its position, size and vertices as the file has them, before any projection.
    Vec2 stored{0, 0}, size{0, 0};
    Polygon vertices;
    /// In the entity's pixels. One point stands for a marker of no size, and a polyline retraces its steps. Empty for a
    /// tile, which has the box of its sprite.
    Polygon outline;
    /// Of the outline, if the project gives it one.
    std::optional<Color> color;
    std::optional<Lettering> lettering;
    /// For a tile: as `TileKind::packed`, by the numbers of the file that names it.
    std::optional<std::uint64_t> packedTile;
    /// What else the file says of it, which is shown and compared but has no other effect.
    Properties extras;

    /// Whether it is a shape with no art.
    bool isBare() const { return kind != FigureKind::Text && kind != FigureKind::Tile; }
};

} // namespace tilescope
