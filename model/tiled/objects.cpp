#include "model/tiled/objects.hpp"

#include "model/files/paths.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"
#include "model/tiled/templates.hpp"
#include "model/tiled/tile_kinds.hpp"
#include "model/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <array>

namespace tilescope::tiled {
namespace {

constexpr std::string_view objectKeys = "id name type x y width height rotation opacity visible gid template ellipse "
                                        "point polygon polyline capsule text";

/// The picture of a tile object, in the pixels of an entity that is stretched by `box / tile.look.size`.
Sprite spriteOf(const TileKind& tile, const TileStyle& style, Vec2 anchor, Vec2 box, const ObjectData& object) {
    const Vec2 stretch = box / tile.look.size;
    const Vec2 scale = style.scaleFor(tile.look.size, box);
    Sprite sprite{.look = tile.look, .tileset = tile.tileset, .origin = {0.5, 0.5}};
    sprite.tint.a = static_cast<float>(object.opacity);
    sprite.pose.flip = object.gid.flip();
    sprite.pose.scale = sprite.pose.flip.turned(scale) / stretch;
    sprite.pose.position = (0.5 - anchor) * tile.look.size + style.offset * (scale / stretch);
    // A box that is flipped about its diagonal keeps its bottom left corner.
    if (sprite.pose.flip.diagonal)
        sprite.pose.position += Vec2((box.y - box.x) / 2) / stretch;
    if (tile.fault == TileFault::None)
        sprite.onSheet = tile.onSheet();
    return sprite;
}

class ObjectReader {
public:
    ObjectReader(Context& context, const Types& types, const Field& layer, const Map& map, std::size_t mapIndex)
        : context_(context), types_(types), map_(map), mapIndex_(mapIndex), layerColor_(colorOf(layer["color"])),
          projection_(isIsometric() ? isometricProjection(map.lattice.cellSize, map.lattice.rows) : Transform{}) {}

    Entity read(const Field& field) {
        const Template* original = templateOf(context_, field);
        const ObjectData object = readObjectData(field, original != nullptr ? original->object : ObjectData{});
        Entity entity{.id = idOf(field),
                      .name = object.name,
                      .layer = map_.layers.size() - 1,
                      .pose = {projection_(object.position), object.rotation},
                      .visible = object.visible,
                      .source = field.source()};
        entity.properties = PropertyReader(types_, context_.reading.sink(), entity.id, placeOf(entity)).of(field);

        Figure figure = figureOf(object, field);
        Likeness likeness{.types = &types_, .className = object.className, .original = original};
        std::optional<ShownTile> shown;
        if (object.kind == FigureKind::Tile) {
            shown = showTile(object, field["gid"].present() ? nullptr : original, entity, figure);
            const Transform place = shown->sprite.transform();
            likeness.placement = {place.xAxis.x,  place.xAxis.y,  place.yAxis.x, place.yAxis.y,
                                  place.origin.x, place.origin.y, object.opacity};
            if (shown->tile.tileset)
                likeness.tile = {*shown->tile.tileset, *shown->tile.localId};
            if (likeness.className.empty() && shown->tile.definition)
                likeness.className = shown->tile.definition->type;
        }
        const ClassType* type = types_.classNamed(likeness.className);
        figure.color = type != nullptr && type->color ? type->color : layerColor_;
        entity.figure = std::make_shared<const Figure>(std::move(figure));
        entity.definition = definitionFor(likeness, shown);
        return entity;
    }

private:
    struct ShownTile {
        TileKind tile;
        Sprite sprite;
    };

    bool isIsometric() const { return map_.lattice.shape == Lattice::Shape::Isometric; }

    Place placeOf(const Entity& entity) const { return {mapIndex_, entity.pose.position + map_.layers.back().offset}; }

    Figure figureOf(const ObjectData& object, const Field& field) const {
        Figure figure{.kind = object.kind, .stored = object.position, .size = object.size, .outline = object.outline()};
        if (object.kind == FigureKind::Polygonal || object.kind == FigureKind::Polyline)
            figure.vertices = object.vertices;
        if (object.kind == FigureKind::Text)
            figure.lettering = object.lettering;
        else
            figure.outline = transformed(figure.outline, {projection_.xAxis, projection_.yAxis, {0, 0}});
        figure.extras = unknownFields(field, objectKeys);
        if (const std::string_view link = field["template"].asText(); !link.empty())
            figure.extras.push_back({"template", std::string(paths::stemOf(paths::withForwardSlashes(link)))});
        if (object.opacity != 1)
            figure.extras.push_back({"opacity", object.opacity});
        return figure;
    }

    /// `numberedBy` is the template, if the gid is its own.
    ShownTile showTile(const ObjectData& object, const Template* numberedBy, Entity& entity, Figure& figure) {
        TileKind tile;
        if (numberedBy == nullptr) {
            tile = tileFor(context_.project(), map_.tilesets, object.gid);
        } else if (!numberedBy->tileset.empty()) {
            const std::array own{NumberedTileset{tilesetAt(context_, numberedBy->tileset), numberedBy->firstGid}};
            tile = tileFor(context_.project(), own, object.gid);
        }
        reportFaults(tile, entity);

        const Vec2 natural = tile.look.size == Vec2{0, 0} ? map_.lattice.cellSize : tile.look.size;
        const Vec2 box{object.size.x != 0 ? object.size.x : natural.x, object.size.y != 0 ? object.size.y : natural.y};
        tile.look.size = natural;
        entity.pose.scale = box / natural;
        figure.size = box;
        figure.packedTile = object.gid.packed;

        const TileStyle style = tile.tileset ? context_.styles[*tile.tileset] : TileStyle{};
        Sprite sprite = spriteOf(tile, style, style.anchor.value_or(Vec2{isIsometric() ? 0.5 : 0, 1}), box, object);
        return {std::move(tile), std::move(sprite)};
    }

    void reportFaults(const TileKind& tile, const Entity& entity) const {
        for (const TileFlaw& flaw : flawsOf(context_.project().tilesets, tile))
            context_.reading.sink().add({flaw.code, entity.source,
                                         fmt::format("The tile of object {} {}", entity.id, flaw.problem), flaw.subject,
                                         entity.id, placeOf(entity)});
    }

    std::size_t definitionFor(const Likeness& likeness, const std::optional<ShownTile>& shown) {
        std::vector<EntityDefinition>& definitions = context_.project().definitions;
        const auto [known, isNew] = context_.definitions.try_emplace(likeness, definitions.size());
        if (!isNew)
            return known->second;

        EntityDefinition& definition = definitions.emplace_back();
        definition.name = likeness.className;
        definition.inherited = types_.defaultsOf(likeness.className);
        if (shown)
            definition.sprites = {shown->sprite};
        if (const auto tile = shown ? shown->tile.definition : nullptr) {
            definition.inherited.push_back({PropertyOrigin::Tile, {tile, &tile->properties}});
            definition.colliders = tile->colliders;
            for (Collider& collider : definition.colliders)
                collider.points = transformed(collider.points, shown->sprite.transform());
        }
        if (likeness.original != nullptr)
            definition.inherited.push_back({PropertyOrigin::Template, likeness.original->properties});
        return known->second;
    }

    Context& context_;
    const Types& types_;
    const Map& map_;
    std::size_t mapIndex_;
    std::optional<Color> layerColor_;
    /// From the units in which objects are stored to the map's pixels.
    Transform projection_;
};

} // namespace

void readObjects(Context& context, const Types& types, const Field& layer, Map& map, std::size_t mapIndex) {
    ObjectReader reader(context, types, layer, map, mapIndex);
    for (const Field& object : listOf(layer, "object", "objects"))
        map.entities.push_back(reader.read(object));
}

} // namespace tilescope::tiled
