#include "model/lost/looks.hpp"

#include "model/base/lookup.hpp"
#include "model/lost/tile_ids.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace tilescope::lost {

Look tilesetLook(const Tileset& tileset, PixelRect rect) {
    Look look{.size = rect.size(), .still = {tileset.image, rect}};
    if (look.still.offSheet())
        return look;
    if (const auto tile = tileset.definitionAt(rect.x, rect.y); tile && tile->clip && tile->rect == rect) {
        look.clip = tile->clip;
    } else if (!tileset.frames.empty()) {
        Clip clip{.sheet = tileset.name,
                  .name = fmt::format("tile {},{}", rect.x, rect.y),
                  .frameSize = rect.size(),
                  .timing = ClipTiming::Assumed,
                  .source = tileset.source};
        for (const Image* frame : tileset.frames)
            clip.appendFrame({frame, rect}, assumedFrameMs, tileset.source.child("imagePath"));
        look.clip = std::make_shared<const Clip>(std::move(clip));
    }
    return look;
}

TileKind tileKindOf(const Context& context, std::uint64_t id) {
    const LostTileId fields = LostTileId::decode(id);
    TileKind kind{.keys = {{"id", std::to_string(id)}},
                  .packed = id,
                  .tileset = indexOf(context.project.tilesets, &Tileset::number, fields.order),
                  .flip = {fields.flipX, fields.flipY}};
    if (!kind.tileset) {
        const bool couldBeLost =
            context.losses.tilesets && fields.order >= 1 && std::cmp_less_equal(fields.order, context.listedTilesets);
        kind.fault = couldBeLost ? TileFault::TilesetUnavailable : TileFault::TilesetMissing;
        if (!couldBeLost)
            kind.flaws = {TileFlaw::noTileset("order", std::to_string(fields.order))};
        kind.look.still.rect = {fields.x, fields.y, 0, 0};
        return kind;
    }
    const Tileset& tileset = context.project.tilesets[*kind.tileset];
    kind.definition = tileset.definitionAt(fields.x, fields.y);
    kind.look =
        tilesetLook(tileset, kind.definition ? kind.definition->rect
                                             : PixelRect{fields.x, fields.y, tileset.tileSize.x, tileset.tileSize.y});
    if (kind.look.still.offSheet())
        kind.fault = TileFault::OutsideImage;
    else if (!kind.look.drawable())
        kind.fault = TileFault::TilesetUnavailable;
    if (kind.fault != TileFault::OutsideImage &&
        (fields.x % tileset.tileSize.x != 0 || fields.y % tileset.tileSize.y != 0))
        kind.flaws = {{Code::TileOffGrid, tileset.name,
                       fmt::format("starts at {},{} in \"{}\", off its {} x {} px grid; repaint it", fields.x, fields.y,
                                   tileset.name, tileset.tileSize.x, tileset.tileSize.y)}};
    return kind;
}

} // namespace tilescope::lost
