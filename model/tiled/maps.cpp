#include "model/tiled/maps.hpp"

#include "model/base/limits.hpp"
#include "model/tiled/document.hpp"
#include "model/tiled/layers.hpp"
#include "model/tiled/map_checks.hpp"
#include "model/tiled/map_geometry.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"
#include "model/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <cassert>

namespace tilescope::tiled {
namespace {

constexpr std::string_view mapKeys =
    "version tiledversion type orientation renderorder width height tilewidth tileheight infinite staggeraxis "
    "staggerindex hexsidelength skewx skewy backgroundcolor parallaxoriginx parallaxoriginy nextlayerid nextobjectid "
    "compressionlevel editorsettings tileset tilesets layers layer objectgroup imagelayer group";

/// In cells. Nothing if the root is no map's or states too many, which is reported.
std::optional<Size> sizeOf(const Field& root) {
    if (root.isXml() && root.key() != "map") {
        root.report(Code::FieldInvalid, fmt::format("The file holds a <{}>; it must hold a <map>", root.key()));
        return std::nullopt;
    }
    if ((!root.isXml() && !root["layers"].requireArray()) || !root["tilewidth"].integer(pixelSizes) ||
        !root["tileheight"].integer(pixelSizes))
        return std::nullopt;
    const Size size{root["width"].integer(naturals, 0), root["height"].integer(naturals, 0)};
    if (std::int64_t{size.x} * size.y <= limits::layerCells || root["infinite"].boolean(false))
        return size;
    root["width"].report(Code::LimitExceeded, fmt::format("The map has {} x {} cells; the limit is {} in all", size.x,
                                                          size.y, limits::layerCells));
    return std::nullopt;
}

/// Tiled grows an infinite map by whole blocks.
CellRange wholeBlocksOf(const CellRange& cells) {
    constexpr int withinBlock = 15;
    return {cells.first & ~withinBlock, cells.last | withinBlock};
}

void readHead(Context& context, const Field& root, Map& map) {
    const Types& types = context.types.typesFor(map.source.file);
    map.source = root.source();
    map.entityIds = IdScope::Map;
    map.lattice = latticeOf(root);
    map.background = colorOf(root["backgroundcolor"]);
    map.parallaxOrigin = pairOf(root, "parallaxoriginx", "parallaxoriginy");
    map.properties = PropertyReader(types, context.reading.sink()).of(root);
    map.extras = unknownFields(root, mapKeys);
    if (const std::string className = root["class"].text(""); !className.empty()) {
        map.inherited = types.defaultsOf(className);
        map.extras.push_back({"class", className});
    }
    if (root["infinite"].boolean(false))
        map.extras.push_back({"infinite", true});
    if (root["version"].asNumber() >= 2)
        root["version"].report(
            Code::VersionUnknown,
            fmt::format("The map has version {} of Tiled's format, and is read as version 1", root["version"].shown()));
}

} // namespace

bool readMap(Context& context, std::size_t index) {
    Map& map = context.project().maps[index];
    assert(map.deferred);
    map.deferred = false;
    const std::string path = map.source.file;
    const auto document = Document::read(context.reading, path, FileKind::Map);
    const auto size = document ? sizeOf(document->root()) : std::nullopt;
    if (!size) {
        context.reading.mark(path, FileKind::Map, FileStatus::Broken);
        return false;
    }

    const Field root = document->root();
    readHead(context, root, map);
    for (const Field& entry : listOf(root, "tileset", "tilesets"))
        map.tilesets.push_back({tilesetOf(context, entry, index), entry["firstgid"].integer(naturals).value_or(1)});
    const std::optional<CellRange> filled = readLayers(context, *document, map, index);

    const bool isInfinite = root["infinite"].boolean(false);
    if (isInfinite && filled) {
        map.frame = boxAround(map.lattice, wholeBlocksOf(*filled));
        map.footprint = footprintOf(map.lattice, *filled);
    } else if (!isInfinite && size->x > 0 && size->y > 0) {
        map.frame = boxAround(map.lattice, {{0, 0}, *size - 1});
        map.footprint = footprintOf(map.lattice, {{0, 0}, *size - 1});
    }
    checkNumbers(context.project(), index, root, context.reading.sink());
    return true;
}

} // namespace tilescope::tiled
