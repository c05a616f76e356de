#include "model/tilemap/runtime_checks.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope::tilemap {
namespace {

void checkLayers(const Project& project, const Map& map, FindingSink& sink) {
    const auto drawsTiles = [](const Layer& layer) { return layer.visible && layer.tileCount() > 0; };
    std::set<std::string_view> names;
    for (auto layer = map.layers.begin(); layer != map.layers.end(); ++layer) {
        const auto report = [&](Code code, std::string_view key, std::string_view problem) {
            sink.add({code, layer->source.child(key), fmt::format("Layer \"{}\" {}", layer->name, problem),
                      std::string(key), layer->name});
        };
        if (!names.insert(layer->name).second)
            report(Code::LayerNameDuplicate, "name",
                   "has the name of an earlier layer, which is all that a lookup finds; rename it");
        if (!layer->visible && layer->collides && hasColliders(project, map, layer - map.layers.begin()))
            report(Code::LayerHiddenCollides, "visible",
                   "is hidden but still blocks; set collision_enabled to false if it should not");
        if (!layer->collides && !layer->index.colliderReach.empty())
            report(Code::GameDiffers, "collision_enabled",
                   "has solid tiles and collision_enabled false, which runtime 5 ignores, so they still block; have "
                   "the game leave the layer out, or use runtime 6");
        if (layer->visible && layer->opacity < 1 && layer->kind == LayerKind::Tiles)
            report(Code::GameDiffers, "opacity",
                   fmt::format("has opacity {}, but the runtime draws it opaque; blend it in the game",
                               brief(std::round(layer->opacity * 100) / 100)));
        if (layer->visible && layer->kind != LayerKind::Tiles && !layer->index.bounds.empty() &&
            std::any_of(map.layers.begin(), layer, drawsTiles) && std::any_of(layer, map.layers.end(), drawsTiles))
            report(Code::GameDiffers, "z_index",
                   "lies between tile layers, which the runtime draws in one pass; draw them separately in the game");
    }
}

void checkFlips(const Project& project, std::size_t index, FindingSink& sink) {
    const Map& map = project.maps[index];
    if (std::ranges::none_of(map.tileKinds, [](const TileKind& kind) { return kind.flip != Flip{}; }))
        return;
    std::optional<std::size_t> finding;
    forEachTile(project, index, [&](const TileRef& tile) {
        const Layer& layer = map.layers[tile.layer];
        const TileSpot& spot = tile.spot;
        if (map.tileKinds[spot.kind].flip != Flip{} && !(finding && sink.countIfFull(*finding)))
            finding = sink.add({Code::GameDiffers, tileSource(layer, spot),
                                fmt::format("Tile {},{} of layer \"{}\" is flipped, which runtime 5 ignores and "
                                            "editor 5.2 drops on saving; use later versions",
                                            spot.cell.x, spot.cell.y, layer.name),
                                "flips", fmt::format("{}/{},{}", layer.name, spot.cell.x, spot.cell.y),
                                placeOf(project, tile)});
    });
}

/// Runtime 5 keeps one tile for each cell: that of the last layer in the file.
void checkOverwriting(const Project& project, std::size_t index, FindingSink& sink) {
    const Map& map = project.maps[index];
    std::optional<std::size_t> finding;
    for (std::size_t position = 0; position < map.layers.size(); ++position) {
        const Layer& layer = map.layers[position];
        std::vector<const Layer*> solidEarlier;
        std::vector<const Layer*> later;
        for (const Layer& other : map.layers)
            if (other.entry > layer.entry)
                later.push_back(&other);
            else if (other.entry < layer.entry && other.collides && !other.index.colliderReach.empty())
                solidEarlier.push_back(&other);
        if (solidEarlier.empty())
            continue;
        layer.grid.forEach(CellRange::all(), [&](Cell cell, KindIndex kind) {
            if (!map.tileKinds[kind].colliders().empty())
                return;
            const auto ground = std::ranges::find_if(solidEarlier, [&](const Layer* other) {
                const auto beneath = other->grid.at(cell);
                return beneath && !map.tileKinds[*beneath].colliders().empty();
            });
            if (ground == solidEarlier.end() ||
                std::ranges::any_of(later, [&](const Layer* other) { return other->grid.at(cell).has_value(); }) ||
                (finding && sink.countIfFull(*finding)))
                return;
            finding = sink.add(
                {Code::CollisionOverwritten, layer.cellSource(cell),
                 fmt::format(
                     R"(Tile {} of layer "{}" has no shape, so in runtime 5 it erases the solid tile of "{}"; have the game leave "{}" out of collision, or use runtime 6)",
                     pointText(cell), layer.name, (*ground)->name, layer.name),
                 "", layer.name + "/" + pointText(cell),
                 placeOf(project, TileRef{index, position, gridSpot(layer, cell, kind)})});
        });
    }
}

void checkCollisionExists(const Project& project, FindingSink& sink) {
    const bool mayBeLost = std::ranges::any_of(project.files, [](const FileRecord& file) {
        return file.status == FileStatus::Broken && (file.kind == FileKind::Collision || file.kind == FileKind::Other);
    });
    const auto tiled = indexWhere(project.maps, [](const Map& map) { return map.tileCount() > 0; });
    if (tiled && !project.characters.empty() && project.shapeFiles.empty() && !mayBeLost)
        sink.add({Code::CollisionMissing, project.maps[*tiled].source,
                  fmt::format("The project has the character \"{}\" but no collision file for tiles or objects, so "
                              "nothing is solid; restore the collision folder",
                              project.characters.front().name)});
}

void checkStagger(const Project& project, const Map& map, FindingSink& sink) {
    std::set<std::size_t> reported;
    for (const TileKindList::Entry& entry : map.tileKinds)
        if (const TileKind& kind = entry;
            entry.uses > 0 && kind.look.staggerSeed && reported.insert(*kind.tileset).second)
            sink.add({Code::GameDiffers, kind.look.clip->source,
                      fmt::format("The tiles of \"{}\" start at other frames in the editor than in the game; tilescope "
                                  "shows the game's",
                                  project.tilesets[*kind.tileset].name),
                      "stagger", project.tilesets[*kind.tileset].name});
}

} // namespace

void checkRuntimeLayers(const Project& project, FindingSink& sink) {

    checkCollisionExists(project, sink);
    for (std::size_t index = 0; index < project.maps.size(); ++index) {
        const Map& map = project.maps[index];
        checkLayers(project, map, sink);
        checkFlips(project, index, sink);
        checkOverwriting(project, index, sink);
        checkStagger(project, map, sink);
        if (map.originShift != Cell{0, 0})
            sink.add(
                {Code::GameDiffers, map.source.child("data"),
                 fmt::format("The map reaches into negative cells, so the runtime shifts everything by {},{} cells{}",
                             map.originShift.x, map.originShift.y,
                             map.renderScale != 1
                                 ? ", and runtime 5 then misplaces objects and areas; move the content to start at 0,0"
                                 : "; allow for that in the game's coordinates"),
                 "origin shift", "", Place{index, -Vec2(map.originShift) * map.lattice.cellSize}});
    }
}

} // namespace tilescope::tilemap
