#include "model/ldtk/layer_definitions.hpp"

#include "model/base/hash.hpp"
#include "model/base/text.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

void readCellTypes(const Field& field, const Sheets& sheets, LayerDefinition& layer) {
    std::map<std::optional<Uid>, std::string> groups;
    for (const Field& group : field["intGridValuesGroups"].array())
        if (const auto uid = uidIn(group["uid"]))
            groups[uid] = group["identifier"].text(fmt::format("Group {}", *uid));
    for (const Field& entry : field["intGridValues"].array()) {
        const CellType type{.value = entry["value"].integer({}, static_cast<std::int64_t>(entry.position()) + 1),
                            .name = entry["identifier"].text(""),
                            .group = groups[uidIn(entry["groupUid"])],
                            .color = colorIn(entry["color"]).value_or(Color{}),
                            .defined = true};
        sheets.rectIn(entry["tile"], fmt::format("the value {} of layer \"{}\"", type.value, layer.name),
                      Severity::Warning);
        layer.values.emplace(type.value, type);
    }
    for (const auto& [value, type] : layer.values)
        layer.extras.push_back({fmt::format("value {}", value),
                                std::string(trimmed(fmt::format("{} {}{}", type.name, type.color.hex(),
                                                                type.group.empty() ? "" : " in " + type.group)))});
}

/// Their results are in the file, so the rules are never run. It is enough to tell when they change.
void readRules(const Field& groups, LayerDefinition& layer) {
    std::size_t count = 0;
    std::uint64_t hash = 0;
    for (const Field& group : groups.array()) {
        if (!group["active"].boolean(true))
            continue;
        for (const Field& rule : group["rules"].array()) {
            ++count;
            hash = hashMix(hash, group["isOptional"].boolean(false) ? 1 : 0);
            layer.ruleReach = std::max(layer.ruleReach, static_cast<int>(rule["size"].integer(pixelSizes, 1)) / 2);
            for (const Field& member : rule) // summed, since their order means nothing
                hash += member.key() == "invalidated"
                            ? 0
                            : hashMix(hashText(member.key()), hashText(textOf(member.value())));
        }
    }
    layer.rules = fmt::format("{}, digest {:06x}", counted(count, "rule"), hash >> 40);
}

} // namespace

LayerDefinition readLayerDefinition(const Field& field, const Sheets& sheets) {
    const auto factor = [&](std::string_view key) { return std::clamp(field[key].number(0), -1.0, 1.0); };
    LayerDefinition layer{.name = field["identifier"].text(""),
                          .type = field["__type"].text(field["type"].asText()),
                          .gridSize = static_cast<int>(field["gridSize"].integer(pixelSizes, 16)),
                          .opacity = fractionIn(field["displayOpacity"], 1),
                          .offset = pairIn(field, "pxOffsetX", "pxOffsetY"),
                          .tileset =
                              uidIn(field[field["tilesetDefUid"].present() ? "tilesetDefUid" : "autoTilesetDefUid"]),
                          .parallax = {factor("parallaxFactorX"), factor("parallaxFactorY")},
                          .parallaxScales = field["parallaxScaling"].boolean(true),
                          .tilePivot = {fractionIn(field["tilePivotX"], 0), fractionIn(field["tilePivotY"], 0)},
                          .requiredTags = textsIn(field["requiredTags"]),
                          .excludedTags = textsIn(field["excludedTags"])};

    for (const std::string_view key : {"autoSourceLayerDefUid", "autoTilesKilledByOtherLayerUid"})
        if (const auto input = uidIn(field[key]))
            layer.inputs.push_back(*input);
    readRules(field["autoRuleGroups"], layer);
    if (layer.type == "IntGrid")
        readCellTypes(field, sheets, layer);
    if (layer.tilePivot != Vec2{0, 0})
        layer.extras.push_back({"tile pivot", pointText(layer.tilePivot)});
    if (layer.parallax != Vec2{0, 0})
        layer.extras.push_back({"parallax scaling", layer.parallaxScales});
    for (const auto& [name, tags] :
         {std::pair{"required tags", &layer.requiredTags}, {"excluded tags", &layer.excludedTags}})
        if (!tags->empty())
            layer.extras.push_back({name, join(*tags)});

    if (const auto tileset = sheets.find(layer.tileset); tileset && sheets[*tileset].tileSize.x != layer.gridSize)
        field["gridSize"].report(Code::EngineLimit,
                                 fmt::format("Layer \"{}\" has a grid of {} px, and tiles of {} px, which some loaders "
                                             "scale to the grid; check that the game draws them as the editor does",
                                             layer.name, layer.gridSize, sheets[*tileset].tileSize.x));
    return layer;
}

} // namespace tilescope::ldtk
