#include "panels/tabs/tileset_panel.hpp"

#include "model/base/text.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/uses.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/labels.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// The tile at a point of the sheet: a compound one if there is one, else the grid's cell.
PixelRect sheetTileAt(const Tileset& tileset, Vec2 point) {
    for (const auto& [corner, tile] : tileset.tiles)
        if (tile->rect.rect().contains(point))
            return tile->rect;
    const Cell corner = floored(point / Vec2(tileset.tileSize)) * Vec2(tileset.tileSize);
    return {corner.x, corner.y, tileset.tileSize.x, tileset.tileSize.y};
}

void paintTerrain(Painter& painter, const Tileset& tileset) {
    for (std::size_t index = 0; index < tileset.terrains.size(); ++index) {
        for (const TerrainTile& tile : tileset.terrains[index].tiles) {
            const Vec2 third = Vec2(tile.rect.size()) / 3.0;
            for (int bit = 0; bit < 9; ++bit)
                if ((tile.mask >> bit & 1) != 0)
                    painter.fill(
                        Rect::at(tile.rect.rect().min + Vec2{bit % 3, bit / 3} * third, third).grown(-third.x / 8),
                        palette::ofGroup(index + 3).faded(0.7F));
        }
    }
}

} // namespace

void TilesetPanel::drawDecoder() {
    const Project& project = document_.project();
    const bool packed = project.format.packsTileIds;
    ui::textInput("##id", fmt::format("Paste a {}", project.format.words.tileNumber).c_str(), pastedId_, ui::room().x);
    if (trimmed(pastedId_).empty())
        return;
    const auto id = parseTileId(pastedId_);
    const LostTileId fields = LostTileId::decode(id.value_or(0));
    if (!id || fields.reserved != 0)
        return ui::wrapped("That is no tile id: one has 48 bits, in decimal or after 0x.", palette::yellow);
    const auto tile = packed ? sheetTileFor(project, fields) : sheetTileForGid(project, view_.scene.mapIndex, *id);
    if (packed || *id >> 32 != 0)
        ui::wrapped(fmt::format("x {}, y {}, tileset {}{}{}", fields.x, fields.y, fields.order,
                                fields.flipX ? ", flip x" : "", fields.flipY ? ", flip y" : ""));
    if (!tile)
        return ui::wrapped(packed && *id == 0 ? "An empty cell." : "No tileset here has that tile.", palette::yellow);
    if (ImGui::SmallButton("Find uses")) {
        navigator_.select(*tile);
        highlights_.showUses(*tile);
    }
    ImGui::SameLine();
    if (ui::link(describe(project, *tile).name))
        navigator_.select(*tile);
}

void TilesetPanel::drawControls() {
    const Project& project = document_.project();
    const auto nameOf = [&](std::size_t index) {
        const Tileset& tileset = project.tilesets[index];
        return tileset.map && project.maps.size() > 1
                   ? fmt::format("{} ({})", tileset.name, project.maps[*tileset.map].name)
                   : tileset.name;
    };
    if (const auto chosen =
            ui::choice("##tileset", ui::room().x, navigator_.tileset(), project.tilesets.size(), nameOf))
        navigator_.select(TilesetRef{*chosen});
    const float secondColumn = ui::em(6);
    ImGui::Checkbox("Grid", &grid_);
    ImGui::SameLine(secondColumn);
    ImGui::Checkbox("Colliders", &colliders_);
    ImGui::Checkbox("Counts", &counts_);
    ImGui::SameLine(secondColumn);
    ImGui::Checkbox("Dim unused", &dimUnused_);
    ImGui::Checkbox(std::string(project.format.words.terrain).c_str(), &terrain_);
    ImGui::SameLine(secondColumn);
    const auto tile = navigator_.selection.item() ? sheetTileOf(project, *navigator_.selection.item()) : std::nullopt;
    if (ui::button("Show every use", "Marks the selected tile wherever a map has it", tile.has_value()))
        highlights_.showUses(*tile);
    drawDecoder();
}

void TilesetPanel::paintSheet(const Counts& counts) const {
    const Tileset& tileset = document_.project().tilesets[navigator_.tileset()];
    Painter& painter = document_.painter();
    const PixelRect whole = tileset.image->whole();
    painter.piece({tileset.image, whole}, {}, {Color{}.faded(dimUnused_ ? 0.3F : 1)});
    for (const auto& [rect, count] : dimUnused_ ? counts : Counts{})
        painter.piece({tileset.image, rect}, Transform::translation(rect.rect().min));
    if (grid_)
        drawLattice(painter, {0, 0}, tileset.tileSize, whole.rect(), palette::grey.faded(0.35F));
    if (terrain_)
        paintTerrain(painter, tileset);
    const auto paintColliders = [&](std::span<const Collider> colliders, Vec2 corner) {
        for (const Collider& collider : colliders_ ? colliders : std::span<const Collider>{})
            document_.renderer().colliders().drawOne(painter, collider, Transform::translation(corner),
                                                     palette::ofGroup(collider.group));
    };
    for (const auto& [corner, tile] : tileset.tiles)
        paintColliders(tile->colliders, tile->rect.rect().min);
    if (tileset.regionShapes)
        for (const ShapeEntry& region : document_.project().shapeFiles[*tileset.regionShapes].entries)
            paintColliders(region.colliders, {0, 0});
    for (const auto& [rect, count] : counts)
        if (const std::string text = std::to_string(count); counts_ && painter.textSize(text).x < rect.width)
            drawLabel(painter, rect.rect().min, text, palette::white);
    if (const auto tile =
            navigator_.selection.item() ? sheetTileOf(document_.project(), *navigator_.selection.item()) : std::nullopt;
        tile && tile->tileset == navigator_.tileset())
        painter.outline(tile->rect.rect(), palette::yellow, 2);
}

void TilesetPanel::drawSheet() {
    const Tileset& tileset = document_.project().tilesets[navigator_.tileset()];
    if (tileset.image == nullptr)
        return ui::hint("This tileset's image is missing or damaged. The Findings panel says which.");
    const Counts& counts = uses_.get({document_.revision(), navigator_.tileset()},
                                     [&] { return useCounts(document_.project(), navigator_.tileset()); });
    const Size canvas = ui::canvasFor(ui::room());
    Camera& camera = camera_.get({tileset.image->path, canvas.x, canvas.y},
                                 [&] { return Camera{.canvas = canvas}.fitting(tileset.image->whole().rect(), 8); });
    preview_.show(document_.painter(), camera, [&] { paintSheet(counts); });
    ui::navigate([&]() -> Camera& { return camera; }, true);

    const Vec2 point = ui::pointUnderMouse(camera);
    if (!ImGui::IsItemHovered() || !tileset.image->whole().rect().contains(point))
        return;
    const SheetTileRef tile{navigator_.tileset(), sheetTileAt(tileset, point)};
    if (ui::clickedInPlace())
        navigator_.select(tile);
    const auto count = counts.find(tile.rect);
    ui::tooltip(fmt::format("{}: {}", describe(document_.project(), tile).name,
                            counted(count == counts.end() ? 0 : count->second, "use")));
}

void TilesetPanel::draw() {
    if (document_.project().tilesets.empty())
        return ui::hint("The project has no tilesets.");
    if (const ui::Scope controls = ui::child("controls", {ui::em(14.5), 0}))
        drawControls();
    ImGui::SameLine();
    if (const ui::Scope sheet =
            ui::child("sheet", {0, 0}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse))
        drawSheet();
}

} // namespace tilescope
