#include "model/tiled/object_data.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/geometry/polygon.hpp"
#include "model/json/xml_tree.hpp"
#include "model/tiled/syntax.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tilescope::tiled {
namespace {

Polygon verticesOf(const Field& shape) {
    Polygon vertices;
    if (!shape.isXml()) {
        for (const Field& vertex : shape.array())
            vertices.push_back(pairOf(vertex, "x", "y"));
        return vertices;
    }
    for (const std::string_view pair : split(shape["points"].asText(), ' ')) {
        const auto numbers = parseNumbers(pair, 2);
        if (numbers && std::max(std::abs((*numbers)[0]), std::abs((*numbers)[1])) <= limits::number)
            vertices.emplace_back((*numbers)[0], (*numbers)[1]);
        else if (!pair.empty())
            shape["points"].reject("pairs of numbers such as \"0,0 8,4\"");
    }
    return vertices;
}

Lettering letteringOf(const Field& text) {
    const std::size_t across = choiceOf(text["halign"], {"left", "center", "right", "justify"});
    const std::size_t down = choiceOf(text["valign"], {"top", "center", "bottom"});
    return {.text = text[text.isXml() ? xmlContentKey : "text"].text(""),
            .family = text["fontfamily"].text("sans-serif"),
            .emPixels = static_cast<int>(text["pixelsize"].integer(pixelSizes, 16)),
            .color = colorOf(text["color"]).value_or(Color{0, 0, 0}),
            .wraps = text["wrap"].boolean(false),
            .bold = text["bold"].boolean(false),
            .italic = text["italic"].boolean(false),
            .underlined = text["underline"].boolean(false),
            .struckOut = text["strikeout"].boolean(false),
            .justified = across == 3,
            .alignment = Vec2(across % 3, down) / 2.0};
}

void readShape(const Field& object, ObjectData& data) {
    const auto isSet = [&](std::string_view key) {
        return object.isXml() ? object[key].exists() : object[key].truth();
    };
    if (isSet("capsule"))
        object["capsule"].report(Code::FeatureUnsupported, "The object is a capsule, which is shown as its box");
    if (isSet("ellipse"))
        data.kind = FigureKind::Ellipse;
    if (isSet("point"))
        data.kind = FigureKind::Point;
    for (const FigureKind kind : {FigureKind::Polygonal, FigureKind::Polyline})
        if (const Field shape = object[nameOf(kind)]; shape.present()) {
            data.kind = kind;
            data.vertices = verticesOf(shape);
        }
    if (const Field text = object["text"]; text.isObject()) {
        data.kind = FigureKind::Text;
        data.lettering = letteringOf(text);
    }
    // Some exporters write the gid as a signed number.
    const Gid gid{static_cast<std::uint32_t>(object["gid"].integer(
        {std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::uint32_t>::max()}, 0))};
    if (gid.plain() != 0) {
        data.kind = FigureKind::Tile;
        data.gid = gid;
    }
}

} // namespace

Polygon ObjectData::outline() const {
    switch (kind) {
    case FigureKind::Polyline:
        if (vertices.size() > 2) {
            Polygon retraced = vertices;
            retraced.insert(retraced.end(), vertices.rbegin() + 1, vertices.rend() - 1);
            return retraced;
        }
        [[fallthrough]];
    case FigureKind::Polygonal: return vertices.empty() ? Polygon{{0, 0}} : vertices;
    case FigureKind::Tile: return {};
    default: break;
    }
    if (kind == FigureKind::Point || size == Vec2{0, 0})
        return {{0, 0}};
    if (kind == FigureKind::Ellipse)
        return ellipseIn({{0, 0}, size});
    return {{0, 0}, {size.x, 0}, size, {0, size.y}};
}

ObjectData readObjectData(const Field& object, ObjectData inherited) {
    ObjectData data = std::move(inherited);
    if (std::string name = object["name"].text(""); !name.empty())
        data.name = std::move(name);
    if (std::string className = classOf(object); !className.empty())
        data.className = std::move(className);
    if (const Vec2 size = pairOf(object, "width", "height"); (size.x > 0 && size.y > 0) || data.size == Vec2{0, 0})
        data.size = size;
    data.position = pairOf(object, "x", "y");
    data.rotation = object["rotation"].number(data.rotation);
    data.opacity = std::clamp(object["opacity"].number(data.opacity), 0.0, 1.0);
    data.visible = object["visible"].boolean(data.visible);
    readShape(object, data);
    return data;
}

Transform isometricProjection(Vec2 cellSize, int rows) {
    const double across = cellSize.x / cellSize.y / 2;
    return {{across, 0.5}, {-across, 0.5}, {rows * cellSize.x / 2, 0}};
}

} // namespace tilescope::tiled
