#include "model/tiled/tile_shapes.hpp"

#include "model/base/text.hpp"
#include "model/geometry/precision.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"
#include "model/tiled/templates.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tilescope::tiled {
namespace {

/// From the units in which the shapes are stored to the pixels of the tile's picture.
Transform projectionOf(const Field& grid, Vec2 picture) {
    if (grid["orientation"].asText() != "isometric")
        return {};
    const Vec2 cell(grid["width"].integer(pixelSizes, 1), grid["height"].integer(pixelSizes, 1));
    return Transform::translation({0, picture.y - cell.y}) * isometricProjection(cell, 1);
}

/// With no more digits than Tiled writes to XML, so that a shape is the same in both syntaxes.
ObjectData asInXml(ObjectData object) {
    object.position = toSixDigits(object.position);
    object.size = toSixDigits(object.size);
    object.rotation = toSixDigits(object.rotation);
    for (Vec2& vertex : object.vertices)
        vertex = toSixDigits(vertex);
    return object;
}

ShapeKind shapeKindOf(const ObjectData& object, bool isProjected) {
    if (object.kind == FigureKind::Polyline)
        return ShapeKind::Polyline;
    if (object.kind == FigureKind::Rectangle && object.rotation == 0 && !isProjected)
        return ShapeKind::Rectangle;
    if (object.kind == FigureKind::Ellipse && object.size.x == object.size.y && !isProjected)
        return ShapeKind::Circle;
    return ShapeKind::Polygonal;
}

/// Tiled has no physics layers, so all shapes are in one group that meets itself.
std::size_t onlyGroup(Project& project) {
    if (project.physics.empty())
        project.physics.push_back({.name = "Tile shapes", .filter = LayerFilter{0, {0}}});
    return 0;
}

} // namespace

void readTileShapes(Context& context, const Types& types, const Field& tile, const Field& grid,
                    TileDefinition& definition) {
    const Transform projection = projectionOf(grid, definition.colliderBox);
    const Transform slant{projection.xAxis, projection.yAxis, {0, 0}};
    for (const Field& field : listOf(tile["objectgroup"], "object", "objects")) {
        const Template* original = templateOf(context, field);
        const ObjectData object = asInXml(readObjectData(field, original != nullptr ? original->object : ObjectData{}));
        const Vec2 position = projection(object.position);
        Polygon points = transformed(object.outline(), Pose{position, object.rotation}.transform() * slant);
        // A click in the collision editor leaves a rectangle like this, which is too small to be seen there.
        if (object.kind == FigureKind::Rectangle && points.size() < 2 && object.name.empty() &&
            object.className.empty() && !field["properties"].exists())
            context.reading.sink().add(
                {Code::PolygonDegenerate, field.source(),
                 fmt::format("A shape of tile {} is a rectangle of size 0, so it blocks nothing; delete it",
                             tile["id"].integer(naturals, 0)),
                 "size 0", idOf(tile) + "/" + idOf(field)});
        // A point marks a place on the tile, such as where a flame sits. Nothing collides with it.
        if (points.size() < 2 || object.kind == FigureKind::Text) {
            definition.extras.push_back(
                {fmt::format("marker {}",
                             object.name.empty() ? std::to_string(definition.extras.size() + 1) : object.name),
                 pointText(position)});
            continue;
        }

        Collider& collider = definition.colliders.emplace_back();
        collider.points = std::move(points);
        collider.shape = shapeKindOf(object, slant != Transform{});
        collider.group = onlyGroup(context.project());
        collider.name = object.name;
        collider.type = object.className;
        collider.properties = PropertyReader(types, context.reading.sink(), idOf(tile) + "/" + idOf(field)).of(field);
        for (const Property& inherited : original != nullptr ? *original->properties : Properties{})
            if (findProperty(collider.properties, inherited.name) == nullptr)
                collider.properties.push_back(inherited);
        collider.source = field.source();
    }
}

} // namespace tilescope::tiled
