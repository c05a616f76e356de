#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Something that is wrong with every tile of one kind.
struct Flaw {
    Code code;
    std::string subject;
    /// The rest of a sentence that begins with the tile.
    std::string problem;
    /// Whether it matters only on a layer that collides.
    bool needsCollision = false;
};

/// How a tile names its tileset: by which field, and with what value.
std::pair<std::string_view, std::string> tilesetReference(const TileKind& kind) {
    using Reference = std::pair<std::string_view, std::string>;
    return match(
        kind.raw, [](std::uint64_t id) { return Reference{"order", std::to_string(LostTileId::decode(id).order)}; },
        [](const EditorTileId& id) {
            return match(
                id.ttype, [](std::int64_t index) { return Reference{"ttype", std::to_string(index)}; },
                [](const std::string& path) { return Reference{"path", inQuotes(path)}; });
        });
}

/// The collision file whose shapes the runtime's default lookup would give this tile, though they are another's.
const ShapeFile* ghostOwner(const Project& project, std::size_t map, const Tileset& own, std::int64_t variant) {
    for (const Tileset& other : project.tilesets) {
        if (own.tileShapes || other.map != map || !other.tileShapes)
            continue;
        const ShapeFile& file = project.shapeFiles[*other.tileShapes];
        if (std::ranges::any_of(file.entries, [&](const ShapeEntry& entry) {
                return entry.variant == variant && !entry.colliders.empty();
            }))
            return &file;
    }
    return nullptr;
}

void addEditorFlaws(const Project& project, std::size_t map, const TileKind& kind, std::vector<Flaw>& flaws) {
    const Tileset& tileset = project.tilesets[*kind.tileset];
    const auto& id = std::get<EditorTileId>(kind.raw);
    if (const std::int64_t expected = *tileset.firstGid + id.variant; id.gid.value_or(expected) != expected)
        flaws.push_back(
            {Code::TileGid, tileset.name,
             fmt::format("has gid {}, but firstgid {} and variant {} make {}; save the map again in the editor",
                         *id.gid, *tileset.firstGid, id.variant, expected)});
    if (const ShapeFile* file = ghostOwner(project, map, tileset, id.variant))
        flaws.push_back(
            {Code::CollisionGhost, tileset.name,
             fmt::format(
                 R"(is variant {} of "{}", which has no collision, but the runtime's default lookup gives it that tile's shape from "{}"; look up by gid, or exclude the layer)",
                 id.variant, tileset.name, file->stem),
             true});
    if (kind.clipMissing)
        flaws.push_back({Code::AnimationMissing, textOf(*tileClipName(kind)),
                         fmt::format("has anim_clip \"{}\", which no .tanim.json file defines; correct the name",
                                     textOf(*tileClipName(kind)))});
}

std::vector<Flaw> flawsOf(const Project& project, std::size_t map, const TileKind& kind) {
    if (kind.fault == TileFault::TilesetMissing) {
        const auto [field, value] = tilesetReference(kind);
        return {{Code::TileTilesetMissing, fmt::format("{} {}", field, value),
                 fmt::format("names the tileset with {} {}, which does not exist; add it again, or repaint the tile",
                             field, value)}};
    }
    if (!kind.tileset)
        return {};
    const Tileset& tileset = project.tilesets[*kind.tileset];
    const PixelRect rect = kind.look.still.rect;
    std::vector<Flaw> flaws;
    if (kind.fault == TileFault::OutsideImage)
        flaws.push_back({Code::TileOutsideImage, tileset.name,
                         fmt::format("takes {} x {} px at {},{} from \"{}\", whose image is only {} x {} px; repaint "
                                     "it, or restore the sheet",
                                     rect.width, rect.height, rect.x, rect.y, tileset.name, tileset.image->size.x,
                                     tileset.image->size.y)});
    else if (rect.x % tileset.tileSize.x != 0 || rect.y % tileset.tileSize.y != 0)
        flaws.push_back({Code::TileOffGrid, tileset.name,
                         fmt::format("starts at {},{} in \"{}\", off its {} x {} px grid; repaint it", rect.x, rect.y,
                                     tileset.name, tileset.tileSize.x, tileset.tileSize.y)});
    if (project.format.knownRuntime)
        addEditorFlaws(project, map, kind, flaws);
    return flaws;
}

void checkMap(const Project& project, std::size_t index, FindingSink& sink) {
    const Map& map = project.maps[index];
    std::vector<std::vector<Flaw>> flaws;
    flaws.reserve(map.tileKinds.size());
    for (const TileKind& kind : map.tileKinds)
        flaws.push_back(kind.uses > 0 ? flawsOf(project, index, kind) : std::vector<Flaw>{});
    if (std::ranges::all_of(flaws, &std::vector<Flaw>::empty))
        return;

    std::unordered_map<const Flaw*, std::size_t> findings;
    forEachTile(project, index, [&](const TileRef& tile) {
        const Layer& layer = map.layers[tile.layer];
        const TileSpot& spot = tile.spot;
        for (const Flaw& flaw : flaws[spot.kind]) {
            const auto known = findings.find(&flaw);
            if ((flaw.needsCollision && !layer.collides) ||
                (known != findings.end() && sink.countIfFull(known->second)))
                continue;
            const std::string position = pointText(spot.free ? spot.corner : Vec2(spot.cell));
            findings[&flaw] =
                sink.add({flaw.code, tileSource(layer, spot),
                          fmt::format("Tile {} of layer \"{}\" {}", position, layer.name, flaw.problem), flaw.subject,
                          (layer.id.empty() ? layer.name : layer.id) + "/" + position, placeOf(project, tile)});
        }
    });
}

} // namespace

void checkTiles(const Project& project, FindingSink& sink) {
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        checkMap(project, map, sink);
}

} // namespace tilescope
