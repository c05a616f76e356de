#include "model/tilemap/objects.hpp"

#include "model/base/text.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

Piece stillPiece(const Tileset& tileset, std::int64_t variant, Size size) {
    if (tileset.image != nullptr && size == tileset.image->size)
        return {tileset.image, tileset.image->whole()};
    const PixelRect cell = tileset.rectOf(variant);
    return {tileset.image, {cell.x, cell.y, size.x, size.y}};
}

void animate(Look& look, const Tileset& tileset, const AnimationBlock& block, BlockOwner owner) {
    const auto side = [&](int axis) {
        if (owner == BlockOwner::Tileset && block.frameSize[axis] > 0)
            return block.frameSize[axis];
        return look.size[axis] > 0 ? static_cast<int>(look.size[axis]) : tileset.tileSize[axis];
    };
    Clip clip{.sheet = tileset.name,
              .name = "object",
              .frameSize = {side(0), side(1)},
              .loop = block.loop,
              .source = block.source};
    const int columns = std::max(1, tileset.image->size.x / clip.frameSize.x);
    const bool strideIsUsable = owner == BlockOwner::Object || block.steps.size() < 2 || block.steps[1] > 0;
    for (std::size_t i = 0; i < block.steps.size(); ++i)
        clip.appendFrame({tileset.image, gridCell(strideIsUsable ? block.steps[i] : static_cast<std::int64_t>(i),
                                                  columns, clip.frameSize)},
                         block.frameMs, block.source);
    look.size = clip.frameSize;
    look.clip = std::make_shared<const Clip>(std::move(clip));
    look.staggerSeed = block.staggered ? std::optional(tileset.number) : std::nullopt;
}

} // namespace

void ObjectReader::read(const Field& field, std::size_t layer) {
    if (!parseInteger(field.key()))
        field.report(
            Code::FieldInvalid,
            fmt::format("The object key \"{}\" must be a whole number, or the runtime refuses the map", field.key()));
    const auto area = field.requireObject() ? readArea(field["area"]) : std::nullopt;
    if (!area)
        return;
    const std::int64_t ttype = field["ttype"].integer().value_or(0);
    const Crop crop{tilesets_.find(ttype), field["variant"].integer().value_or(0), area->size()};
    const Field animation = field["animation"];
    const auto [known, isNew] = definitions_.try_emplace(
        fmt::format("{} {} {} {} {}", ttype, crop.variant, crop.size.x, crop.size.y, textOf(animation.value())),
        context_.project.definitions.size());
    if (isNew)
        context_.project.definitions.push_back(define(crop, animation));

    const Entity& entity = map_.entities.emplace_back(Entity{.id = std::string(field.key()),
                                                             .definition = known->second,
                                                             .layer = layer,
                                                             .pose = {area->min},
                                                             .properties = field["properties"].properties(),
                                                             .source = field.source()});
    if (crop.entry != nullptr)
        check(crop, entity);
    else
        context_.report(
            {Code::TileTilesetMissing, field["ttype"].source(),
             fmt::format("Object {} names tileset {}, which the map lacks; add it again or delete the object",
                         entity.id, ttype),
             fmt::format("objects of {}", ttype), map_.layers[layer].name + "/" + entity.id});
}

EntityDefinition ObjectReader::define(const Crop& crop, const Field& animation) const {
    const auto own = readAnimationBlock(animation, BlockOwner::Object);
    Sprite sprite{.look = {.size = crop.size}};
    if (crop.entry == nullptr)
        return {.name = "unknown", .type = "object", .sprites = {sprite}, .source = map_.source};

    const Tileset& tileset = tilesets_.tilesetOf(*crop.entry);
    sprite.tileset = crop.entry->index;
    sprite.source = tileset.source;
    sprite.look.still = stillPiece(tileset, crop.variant, crop.size);
    if (tileset.image != nullptr && (own || crop.entry->animation))
        animate(sprite.look, tileset, own ? *own : *crop.entry->animation,
                own ? BlockOwner::Object : BlockOwner::Tileset);

    const PixelRect cell = tileset.rectOf(crop.variant);
    EntityDefinition definition{.name = tileset.name,
                                .type = "object",
                                .sprites = {sprite},
                                .inherited = tileset.handedDown,
                                .source = tileset.source};
    if (const auto tile = tileset.definitionAt(cell.x, cell.y))
        definition.inherited.push_back({PropertyOrigin::Tile, {tile, &tile->properties}});
    if (tileset.regionShapes && sprite.look.drawable()) // the runtime drops an object that it cannot cut
        for (const ShapeEntry& region : context_.project.shapeFiles[*tileset.regionShapes].entries)
            std::ranges::copy_if(region.colliders, std::back_inserter(definition.colliders),
                                 [](const Collider& collider) { return collider.points.size() >= 3; });
    return definition;
}

void ObjectReader::check(const Crop& crop, const Entity& entity) const {
    const Tileset& tileset = tilesets_.tilesetOf(*crop.entry);
    const EntityDefinition& definition = *context_.project.definitionOf(entity);
    const Look& look = definition.sprites.front().look;
    if (tileset.image == nullptr)
        return;
    const auto report = [&](Code code, std::string_view subject, std::string_view problem) {
        context_.report({code, entity.source, fmt::format("Object {} of \"{}\" {}", entity.id, tileset.name, problem),
                         fmt::format("{} objects: {}", tileset.name, subject),
                         map_.layers[*entity.layer].name + "/" + entity.id});
    };
    const bool whole = crop.size == tileset.image->size;
    if (look.clip) {
        if (!crop.entry->holdsObjects && crop.variant != 0)
            report(Code::GameDiffers, "first frame",
                   "animates from its variant in the editor, and from the sheet's corner in the game");
    } else if (look.still.offSheet()) {
        report(Code::TileOutsideImage, "crop",
               fmt::format("crops {} x {} px at {},{}, which leaves the {} x {} px image; place it again", crop.size.x,
                           crop.size.y, look.still.rect.x, look.still.rect.y, tileset.image->size.x,
                           tileset.image->size.y));
    } else if (!whole && crop.entry->holdsObjects && crop.variant != 0) {
        report(Code::GameDiffers, "corner",
               "is cut from the sheet's corner in the editor, and from its variant's cell in the game");
    } else if (!whole && crop.size != tileset.tileSize) {
        report(Code::GameDiffers, "one cell",
               fmt::format(
                   "is a {} x {} px crop, of which runtime 5 draws one cell; use runtime 6, or an image of its own",
                   crop.size.x, crop.size.y));
    }

    if (definition.colliders.empty())
        return;
    const auto& regions = context_.project.shapeFiles[*tileset.regionShapes].entries;
    if (const auto count =
            std::ranges::count_if(regions, [](const ShapeEntry& region) { return !region.colliders.empty(); });
        count > 1)
        report(Code::ObjectCollision, "regions",
               fmt::format("gets all {} regions of its collision file; keep one region for each image", count));
    else if (!whole && !look.clip)
        report(Code::ObjectCollision, "crop",
               "is a crop, but gets the collision of the whole sheet; give it an image of its own");
}

} // namespace tilescope::tilemap
