#include "model/tiled/tilesets.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tiled/file_roles.hpp"
#include "model/tiled/images.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"
#include "model/tiled/tile_shapes.hpp"
#include "model/tiled/wang_sets.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tilescope::tiled {
namespace {

constexpr std::string_view tilesetKeys =
    "firstgid source name tilewidth tileheight margin spacing tilecount columns objectalignment tilerendersize "
    "fillmode "
    "image imagewidth imageheight transparentcolor tileoffset grid tile tiles tileproperties tilepropertytypes "
    "wangsets "
    "terraintypes terrains transformations backgroundcolor editorsettings version tiledversion type";
constexpr std::string_view tileKeys =
    "id type probability terrain x y width height image imagewidth imageheight transparentcolor objectgroup animation";

/// Pixels between the pictures of a collection, where they are shown side by side.
constexpr int collectionGap = 2;

TileStyle styleOf(const Field& content) {
    TileStyle style{.offset = pairOf(content["tileoffset"], "x", "y"),
                    .takesCellSize = choiceOf(content["tilerendersize"], {"tile", "grid"}) == 1,
                    .keepsAspect = choiceOf(content["fillmode"], {"stretch", "preserve-aspect-fit"}) == 1};
    constexpr std::size_t unspecified = 9;
    const std::size_t alignment = choiceOf(
        content["objectalignment"],
        {"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright", "unspecified"},
        unspecified);
    if (alignment != unspecified)
        style.anchor = Vec2(Size(alignment % 3, alignment / 3)) / 2.0;
    return style;
}

/// What differs from Tiled's defaults, and what it does not know.
Properties tilesetExtras(const Field& content, const TileStyle& style) {
    Properties extras = unknownFields(content, tilesetKeys);
    const auto add = [&](bool differs, std::string_view key) {
        if (differs)
            extras.push_back({std::string(key), content[key].text("")});
    };
    add(!content["class"].asText().empty(), "class");
    add(style.anchor.has_value(), "objectalignment");
    add(style.takesCellSize, "tilerendersize");
    add(style.keepsAspect, "fillmode");
    if (style.offset != Vec2{0, 0})
        extras.push_back({"tileoffset", pointText(style.offset)});
    return extras;
}

/// The entry of each tile that has one, by id. JSON before Tiled 1.2 has them in two objects with the ids as keys.
std::map<std::int64_t, Field> tileEntriesOf(const Field& content) {
    std::map<std::int64_t, Field> entries;
    const Field table = content["tiles"];
    if (!table.isObject())
        for (const Field& tile : listOf(content, "tile", "tiles"))
            if (const auto id = tile["id"].integer(naturals))
                entries.insert_or_assign(*id, tile);
    for (const Field& keyed : {table, content["tileproperties"]})
        for (const Field& tile : keyed)
            if (const auto id = parseInteger(tile.key()); id >= 0 && id <= naturals.max)
                entries.try_emplace(*id, table[tile.key()]);
    return entries;
}

class TilesetReader {
public:
    TilesetReader(Context& context, const Field& content)
        : context_(context), content_(content), types_(context.types.typesFor(content.source().file)),
          entries_(tileEntriesOf(content)) {}

    Tileset read() && {
        tileset_.name = content_["name"].text(paths::stemOf(content_.source().file));
        tileset_.source = content_.source();
        tileset_.naming = TileNaming::ById;
        tileset_.properties = PropertyReader(types_, context_.reading.sink(), tileset_.name).of(content_);
        tileset_.inherited = types_.defaultsOf(content_["class"].text(""));
        if (const auto image = readImage(context_.reading, content_))
            cutSheet(*image);
        else
            collect();

        for (const auto& [id, entry] : entries_)
            describe(id, entry);
        for (auto& [id, tile] : tiles_)
            tileset_.tiles[{tile->rect.x, tile->rect.y}] = tile;
        for (auto& [id, tile] : tiles_)
            tile->clip = clipOf(id, *tile);
        tileset_.terrains = readTerrains(content_, tileset_, entries_);
        return std::move(tileset_);
    }

private:
    void cutSheet(const LinkedImage& linked) {
        tileset_.image = linked.image;
        tileset_.imagePath = linked.path;
        tileset_.statedSize = glm::min(linked.storedSize, Size(limits::imageSide));
        tileset_.tileSize = {content_["tilewidth"].integer(pixelSizes).value_or(1),
                             content_["tileheight"].integer(pixelSizes).value_or(1)};
        const auto gap = [&](std::string_view key) {
            return static_cast<int>(content_[key].integer({0, pixelSizes.max}, 0));
        };
        tileset_.gaps = SheetGaps{gap("margin"), gap("spacing")};
        if (linked.clear)
            tileset_.extras.push_back({"transparentcolor", linked.clear->hex()});

        Tileset asStored = tileset_;
        asStored.image = nullptr;
        const int columns = tileset_.grid().x;
        const int storedColumns = asStored.grid().x;
        checkStoredSize(
            linked,
            columns == storedColumns
                ? "a game that trusts the stored size cuts it wrongly"
                : fmt::format("it has {} instead of {}, and every tile after the first row shows another picture",
                              counted(columns, "column"), storedColumns),
            context_.reading.sink());
    }

    void collect() {
        for (const auto& [id, entry] : entries_) {
            const auto linked = readImage(context_.reading, entry);
            if (!linked)
                continue;
            checkStoredSize(*linked, "a game that trusts the stored size misplaces the tile", context_.reading.sink());
            const auto number = [&](const Field& field, int fallback) {
                return static_cast<int>(field.integer({0, pixelSizes.max}, std::min(fallback, limits::imageSide)));
            };
            const PixelRect part{number(entry["x"], 0), number(entry["y"], 0),
                                 std::max(1, number(entry["width"], linked->size().x)),
                                 std::max(1, number(entry["height"], linked->size().y))};
            TileDefinition& tile = *(tiles_[id] = std::make_shared<TileDefinition>());
            tile.own = {id, {linked->image, part}};
            tile.name = paths::stemOf(linked->path);
            tileset_.tileSize = glm::max(tileset_.tileSize, Size(part.width, part.height));
        }
        layOutCollection();
    }

    /// In rows, about as wide as they are high together.
    void layOutCollection() {
        double area = 0;
        for (const auto& [id, tile] : tiles_)
            area += (tile->own->piece.rect.width + 1.0) * (tile->own->piece.rect.height + 1.0);
        const double rowWidth = std::max<double>(tileset_.tileSize.x, 1.5 * std::sqrt(area));

        tileset_.collection.emplace();
        Size& size = tileset_.statedSize;
        Cell next{0, 0};
        for (auto& [id, tile] : tiles_) {
            const PixelRect& part = tile->own->piece.rect;
            if (next.x > 0 && next.x + part.width > rowWidth)
                next = {0, std::min(size.y + collectionGap, limits::cell)};
            tile->rect = (*tileset_.collection)[id] = {next.x, next.y, part.width, part.height};
            size = glm::max(size, next + Size(part.width, part.height));
            next.x += part.width + collectionGap;
        }
    }

    void describe(std::int64_t id, const Field& entry) {
        if (tileset_.collection && !tiles_.contains(id))
            return;
        std::shared_ptr<TileDefinition>& tile = tiles_[id];
        if (!tile)
            tile = std::make_shared<TileDefinition>();
        const std::string key = std::to_string(id);
        const Field older = content_["tileproperties"][key];
        const PropertyReader properties(types_, context_.reading.sink(), tileset_.name + "/" + key);
        tile->rect = tileset_.rectOf(id);
        tile->type = classOf(entry);
        tile->inherited = types_.defaultsOf(tile->type);
        tile->properties =
            older.present() ? properties.ofTable(older, content_["tilepropertytypes"][key]) : properties.of(entry);
        tile->extras = unknownFields(entry, tileKeys);
        if (const double probability = entry["probability"].number(1); probability != 1)
            tile->extras.push_back({"probability", brief(probability)});
        tile->source = (entry.exists() ? entry : older).source();
        tile->colliderBox = tile->rect.size();
        readTileShapes(context_, types_, entry, content_["grid"], *tile);
    }

    std::shared_ptr<const Clip> clipOf(std::int64_t id, const TileDefinition& tile) const {
        const Field& entry = entries_.at(id);
        const std::vector<Field> frames = wrappedListOf(entry, "frame", "animation");
        // Tiled keeps the entries of tiles that a smaller image no longer has. They are never shown.
        if (frames.empty() ||
            (!tileset_.collection && tileset_.image != nullptr && !tile.rect.fitsIn(tileset_.image->size)))
            return nullptr;
        auto clip = std::make_shared<Clip>();
        clip->sheet = tileset_.name;
        clip->name = std::to_string(id);
        clip->frameSize = {tile.rect.width, tile.rect.height};
        clip->player = ClipPlayer::Tiles;
        clip->fit = PieceFit::Stretched;
        clip->source = entry["animation"].source();
        for (const Field& frame : frames) {
            const std::int64_t shown = frame["tileid"].integer(naturals, 0);
            const PixelRect rect = tileset_.rectOf(shown);
            if (rect.empty())
                frame.report(
                    Code::FrameOutsideSheet,
                    fmt::format("A frame of tile {} shows tile {}, which \"{}\" does not have; remove the frame", id,
                                shown, tileset_.name));
            // Tiled stays on a frame that has no duration.
            const double durationMs = std::max(0.0, frame["duration"].number(0));
            clip->appendFrame(tileset_.pieceOf(rect), durationMs, frame.source());
            clip->loop = durationMs > 0;
            if (!clip->loop)
                break;
        }
        context_.project().clips.push_back(clip);
        return clip;
    }

    Context& context_;
    Field content_;
    const Types& types_;
    std::map<std::int64_t, Field> entries_;
    std::map<std::int64_t, std::shared_ptr<TileDefinition>> tiles_;
    Tileset tileset_;
};

std::size_t addTileset(Context& context, Tileset tileset, const TileStyle& style = {}) {
    context.project().tilesets.push_back(std::move(tileset));
    context.styles.push_back(style);
    return context.styles.size() - 1;
}

std::size_t readTileset(Context& context, const Field& content) {
    const TileStyle style = styleOf(content);
    Tileset tileset = TilesetReader(context, content).read();
    std::ranges::move(tilesetExtras(content, style), std::back_inserter(tileset.extras));
    return addTileset(context, std::move(tileset), style);
}

std::size_t addUnavailable(Context& context, std::string_view path, Source source) {
    return addTileset(
        context, {.name = std::string(paths::stemOf(path)), .naming = TileNaming::ById, .source = std::move(source)});
}

} // namespace

std::size_t tilesetAt(Context& context, const std::string& path) {
    if (const auto known = context.tilesetsByPath.find(path); known != context.tilesetsByPath.end())
        return known->second;
    const auto document = Document::read(context.reading, path, FileKind::Tileset);
    if (document && document->root()["tileheight"].number())
        return context.tilesetsByPath[path] = readTileset(context, document->root());
    return context.tilesetsByPath[path] = addUnavailable(context, path, {path, "", syntaxOf(path)});
}

std::size_t tilesetOf(Context& context, const Field& entry, std::size_t map) {
    const Field link = entry["source"];
    if (!link.present()) {
        const std::size_t embedded = readTileset(context, entry);
        context.project().tilesets[embedded].map = map;
        return embedded;
    }
    const std::string written = paths::withForwardSlashes(link.asText());
    const std::string folder(paths::folderOf(entry.source().file));
    if (const auto path = isBuiltIn(written) ? std::nullopt : context.reading.resolve(link, folder, FileKind::Tileset))
        return tilesetAt(context, *path);
    const auto [missing, isNew] = context.tilesetsByPath.try_emplace(paths::joined(folder, written));
    if (isNew)
        missing->second = addUnavailable(context, written, entry.source());
    return missing->second;
}

std::int64_t idCountOf(const Tileset& tileset) {
    if (tileset.collection)
        return tileset.collection->empty() ? 0 : tileset.collection->rbegin()->first + 1;
    return std::int64_t{tileset.grid().x} * tileset.grid().y;
}

} // namespace tilescope::tiled
