#include "model/ldtk/sheets.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/ldtk/aseprite.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace tilescope::ldtk {

namespace {

constexpr std::string_view tilesetKeys = "identifier uid relPath embedAtlas pxWid pxHei tileGridSize spacing padding "
                                         "tags tagsSourceEnumUid enumTags customData savedSelections cachedPixelData";
constexpr IntegerRange gapSizes{0, 65'536};

/// Stands in for LDtk's icons: each is a white frame with a dot, which an entity tints with its colour.
Image placeholderSheet() {
    constexpr int side = 16;
    Image sheet = Image::blank({32 * side, 64 * side});
    for (int y = 0; y < sheet.size.y; ++y) {
        for (int x = 0; x < sheet.size.x; ++x) {
            const int inset = std::min({x % side, y % side, side - 1 - x % side, side - 1 - y % side});
            sheet.at(x, y) = {255, 255, 255, static_cast<std::uint8_t>(inset == 0 || inset >= 6 ? 255 : 90)};
        }
    }
    return sheet;
}

Image withEdgesExtended(const Image& image, Size by) {
    Image extended = Image::blank(image.size + by);
    for (int y = 0; y < extended.size.y; ++y)
        for (int x = 0; x < extended.size.x; ++x)
            extended.at(x, y) = image.at(std::min(x, image.size.x - 1), std::min(y, image.size.y - 1));
    return extended;
}

void addTileNotes(const Field& field, Tileset& tileset) {
    struct Notes {
        List tags;
        std::optional<std::string> data;
        Source source;
    };
    std::map<std::int64_t, Notes> byTile;
    for (const Field& tag : field["enumTags"].array()) {
        for (const Field& id : tag["tileIds"].array()) {
            if (const auto tile = id.integer(naturals)) {
                byTile[*tile].tags.items.emplace_back(tag["enumValueId"].text(""));
                byTile[*tile].source = id.source();
            }
        }
    }
    for (const Field& entry : field["customData"].array()) {
        if (const auto tile = entry["tileId"].integer(naturals)) {
            byTile[*tile].data = entry["data"].text("");
            byTile[*tile].source = entry.source();
        }
    }
    for (auto& [id, notes] : byTile) {
        TileDefinition tile{.rect = tileset.rectOf(id), .source = std::move(notes.source)};
        std::ranges::sort(notes.tags.items, {}, textOf);
        if (!notes.tags.items.empty())
            tile.extras.push_back({"tags", std::move(notes.tags)});
        if (notes.data)
            tile.extras.push_back({"data", *notes.data});
        tileset.tiles[{tile.rect.x, tile.rect.y}] = std::make_shared<const TileDefinition>(tile);
    }
}

void checkSheetSize(const Tileset& tileset, FindingSink& sink) {
    const Size stored = tileset.statedSize;
    if (stored.x > 0 && stored.y > 0 && tileset.size() != stored)
        sink.add({Code::SheetSize, tileset.source.child("pxWid"),
                  fmt::format("\"{}\" is {} x {} px, but was {} x {} px when the project was saved, so tile ids may "
                              "have shifted; open the project in LDtk and save it again, or restore the image",
                              paths::nameOf(tileset.imagePath), tileset.size().x, tileset.size().y, stored.x, stored.y),
                  tileset.imagePath});
}

} // namespace

const Image* imageAt(Reading& reading, const Field& path, std::string_view folder) {
    const auto found = reading.resolve(path, folder, FileKind::Image);
    if (!found)
        return nullptr;
    const bool isAseprite = paths::hasSuffix(*found, ".aseprite") || paths::hasSuffix(*found, ".ase");
    return isAseprite ? reading.image(*found, decodeAseprite) : reading.image(*found);
}

Sheets::Sheets(Reading& reading, const Field& tilesets, std::string_view folder) : reading_(reading) {
    for (const Field& field : tilesets.array()) {
        if (const auto uid = field.requireObject() ? field["uid"].integer() : std::nullopt) {
            byUid_.emplace(*uid, reading.project().tilesets.size());
            reading.project().tilesets.push_back(read(field, folder));
        }
    }
}

Tileset Sheets::read(const Field& field, std::string_view folder) {
    const auto side = static_cast<int>(field["tileGridSize"].integer(pixelSizes).value_or(16));
    const SheetGaps gaps{static_cast<int>(field["padding"].integer(gapSizes, 0)),
                         static_cast<int>(field["spacing"].integer(gapSizes, 0))};
    Tileset tileset{.id = field["uid"].asId().value_or(""),
                    .name = field["identifier"].text(""),
                    .statedSize = {field["pxWid"].integer(naturals, 0), field["pxHei"].integer(naturals, 0)},
                    .tileSize = Size{side},
                    .gaps = gaps,
                    .naming = TileNaming::ById,
                    .extras = unknownMembers(field, tilesetKeys),
                    .source = field.source()};
    tileset.extras.insert(tileset.extras.begin(),
                          {{"padding", std::int64_t{gaps.margin}}, {"spacing", std::int64_t{gaps.spacing}}});
    if (const auto tags = textsIn(field["tags"]); !tags.empty())
        tileset.extras.push_back({"tags", join(tags)});

    if (const std::string path = field["relPath"].text(""); !path.empty()) {
        tileset.image = imageAt(reading_, field["relPath"], folder);
        tileset.imagePath =
            tileset.image != nullptr ? tileset.image->path : paths::joined(folder, paths::withForwardSlashes(path));
        checkSheetSize(tileset, reading_.sink());
    } else if (field["embedAtlas"].present()) {
        placeholders_ = placeholders_ ? placeholders_ : std::make_shared<const Image>(placeholderSheet());
        tileset.substitute = placeholders_;
    } else {
        reading_.sink().add(
            {Code::EngineLimit, field["relPath"].source(),
             fmt::format(
                 "The tileset \"{}\" has no image, which some loaders refuse; choose one, or delete the tileset",
                 tileset.name),
             tileset.id});
    }

    // Ids count in the columns that the sheet had when the project was saved, and a partial tile is a column too.
    const Size counted = tileset.statedSize.x > 0 ? tileset.statedSize : tileset.size();
    tileset.statedGrid =
        glm::max((counted - 2 * gaps.margin + side + gaps.spacing - 1) / (side + gaps.spacing), Size{0});
    addTileNotes(field, tileset);
    return tileset;
}

std::optional<std::size_t> Sheets::find(std::optional<Uid> uid) const {
    const auto found = uid ? byUid_.find(*uid) : byUid_.end();
    return found == byUid_.end() ? std::nullopt : std::optional(found->second);
}

Piece Sheets::pieceOf(std::size_t tileset, const PixelRect& rect) {
    constexpr int largestOverhang = 1024;
    Tileset& sheet = reading_.project().tilesets[tileset];
    if (!sheet.substitute && Piece{sheet.image, rect}.offSheet() &&
        PixelRect{rect.x, rect.y, 1, 1}.fitsIn(sheet.image->size))
        sheet.substitute = std::make_shared<const Image>(
            withEdgesExtended(*sheet.image, glm::min(sheet.tileSize - 1, Size{largestOverhang})));
    return sheet.pieceOf(rect);
}

std::optional<SheetRect> Sheets::rectIn(const Field& field, std::string_view owner,
                                        std::optional<Severity> severity) const {
    if (!field.present() || !field.requireObject())
        return std::nullopt;
    std::vector<int> numbers;
    const auto add = [&](const Field& number) { numbers.push_back(static_cast<int>(number.integer().value_or(0))); };
    if (const Field before1 = field["srcRect"]; before1.size() == 4)
        for (const Field& number : before1)
            add(number);
    else
        for (const std::string_view key : {"x", "y", "w", "h"})
            add(field[key]);

    const Field uid = field["tilesetUid"];
    const SheetRect found{find(uidIn(uid)), {numbers[0], numbers[1], numbers[2], numbers[3]}};
    if (!found.tileset)
        field.report(
            Code::TileTilesetMissing,
            fmt::format("The tile of {} names the tileset with uid {}, which does not exist; choose another tile",
                        owner, uid.shown()),
            severity);
    return found;
}

} // namespace tilescope::ldtk
