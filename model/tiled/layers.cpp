#include "model/tiled/layers.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/geometry/precision.hpp"
#include "model/tiled/images.hpp"
#include "model/tiled/layer_data.hpp"
#include "model/tiled/objects.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace tilescope::tiled {
namespace {

constexpr std::string_view layerKeys =
    "id name type visible locked opacity tintcolor offsetx offsety parallaxx parallaxy mode x y width height startx "
    "starty data chunks encoding compression color draworder object objects image imagewidth imageheight "
    "transparentcolor repeatx repeaty layer layers objectgroup imagelayer group";

/// What groups hand down to the layers in them.
struct Setting {
    std::optional<std::size_t> group;
    bool visible = true;
    Vec2 offset{0, 0}, parallax{1, 1};
    Color tint;
    double opacity = 1;

    Setting with(const Field& layer) const {
        // The oldest image layers are placed by x and y.
        const bool isPlaced = layer.key() == "imagelayer" && !layer["offsetx"].exists();
        return {group,
                visible && layer["visible"].boolean(true),
                offset + toSixDigits(isPlaced ? pairOf(layer, "x", "y") : pairOf(layer, "offsetx", "offsety")),
                parallax * pairOf(layer, "parallaxx", "parallaxy", {1, 1}),
                tint * colorOf(layer["tintcolor"]).value_or(Color{}),
                opacity * std::clamp(layer["opacity"].number(1), 0.0, 1.0)};
    }
};

std::vector<Field> layersIn(const Field& owner) {
    if (!owner.isXml())
        return listOf(owner, "", "layers");
    std::vector<Field> layers;
    for (const Field& child : owner)
        if (child.isObject() && contains(std::array{"layer", "objectgroup", "imagelayer", "group"}, child.key()))
            layers.push_back(child);
    return layers;
}

Blend blendOf(const Field& mode) {
    const std::string name = mode.text("normal");
    const auto* known = std::ranges::find(blendNames, name);
    if (known != blendNames.end())
        return static_cast<Blend>(known - blendNames.begin());
    mode.report(Code::FeatureUnsupported,
                fmt::format("The blend mode \"{}\" is not supported; the layer is drawn normally", name));
    return Blend::Normal;
}

class LayerReader {
public:
    LayerReader(Context& context, const Document& document, Map& map, std::size_t mapIndex)
        : context_(context), document_(document), types_(context.types.typesFor(document.path())), map_(map),
          mapIndex_(mapIndex),
          kinds_(context, map,
                 document.root()["orientation"].asText() == "hexagonal" ? DiagonalFlag::Turns : DiagonalFlag::Flips) {}

    void readAll(const Field& owner, const Setting& outer) {
        for (const Field& field : layersIn(owner)) {
            Setting setting = outer.with(field);
            const std::string_view type = field.isXml() ? field.key() : field["type"].asText();
            if (type != "group") {
                readLayer(field, type, setting);
                continue;
            }
            LayerGroup& group = map_.groups.emplace_back();
            describe(group, field);
            group.parent = std::exchange(setting.group, map_.groups.size() - 1);
            readAll(field, setting);
        }
    }

    std::optional<CellRange> filled() const { return filled_; }

private:
    template <class LayerOrGroup>
    void describe(LayerOrGroup& thing, const Field& field) const {
        thing.id = idOf(field);
        thing.name = field["name"].text("");
        thing.properties = PropertyReader(types_, context_.reading.sink(), "layer " + thing.name).of(field);
        thing.extras = unknownFields(field, layerKeys);
        if (const std::string className = field["class"].text(""); !className.empty()) {
            thing.inherited = types_.defaultsOf(className);
            thing.extras.push_back({"class", className});
        }
        thing.source = field.source();
    }

    void readLayer(const Field& field, std::string_view type, const Setting& setting) {
        Layer& layer = map_.layers.emplace_back();
        describe(layer, field);
        layer.entry = map_.layers.size() - 1;
        layer.group = setting.group;
        layer.visible = setting.visible;
        layer.offset = setting.offset;
        layer.parallax = glm::clamp(setting.parallax, -limits::number, limits::number);
        layer.tint = setting.tint;
        layer.opacity = static_cast<float>(setting.opacity);
        layer.fading = Fading::EachPiece;
        layer.blend = blendOf(field["mode"]);
        layer.lattice = map_.lattice;

        if (type == "layer" || type == "tilelayer") {
            if (const auto cells = readCells(document_, field, kinds_, layer, context_.reading.sink()))
                filled_ = filled_
                              ? CellRange{glm::min(filled_->first, cells->first), glm::max(filled_->last, cells->last)}
                              : cells;
        } else if (type == "objectgroup") {
            layer.kind = LayerKind::Entities;
            layer.sortsByY = choiceOf(field["draworder"], {"topdown", "index"}) == 0;
            readObjects(context_, types_, field, map_, mapIndex_);
        } else if (type == "imagelayer") {
            layer.kind = LayerKind::Image;
            readPicture(field, layer);
        } else {
            layer.kind = LayerKind::Unknown;
            field["type"].report(
                Code::FeatureUnsupported,
                fmt::format(R"(The layer "{}" has the type "{}", which is not drawn)", layer.name, type));
        }
    }

    void readPicture(const Field& field, Layer& layer) const {
        const auto linked = readImage(context_.reading, field);
        if (!linked)
            return;
        const std::array endless{field["repeatx"].boolean(false), field["repeaty"].boolean(false)};
        layer.pictures.push_back({linked->image, Rect::at({0, 0}, linked->size()),
                                  endless[0] || endless[1] ? PictureFit::Repeat : PictureFit::Stretch, linked->source,
                                  endless});
    }

    Context& context_;
    const Document& document_;
    const Types& types_;
    Map& map_;
    std::size_t mapIndex_;
    TileKinds kinds_;
    std::optional<CellRange> filled_;
};

} // namespace

std::optional<CellRange> readLayers(Context& context, const Document& document, Map& map, std::size_t mapIndex) {
    LayerReader reader(context, document, map, mapIndex);
    reader.readAll(document.root(), {});
    return reader.filled();
}

} // namespace tilescope::tiled
