#include "model/tiled/tile_kinds.hpp"

#include <fmt/format.h>

namespace tilescope::tiled {

TileKind tileFor(const Project& project, std::span<const NumberedTileset> tilesets, Gid gid) {
    TileKind kind;
    kind.packed = gid.packed;
    kind.keys.push_back({"gid", gid.plain()});
    const NumberedTileset* owner = nullptr;
    for (const NumberedTileset& numbered : tilesets)
        if (numbered.firstGid <= gid.plain() && (owner == nullptr || numbered.firstGid >= owner->firstGid))
            owner = &numbered;
    if (owner == nullptr) {
        kind.fault = TileFault::TilesetMissing;
        kind.flaws.push_back(TileFlaw::noTileset("gid", std::to_string(gid.plain())));
        return kind;
    }

    const Tileset& tileset = project.tilesets[owner->tileset];
    const std::int64_t id = gid.plain() - owner->firstGid;
    const PixelRect rect = tileset.rectOf(id);
    kind.tileset = owner->tileset;
    kind.localId = id;
    kind.definition = rect.empty() ? nullptr : tileset.definitionAt(rect.x, rect.y);
    kind.keys.push_back({"tile", id});
    kind.keys.push_back({"class", kind.definition ? kind.definition->type : ""});
    if (rect.empty()) {
        kind.fault = TileFault::UnknownId;
        kind.flaws.push_back(
            {Code::TileOutsideImage, tileset.name,
             fmt::format("is tile {} of \"{}\", which has no such tile; repaint it, or add the tile again", id,
                         tileset.name)});
        return kind;
    }

    kind.look.still = tileset.pieceOf(rect);
    kind.look.clip = kind.definition ? kind.definition->clip : nullptr;
    // Of a tileset whose file was not read, not even the size of a tile is known.
    if (tileset.gaps || tileset.collection)
        kind.look.size = rect.size();
    if (kind.look.still.image == nullptr)
        kind.fault = TileFault::TilesetUnavailable;
    else if (!kind.look.still.drawable())
        kind.fault = TileFault::OutsideImage;
    return kind;
}

TileKind TileKinds::inCell(Gid gid) const {
    TileKind kind = tileFor(context_.project(), map_.tilesets, gid);
    const Vec2 cell = map_.lattice.cellSize;
    if (kind.look.size == Vec2{0, 0})
        kind.look.size = cell;
    kind.flip = gid.flip();
    const double turn = diagonal_ == DiagonalFlag::Turns ? gid.hexagonalTurn() : 0;
    kind.flip.diagonal = kind.flip.diagonal && diagonal_ == DiagonalFlag::Flips;
    if (turn != 0)
        kind.keys.push_back({"rotation", turn});

    // The tile's box stands on the bottom left corner of the cell's.
    const TileStyle style = kind.tileset ? context_.styles[*kind.tileset] : TileStyle{};
    const Vec2 box = style.takesCellSize ? cell : kind.look.size;
    const Vec2 scale = style.scaleFor(kind.look.size, box);
    const Vec2 half = kind.flip.turned(box) / 2.0;
    kind.fit = Transform::translation(Vec2{half.x, cell.y - half.y} + style.offset * scale) *
               Transform::rotation(turn) * Transform::scaling(kind.flip.turned(scale)) *
               Transform::translation(-kind.flip.turned(kind.look.size) / 2.0);
    return kind;
}

} // namespace tilescope::tiled
