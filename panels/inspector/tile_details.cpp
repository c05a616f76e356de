#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/uses.hpp"
#include "panels/inspector/details.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

std::string_view faultText(TileFault fault) {
    constexpr std::array<std::string_view, 5> texts{
        "", "Not drawn: its tileset or that image did not load.", "Not drawn: it names no tileset.",
        "Not drawn: its rectangle leaves the tileset's image.", "Not drawn: its tileset has no tile with that id."};
    return texts[static_cast<std::size_t>(fault)];
}

void previewTile(Details& details, const TileKind& kind, Cell stagger) {
    Rect content = tileBounds(kind, {0, 0});
    content.include(tileColliderBounds(kind));
    details.preview(
        content,
        [&] {
            const Piece piece = pieceAt(kind.look, details.moment(), stagger);
            details.painter().piece(piece, tilePiecePlacement(kind, piece, {0, 0}), {Color{}.faded(kind.opacity)});
            if (kind.definition)
                details.paintColliders(kind.colliders(), tileColliderPlacement(kind, {0, 0}));
        },
        6);
}

void addDefinition(Details& details, ui::Fields& fields, const std::shared_ptr<const TileDefinition>& definition) {
    if (!definition)
        return;
    fields.add("Name", definition->name);
    if (const auto type = indexOf(details.project().types, &CustomType::name, definition->type))
        details.linkField(fields, "Type", TypeRef{*type});
    else
        fields.add("Type", definition->type);
    if (definition->own && definition->own->piece.image != nullptr)
        fields.add("Image", definition->own->piece.image->path);
}

/// What the runtime finds in the cell, on all layers.
void drawCollisionStack(Details& details, const TileRef& ref) {
    const Map& map = details.project().maps[ref.map];
    ui::section("Collision entries in this cell");
    const ui::Scope id = ui::withId(2);
    for (std::size_t index = map.layers.size(); index-- > 0;) {
        const Layer& layer = map.layers[index];
        const auto spot = cellSpot(layer, ref.spot.cell);
        if (!spot)
            continue;
        const TileKind& tile = map.tileKinds[spot->kind];
        const auto* gid = std::get_if<std::int64_t>(tile.key("gid"));
        const int flipBits = (tile.flip.x ? 1 : 0) | (tile.flip.y ? 2 : 0) | (tile.flip.diagonal ? 4 : 0);
        const std::string text =
            fmt::format("{}: gid {}, flips {}", layer.name, gid != nullptr ? std::to_string(*gid) : "?", flipBits);
        if (ui::row(index, {text, layer.collides ? counted(tile.colliders().size(), "shape") : "turned off",
                            index == ref.layer}))
            details.navigator.select(TileRef{ref.map, index, *spot});
    }
}

void drawUsesButton(Details& details, const SheetTileRef& tile) {
    const auto& counts = details.state.useCounts.get({details.document.revision(), tile.tileset},
                                                     [&] { return useCounts(details.project(), tile.tileset); });
    const auto count = counts.find(tile.rect);
    if (ImGui::Button("Show every use on the map"))
        details.highlights.showUses(tile);
    ImGui::SameLine();
    ui::fitted(counted(count == counts.end() ? 0 : count->second, "use"), ui::dimColor);
}

} // namespace

void drawDetails(Details& details, const TileRef& ref) {
    const Project& project = details.project();
    const TileKind& kind = kindOf(project, ref);
    previewTile(details, kind, staggerPosition(project, ref));
    if (kind.fault != TileFault::None)
        ui::wrapped(faultText(kind.fault), palette::vermilion);
    {
        ui::Fields fields("tile");
        details.linkField(fields, "Layer", LayerRef{ref.map, ref.layer});
        fields.add("Position",
                   ui::pair(ref.spot.corner) + (ref.spot.free ? " (free)" : "  ·  cell " + ui::pair(ref.spot.cell)));
        if (kind.tileset) {
            details.linkField(fields, "Tileset", TilesetRef{*kind.tileset});
            fields.add("Source", rectText(kind.look.still.rect.rect()));
        }
        addDefinition(details, fields, kind.definition);
        fields.add("Flips", flipsText(kind.flip));
        for (const auto& [name, value, written] : kind.keys)
            if (std::holds_alternative<std::int64_t>(value) || !kind.packed)
                fields.add(name,
                           value == Value{} || value == Value{List{}}
                               ? ""
                               : textOf(value) +
                                     (written && written != Value{} ? ", but the file says " + textOf(*written) : ""));
    }
    if (const auto tile = sheetTileOf(project, ref))
        drawUsesButton(details, *tile);
    if (kind.packed)
        drawTileId(project.format, *kind.packed);
    if (project.format.runtime == Runtime::TilemapParser)
        drawCollisionStack(details, ref);
    details.properties(ref);
    details.colliderList(kind.colliders(), [&](std::size_t index) { return ColliderRef{ref, index}; });
    details.frames(kind.look);
}

void drawDetails(Details& details, const SheetTileRef& ref) {
    const Tileset& tileset = details.project().tilesets[ref.tileset];
    const Look* placed = lookOf(details.project(), ref);
    TileKind kind{.definition = tileset.definitionAt(ref.rect.x, ref.rect.y)};
    kind.look =
        placed != nullptr ? *placed : Look{ref.rect.size(), tileset.pieceOf(ref.rect), clipOf(details.project(), ref)};
    previewTile(details, kind, {0, 0});
    const Format& format = details.project().format;
    const auto number = format.tileNumbers.numberOf(details.project(), details.view.scene.mapIndex, ref);
    {
        ui::Fields fields("tile");
        details.linkField(fields, "Tileset", TilesetRef{ref.tileset});
        fields.add("Source", rectText(tileset.pieceOf(ref.rect).rect.rect()));
        addDefinition(details, fields, kind.definition);
        if (!format.words.localTile.empty())
            fields.add(format.words.localTile,
                       std::to_string(tileset.idOf(ref.rect)) +
                           (number ? fmt::format("  ·  {} {}", format.words.tileNumber, *number) : ""));
        for (const TerrainSet& terrain : tileset.terrains)
            for (const TerrainTile& tile : terrain.tiles)
                if (tile.rect == ref.rect)
                    fields.add(details.project().format.words.terrain,
                               fmt::format("{}, mask {}{}", terrain.name, tile.mask,
                                           tile.weight ? ", weight " + brief(*tile.weight) : ""));
    }
    drawUsesButton(details, ref);
    if (number && !format.tileNumbers.bits.empty())
        drawTileId(format, *number);
    details.properties(ref);
    details.colliderList(kind.colliders());
    details.frames(kind.look);
}

void drawDetails(Details& details, const TilesetRef& ref) {
    const Tileset& tileset = details.project().tilesets[ref.tileset];
    {
        ui::Fields fields("tileset");
        if (tileset.image != nullptr)
            fields.add("Image", fmt::format("{} ({} px)", tileset.image->path, ui::pair(tileset.image->size, " × ")));
        else if (tileset.collection)
            fields.add("Images", counted(tileset.collection->size(), "tile") + ", each with its own");
        else if (tileset.isBuiltIn())
            fields.add("Image", "built into the editor");
        else
            fields.add("Image", "missing or damaged", palette::vermilion);
        fields.add("Tile size", tileset.collection ? "" : ui::pair(tileset.tileSize, " × "));
        for (const Property& number : tileset.numbering)
            fields.add(number.name, textOf(number.value));
        fields.add("Id", tileset.id);
        fields.add("Animation",
                   tileset.frames.empty() ? tileset.animationSummary : counted(tileset.frames.size(), "frame image"));
        for (const auto file : {tileset.tileShapes, tileset.regionShapes})
            if (file)
                details.linkField(fields, "Collision", ShapeFileRef{*file});
        for (const TerrainSet& terrain : tileset.terrains)
            fields.add(details.project().format.words.terrain,
                       fmt::format("{} ({})", terrain.name, counted(terrain.tiles.size(), "tile")));
    }
    details.properties(ref);
}

} // namespace tilescope
