#include "model/ldtk/entity_definitions.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

BoxArt artStyleOf(const Field& field) {
    // As `BoxFit`.
    constexpr std::array<std::string_view, 7> modes{"Stretch",           "FitInside", "Cover",    "FullSizeCropped",
                                                    "FullSizeUncropped", "Repeat",    "NineSlice"};
    const Field mode = field["tileRenderMode"];
    const auto fit =
        mode.asText() == "Crop" ? std::optional(BoxFit::Cropped) : choiceIn<BoxFit>(mode, modes); // its name before 1.0
    if (!fit && mode.present())
        mode.report(Code::FeatureUnsupported,
                    fmt::format("The tile mode {} is unknown, so the tile is stretched", mode.shown()));

    std::array<int, 4> borders{}; // top, right, bottom, left
    for (const Field& border : field["nineSliceBorders"].array())
        if (border.position() < borders.size())
            borders[border.position()] = static_cast<int>(border.integer(naturals, 0));
    return {.fit = fit.value_or(BoxFit::Stretch),
            .nearBorders = {borders[3], borders[0]},
            .farBorders = {borders[1], borders[2]},
            .tint = Color{}.faded(static_cast<float>(fractionIn(field["tileOpacity"], 1)))};
}

Figure plainFigureOf(const Field& field) {
    const std::string_view mode = field["renderMode"].asText();
    const bool hollow = field["hollow"].boolean(false);
    return {.kind = mode == "Ellipse" ? FigureKind::Ellipse
                    : mode == "Cross" ? FigureKind::Cross
                    : mode == "Tile"  ? FigureKind::Tile
                                      : FigureKind::Rectangle,
            .size = {field["width"].integer(naturals, 16), field["height"].integer(naturals, 16)},
            .color = colorIn(field["color"]).value_or(Color{}),
            .fillOpacity = static_cast<float>(hollow ? 0 : fractionIn(field["fillOpacity"], 1)),
            .lineOpacity = static_cast<float>(fractionIn(field["lineOpacity"], 1))};
}

std::optional<SheetRect> defaultTileOf(const Field& field, const std::string& name, const Sheets& sheets) {
    if (field["tileRect"].present())
        return sheets.rectIn(field["tileRect"], "the definition " + inQuotes(name), Severity::Warning);
    // Before 1.0 it is an id.
    const auto tileset = sheets.find(uidIn(field["tilesetId"]));
    const auto id = countIn(field["tileId"]);
    return tileset && id ? std::optional(SheetRect{tileset, sheets[*tileset].rectOf(*id)}) : std::nullopt;
}

/// An entity keeps its size when its definition stops being resizable, so that alone limits nothing.
Rect sizesOf(const Field& field) {
    Rect sizes{pairIn(field, "minWidth", "minHeight"), pairIn(field, "maxWidth", "maxHeight", Vec2{limits::number})};
    for (const int axis : {0, 1}) {
        if (!field[axis == 0 ? "resizableX" : "resizableY"].boolean(true)) {
            sizes.min[axis] = 0;
            sizes.max[axis] = limits::number;
        }
    }
    return sizes;
}

std::optional<EntityLimit> limitOf(const Field& field) {
    constexpr std::array<std::string_view, 3> scopes{"PerLayer", "PerLevel", "PerWorld"}; // as `Scope`
    const auto most = static_cast<std::size_t>(field["maxCount"].integer(naturals, 0));
    return most == 0
               ? std::nullopt
               : std::optional(EntityLimit{
                     most,
                     choiceIn<EntityLimit::Scope>(field["limitScope"], scopes).value_or(EntityLimit::Scope::Level)});
}

Properties extrasOf(const EntityKind& kind, const Field& field) {
    Properties extras;
    if (kind.limit)
        extras.push_back({"limit", fmt::format("{} per {}", kind.limit->most, nameOf(kind.limit->scope))});
    for (const std::string_view key : {"resizableX", "resizableY", "minWidth", "maxWidth", "minHeight", "maxHeight"})
        if (field[key].truth())
            extras.push_back({std::string(key), field[key].value()});
    if (kind.mayBeOutside)
        extras.push_back({"may be outside", true});
    if (field["doc"].present())
        extras.push_back({"doc", field["doc"].text("")});
    return extras;
}

} // namespace

EntityKind readEntityKind(const Field& field, const Enums& enums, Sheets& sheets, Project& project) {
    const std::string name = field["identifier"].text("");
    EntityKind kind{.definition = project.definitions.size(),
                    .fields = FieldSet::read(field["fieldDefs"], enums, sheets),
                    .tags = textsIn(field["tags"]),
                    .figure = plainFigureOf(field),
                    .pivot = pairIn(field, "pivotX", "pivotY"),
                    .art = artStyleOf(field),
                    .sizes = sizesOf(field),
                    .mayBeOutside = field["allowOutOfBounds"].boolean(false),
                    .isInToc = field["exportToToc"].boolean(false),
                    .limit = limitOf(field)};

    if (kind.figure.kind == FigureKind::Tile)
        kind.tile = defaultTileOf(field, name, sheets);

    project.definitions.push_back({.id = field["uid"].asId().value_or(""),
                                   .name = name,
                                   .declared = true,
                                   .inherited = {{PropertyOrigin::Definition, kind.fields.defaults}},
                                   .tags = List{{kind.tags.begin(), kind.tags.end()}},
                                   .figure = std::make_shared<const Figure>(figureOf(
                                       kind, kind.figure.size, kind.pivot, kind.tile, *kind.figure.color, sheets)),
                                   .extras = extrasOf(kind, field),
                                   .source = field.source()});
    return kind;
}

Figure figureOf(const EntityKind& kind, Vec2 size, Vec2 pivot, const std::optional<SheetRect>& tile, Color color,
                Sheets& sheets) {
    Figure figure = kind.figure;
    figure.size = size;
    figure.color = color;
    if (tile) {
        figure.kind = FigureKind::Tile;
        BoxArt& art = figure.art.emplace(kind.art);
        art.tileset = tile->tileset;
        art.piece = tile->tileset ? sheets.pieceOf(*tile->tileset, tile->rect) : Piece{nullptr, tile->rect};
        art.pivot = pivot;
        if (tile->tileset && sheets[*tile->tileset].isBuiltIn())
            art.tint = art.tint * color;
    } else if (figure.kind == FigureKind::Tile) {
        figure.kind = FigureKind::Cross;
        figure.color = Color::fromRgb(0xFF0000);
    }
    const Rect box = Rect::at(-pivot * size, size);
    figure.outline = figure.kind == FigureKind::Ellipse ? ellipseIn(box) : corners(box);
    return figure;
}

} // namespace tilescope::ldtk
