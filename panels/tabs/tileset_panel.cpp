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

/// The tile at a point of the sheet: one that the tileset defines if there is one, else the grid's cell.
std::optional<PixelRect> sheetTileAt(const Tileset& tileset, Vec2 point) {
    for (const auto& [corner, tile] : tileset.tiles)
        if (tile->rect.rect().contains(point))
            return tile->rect;
    const auto [margin, spacing] = tileset.gaps.value_or(SheetGaps{});
    const Vec2 pitch = tileset.tileSize + spacing;
    const Cell cell = floored((point - Vec2(margin)) / pitch);
    const PixelRect rect{margin + cell.x * static_cast<int>(pitch.x), margin + cell.y * static_cast<int>(pitch.y),
                         tileset.tileSize.x, tileset.tileSize.y};
    const bool isTile = !tileset.collection && Rect::at({0, 0}, tileset.size()).contains(point) &&
                        (!tileset.gaps || tileset.statedGrid || rect.fitsIn(tileset.size()));
    return isTile ? std::optional(rect) : std::nullopt;
}

void paintTiles(Painter& painter, const Tileset& tileset, Ink ink) {
    if (!tileset.collection)
        return painter.piece({tileset.image, tileset.image->whole()}, {}, ink);
    for (const auto& [corner, tile] : tileset.tiles)
        painter.piece(tile->own->piece, Transform::translation(tile->rect.rect().min), ink);
}

void paintGrid(Painter& painter, const Tileset& tileset) {
    const Color color = palette::grey.faded(0.35F);
    for (const auto& [corner, tile] : tileset.tiles)
        if (tile->own)
            painter.outline(tile->rect.rect(), color);
    if (tileset.collection)
        return;
    const auto [margin, spacing] = tileset.gaps.value_or(SheetGaps{});
    const Vec2 origin{margin - spacing / 2.0};
    drawLattice(painter, origin, tileset.tileSize + spacing, {origin, tileset.size()}, color);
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
    const Format::TileNumbers& numbers = project.format.tileNumbers;
    ui::textInput("##id", fmt::format("Paste a {}", project.format.words.tileNumber).c_str(), pastedId_, ui::room().x);
    if (trimmed(pastedId_).empty())
        return;
    const auto id = parseTileId(pastedId_);
    if (!id || !numbers.holds(*id))
        return ui::wrapped(fmt::format("That is no {}: one has {} bits, in decimal or after 0x.",
                                       project.format.words.tileNumber, numbers.bitCount()),
                           palette::yellow);
    std::vector<std::string> fields;
    for (const BitField& field : numbers.bits)
        if (field.count > 1 || field.in(*id) != 0)
            fields.push_back(field.count > 1 ? fmt::format("{} {}", field.title, field.in(*id))
                                             : std::string(field.title));
    if (!fields.empty())
        ui::wrapped(join(fields));
    const auto tile = numbers.tileOf(project, view_.scene.mapIndex, *id);
    if (!tile)
        return ui::wrapped(!fields.empty() && *id == 0 ? "An empty cell." : "No tileset here has that tile.",
                           palette::yellow);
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
    if (!project.format.words.terrain.empty()) {
        ImGui::Checkbox(std::string(project.format.words.terrain).c_str(), &terrain_);
        ImGui::SameLine(secondColumn);
    }
    const auto tile = navigator_.selection.item() ? sheetTileOf(project, *navigator_.selection.item()) : std::nullopt;
    if (ui::button("Show every use", "Marks the selected tile wherever a map has it", tile.has_value()))
        highlights_.showUses(*tile);
    drawDecoder();
}

void TilesetPanel::paintSheet(const Counts& counts) const {
    const Tileset& tileset = document_.project().tilesets[navigator_.tileset()];
    Painter& painter = document_.painter();
    paintTiles(painter, tileset, {Color{}.faded(dimUnused_ ? 0.3F : 1)});
    for (const auto& [rect, count] : dimUnused_ ? counts : Counts{})
        painter.piece(tileset.pieceOf(rect), Transform::translation(rect.rect().min));
    if (grid_)
        paintGrid(painter, tileset);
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
    if (tileset.collection && tileset.collection->empty())
        return ui::hint("This tileset has no tiles.");
    if (tileset.isBuiltIn())
        return ui::hint(
            "This sheet is built into the editor, and no project holds it. Its tiles are drawn as placeholders.");
    if (tileset.image == nullptr && !tileset.collection)
        return ui::hint("This tileset's image is missing or damaged. The Findings panel says which.");
    const Counts& counts = uses_.get({document_.revision(), navigator_.tileset()},
                                     [&] { return useCounts(document_.project(), navigator_.tileset()); });
    const Size canvas = ui::canvasFor(ui::room());
    Camera& camera = camera_.get({tileset.identity(), canvas.x, canvas.y},
                                 [&] { return Camera{.canvas = canvas}.fitting(Rect::at({0, 0}, tileset.size()), 8); });
    preview_.show(document_.painter(), camera, [&] { paintSheet(counts); });
    ui::navigate([&]() -> Camera& { return camera; }, true);

    const Vec2 point = ui::pointUnderMouse(camera);
    const auto hovered = ImGui::IsItemHovered() ? sheetTileAt(tileset, point) : std::nullopt;
    if (!hovered)
        return;
    const SheetTileRef tile{navigator_.tileset(), *hovered};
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
