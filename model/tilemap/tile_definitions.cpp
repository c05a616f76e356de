#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/findings/owner.hpp"
#include "model/tilemap/map_tilesets.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

/// By the file's stem, then by its `tileset_name`, which can be stale.
std::optional<std::size_t> pairShapeFile(Context& context, const Tileset& tileset, ShapeFileKind kind) {
    const std::vector<ShapeFile>& files = context.project.shapeFiles;
    const auto pairBy = [&](std::string ShapeFile::* name) {
        return Resolver::pair(
            files, [&](const ShapeFile& file) { return file.kind == kind ? std::string_view(file.*name) : "/"; },
            tileset.name);
    };
    const std::string expected =
        tileset.name + (kind == ShapeFileKind::Tiles ? ".collision.json" : ".object_collision.json");
    const auto byStem = pairBy(&ShapeFile::stem);
    const auto index = byStem ? byStem : pairBy(&ShapeFile::tilesetName);
    if (!index) {
        context.reading.resolver().miss(expected);
        return std::nullopt;
    }

    const ShapeFile& file = files[*index];
    std::vector<Source>& users = context.reading.mark(file.source.file, FileKind::Collision).referrers;
    if (users.empty() && byStem)
        context.reading.resolver().checkPairing(file.source.file, file.stem, tileset.name);
    else if (users.empty() && kind == ShapeFileKind::Regions)
        context.report(
            {Code::ObjectCollision, file.source.child("tileset_name"),
             fmt::format(
                 R"(Only its tileset_name pairs this file with "{}". The runtime loads "{}", so those objects have no collision in the game; rename the file)",
                 tileset.name, expected),
             "file name"});
    users.push_back(tileset.source);
    return index;
}

void checkPairing(Context& context, const Tileset& tileset, const ShapeFile& file) {
    const bool firstUse = context.reading.mark(file.source.file, FileKind::Collision).referrers.size() == 1;
    if (firstUse && composed(file.tilesetName) != composed(tileset.name) && !file.tilesetName.empty())
        context.report(
            {Code::CollisionName, file.source.child("tileset_name"),
             fmt::format(
                 R"(tileset_name is "{}", but the image is "{}", so a runtime that pairs by name finds no owner; write that instead)",
                 file.tilesetName, tileset.name)});
    if (file.tileSize != tileset.tileSize && file.tileSize.x > 0)
        context.report(
            {Code::CollisionTileSize, file.source.child("tile_size"),
             fmt::format("The shapes are for {} x {} px tiles, but \"{}\" has {} x {}, and they are not rescaled; draw "
                         "them again",
                         file.tileSize.x, file.tileSize.y, tileset.source.file, tileset.tileSize.x, tileset.tileSize.y),
             "", tileset.source.file});
    for (const ShapeEntry& entry : file.entries)
        if (firstUse && Piece{tileset.image, tileset.rectOf(entry.variant)}.offSheet())
            context.report({Code::CollisionKey, entry.source,
                            fmt::format("Tile {} is not on the sheet of \"{}\"; delete the entry, or restore the sheet",
                                        entry.variant, tileset.name),
                            "off sheet", ShapeOwner{ShapeOwner::Kind::Tile, std::to_string(entry.variant)}.key()});
}

unsigned neighbourMask(const Field& neighbours) {
    unsigned mask = 1U << 4;
    for (const Field& offset : neighbours.array())
        if (const auto step = offset.point(); step && std::abs(step->x) <= 1 && std::abs(step->y) <= 1)
            mask |= 1U << ((static_cast<int>(step->y) + 1) * 3 + static_cast<int>(step->x) + 1);
    return mask;
}

void readRules(std::span<Tileset> tilesets, const Field& rules, std::string_view group) {
    for (const Field& rule : rules.array()) {
        if (!rule.requireObject() || !rule["name"].text())
            continue;
        const std::int64_t number = rule["tileset_index"].integer({}, 0);
        const unsigned mask = neighbourMask(rule["neighbors"]);
        if (number < 0 || number >= std::ssize(tilesets))
            continue;
        Tileset& tileset = tilesets[number];
        const std::string name = group.empty() ? rule["group_id"].text("Default") : std::string(group);
        const std::size_t terrain =
            indexOf(tileset.terrains, &TerrainSet::name, name).value_or(tileset.terrains.size());
        if (terrain == tileset.terrains.size())
            tileset.terrains.push_back({.name = name, .isEditorSetting = true});
        for (const Field& variant : rule["variant_ids"].array())
            if (const auto index = variant.integer())
                tileset.terrains[terrain].tiles.push_back({tileset.rectOf(*index), mask});
    }
}

} // namespace

void defineTiles(Context& context, Tileset& tileset, const Field& tileProperties) {
    tileset.tileShapes = pairShapeFile(context, tileset, ShapeFileKind::Tiles);
    tileset.regionShapes = pairShapeFile(context, tileset, ShapeFileKind::Regions);
    std::map<std::int64_t, TileDefinition> tiles;
    if (tileset.tileShapes) {
        const ShapeFile& file = context.project.shapeFiles[*tileset.tileShapes];
        checkPairing(context, tileset, file);
        for (const ShapeEntry& entry : file.entries) {
            TileDefinition& tile = tiles[entry.variant];
            tile = {.colliders = entry.colliders,
                    .colliderBox = file.tileSize.x > 0 ? file.tileSize : tileset.tileSize,
                    .source = entry.source};
            std::erase_if(tile.colliders, [](const Collider& collider) { return collider.points.size() < 3; });
        }
    }
    for (const Field& entry : tileProperties.object()) {
        if (const auto variant = parseInteger(entry.key()); variant >= 0 && variant <= naturals.max) {
            tiles[*variant].properties = entry.properties();
            tiles[*variant].source = entry.source();
        }
    }
    for (auto& [variant, tile] : tiles) {
        const PixelRect rect = tile.rect = tileset.rectOf(variant);
        tileset.tiles[{rect.x, rect.y}] = std::make_shared<const TileDefinition>(std::move(tile));
    }
}

void readAutotiles(Context& context, const Field& projectState, std::size_t firstTileset) {
    const std::span<Tileset> tilesets = std::span(context.project.tilesets).subspan(firstTileset);
    const Field groups = projectState.object()["groups"].array();
    for (const Field& group : groups)
        if (group.requireObject())
            readRules(tilesets, group["rules"], group["name"].text().value_or("Default"));
    // The flat list is a legacy copy, which the runtime still type-checks.
    readRules(groups.size() == 0 ? tilesets : std::span<Tileset>{}, projectState["rules"], "");
}

} // namespace tilescope::tilemap
