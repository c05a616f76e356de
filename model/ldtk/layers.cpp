#include "model/ldtk/layers.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/ldtk/entities.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <ranges>

namespace tilescope::ldtk {

namespace {

constexpr std::string_view layerKeys = "iid levelId layerDefUid pxOffsetX pxOffsetY visible optionalRules intGrid "
                                       "intGridCsv autoLayerTiles seed overrideTilesetUid gridTiles entityInstances";

/// Gives a type that has only its value and count the rest.
void defineCellType(CellType& type, const LayerDefinition& layer) {
    constexpr Color undefined = Color::fromRgb(0xFF00FF);
    const auto defined = layer.values.find(type.value);
    const std::size_t count = type.count;
    type = defined != layer.values.end() ? defined->second : CellType{.value = type.value, .color = undefined};
    type.count = count;
}

class LayerReader {
public:
    LayerReader(Context& context, const Field& field, Bulk& bulk, Map& map, std::size_t mapIndex)
        : context_(context), field_(field), bulk_(bulk), map_(map), mapIndex_(mapIndex), definition_(findDefinition()),
          layer_(map.layers.emplace_back()) {}

    void read() {
        readHead();
        const std::string type = field_["__type"].text(definition_.type);
        if (type == "Entities") {
            layer_.kind = LayerKind::Entities;
            for (const Field& entity : field_["entityInstances"].array())
                readEntity(context_, entity, definition_, map_, mapIndex_);
        } else if (type == "IntGrid") {
            layer_.kind = LayerKind::Cells;
            readCells();
            readTiles("autoLayerTiles");
        } else if (type == "AutoLayer" || type == "Tiles") {
            readTiles(type == "Tiles" ? "gridTiles" : "autoLayerTiles");
        } else {
            layer_.kind = LayerKind::Unknown;
            field_["__type"].report(
                Code::LayerTypeUnknown,
                fmt::format(R"(Layer "{}" has the type "{}", which nothing draws; correct it)", layer_.name, type));
        }
    }

    const LayerDefinition& definition() const { return definition_; }

private:
    const LayerDefinition& findDefinition() const {
        const std::map<Uid, LayerDefinition>& all = context_.definitions.layers;
        const auto uid = uidIn(field_["layerDefUid"]);
        if (const auto found = uid ? all.find(*uid) : all.end(); found != all.end())
            return found->second;
        field_["layerDefUid"].reject("the uid of a layer definition");
        return undefined_;
    }

    void readHead() {
        layer_.id = field_["iid"].text("");
        layer_.name = field_["__identifier"].text(definition_.name);
        layer_.entry = field_.position();
        layer_.source = field_.source();
        layer_.visible = field_["visible"].boolean(true);
        layer_.opacity = static_cast<float>(fractionIn(field_["__opacity"], definition_.opacity));
        layer_.fading = Fading::EachPiece;
        layer_.lattice.cellSize =
            Vec2(static_cast<double>(field_["__gridSize"].integer(pixelSizes, definition_.gridSize)));

        const Vec2 ownOffset = pairIn(field_, "pxOffsetX", "pxOffsetY");
        layer_.offset = pairIn(field_, "__pxTotalOffsetX", "__pxTotalOffsetY", definition_.offset + ownOffset);
        layer_.clip = Rect{{0, 0}, map_.frame.max - ownOffset}.moved(-layer_.offset);

        layer_.parallax = 1.0 - definition_.parallax;
        if (definition_.parallaxScales)
            layer_.parallaxScale = std::max(0.01, layer_.parallax.x);
        else
            layer_.parallaxOrigin = -map_.frame.centre();

        layer_.extras = definition_.extras;

        std::ranges::move(unknownMembers(field_, layerKeys), std::back_inserter(layer_.extras));
    }

    /// In cells. The last column and row may hang over the level's edge.
    Size gridSize() const {
        const Size covering = -floored(-map_.frame.size() / layer_.lattice.cellSize);
        return {field_["__cWid"].integer(naturals, covering.x), field_["__cHei"].integer(naturals, covering.y)};
    }

    void readCells() {
        const Size size = gridSize();
        const std::int64_t expected = std::int64_t{size.x} * size.y;
        if (expected > limits::layerCells)
            return field_["__cWid"].report(Code::LimitExceeded,
                                           fmt::format("Layer \"{}\" has {} x {} cells; the limit is {} in all",
                                                       layer_.name, size.x, size.y, limits::layerCells));

        const bool inRows = field_["intGridCsv"].present() || !field_["intGrid"].present();
        const Field array = field_[inRows ? "intGridCsv" : "intGrid"];
        StoredCells stored = bulk_.takeCells(array.array());
        const auto found = static_cast<std::int64_t>(inRows ? array.size() : stored.size());
        if (found > expected || (found < expected && inRows))
            context_.reading.sink().add(
                {Code::LayerDataInvalid, array.source(),
                 fmt::format("Layer \"{}\" has {}, but its {} x {} take {}; restore it from an earlier version",
                             layer_.name, counted(found, "cell"), size.x, size.y, expected),
                 layer_.name, layer_.id});
        if (stored.hasTooManyValues())
            array.report(Code::LimitExceeded,
                         fmt::format("Layer \"{}\" has more than 65,535 different values", layer_.name));

        stored.moveInto(
            layer_.cells.emplace(CellGrid{.size = size, .source = array.source(), .isStoredInRows = inRows}));
        for (CellType& type : layer_.cells->types)
            defineCellType(type, definition_);
    }

    void readTiles(std::string_view key) {
        const Field array = field_[key];
        const std::vector<StoredTile> tiles = bulk_.takeTiles(array.array());
        TileStyle style{.gridSize = static_cast<int>(layer_.lattice.cellSize.x),
                        .pivot = {definition_.tilePivot.x, definition_.tilePivot.y},
                        .isAuto = key == "autoLayerTiles"};
        const auto overriding = uidIn(field_["overrideTilesetUid"]);
        style.tileset = field_["__tilesetDefUid"].exists() ? uidIn(field_["__tilesetDefUid"])
                        : overriding                       ? overriding
                                                           : definition_.tileset;
        layer_.addressing.container = array.source();
        context_.tiles.place(tiles, style, layer_, map_, mapIndex_);
        if (style.isAuto && style.tileset)
            derive(tiles, style);
    }

    void derive(std::span<const StoredTile> tiles, const TileStyle& style) {
        // A rule may put its tiles some way from the cell where it matched.
        const int columns = std::max(gridSize().x, 1);
        double farthest = 0;
        for (const StoredTile& tile : tiles)
            if (tile.cause) {
                const Vec2 away = glm::abs(Vec2(tile.corner) / layer_.lattice.cellSize -
                                           Vec2{*tile.cause % columns, *tile.cause / columns});
                farthest = std::max({farthest, away.x, away.y});
            }
        const Properties recipe{
            {"auto rules", definition_.rules},
            {"tileset", *style.tileset},
            {"seed", field_["seed"].value()},
            {"optional rules", field_["optionalRules"].size() > 0 ? textOf(field_["optionalRules"].value()) : "none"}};
        layer_.derivation = {{}, definition_.ruleReach + std::ceil(farthest), recipe};
    }

    Context& context_;
    const Field& field_;
    Bulk& bulk_;
    Map& map_;
    std::size_t mapIndex_;
    LayerDefinition undefined_;
    const LayerDefinition& definition_;
    Layer& layer_;
};

} // namespace

void readLayers(Context& context, const Field& instances, Bulk& bulk, Map& map, std::size_t mapIndex) {
    std::vector<Field> frontToBack;
    for (const Field& field : instances.array())
        if (field.requireObject())
            frontToBack.push_back(field);

    map.layers.reserve(frontToBack.size());
    std::vector<std::optional<Uid>> uids;
    std::vector<std::vector<Uid>> inputs;
    for (const Field& field : frontToBack | std::views::reverse) {
        LayerReader reader(context, field, bulk, map, mapIndex);
        reader.read();
        uids.push_back(uidIn(field["layerDefUid"]));
        inputs.push_back(reader.definition().inputs);
    }

    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        std::optional<Derivation>& derivation = map.layers[index].derivation;
        for (std::size_t other = 0; derivation && other < map.layers.size(); ++other)
            if (other == index ? map.layers[index].cells.has_value() : contains(inputs[index], uids[other]))
                derivation->inputs.push_back(other);
    }
    if (!map.layers.empty())
        map.lattice = map.layers[indexOf(map.layers, &Layer::kind, LayerKind::Cells).value_or(0)].lattice;
}

} // namespace tilescope::ldtk
