#include "model/game/census.hpp"

#include "model/base/text.hpp"
#include "model/rules/likeness.hpp"
#include "model/scene/placement.hpp"

#include <map>
#include <ranges>

namespace tilescope {

namespace {

class Census {
public:
    explicit Census(const Project& project) : project_(project) {
        for (std::size_t map = 0; map < project.maps.size(); ++map) {
            for (std::size_t layer = 0; layer < project.maps[map].layers.size(); ++layer)
                countLayer(map, layer);
            for (const TableKind kind : {TableKind::Entities, TableKind::Points, TableKind::Nodes})
                forEachRow(project, kind, map, [&](const Item& thing) { countThing(kind, map, thing, 1); });
        }
    }

    std::vector<Cohort> found;

private:
    Cohort& count(Cohort like, std::size_t map, std::size_t number) {
        const auto [entry, isNew] = positions_.try_emplace({like.kind, like.conditions}, found.size());
        Cohort& cohort = isNew ? found.emplace_back(std::move(like)) : found[entry->second];
        cohort.count += number;
        cohort.maps[map] += number;
        return cohort;
    }

    /// `thing` stands for `number` that are alike.
    void countThing(TableKind kind, std::size_t map, const Item& thing, std::size_t number) {
        const auto* tile = std::get_if<TileRef>(&thing);
        const auto add = [&](const std::string& key, const std::string& value, const std::string& label) {
            Cohort& cohort = count({kind, key, label, {conditionOn(key, value)}}, map, number);
            if (tile == nullptr)
                cohort.things.push_back(thing);
            else if (!kindOf(project_, *tile).colliders().empty())
                cohort.withColliders += number;
        };
        for (const ItemField& field : fieldsOf(project_, thing)) {
            const std::string text = std::holds_alternative<std::monostate>(field.value) ? "" : textOf(field.value);
            const bool isName = !field.isProperty && hasWord("layer class definition name type group", field.name);
            if (const auto* tags = field.name == "tags" ? std::get_if<List>(&field.value) : nullptr) {
                for (const Value& tag : tags->items)
                    add(field.name, textOf(tag), textOf(tag));
            } else if (!text.empty() && (isName || field.name == "bodyType")) {
                add(field.name, text, text);
            } else if (field.isProperty && text == "true" && field.name.find_first_of("!<>=~") == std::string::npos) {
                add(field.name, text, field.name);
            }
        }
    }

    void countLayer(std::size_t map, std::size_t index) {
        const Layer& layer = project_.maps[map].layers[index];
        std::map<KindIndex, std::pair<TileSpot, std::size_t>> kinds;
        forEachTile(layer, [&](const TileSpot& spot) { ++kinds.try_emplace(spot.kind, spot, 0).first->second.second; });
        for (const auto& [first, number] : std::views::values(kinds))
            countThing(TableKind::Tiles, map, TileRef{map, index, first}, number);

        if (const auto known = positions_.find({TableKind::Tiles, {conditionOn("layer", layer.name)}});
            known != positions_.end())
            for (const Property& property : layer.properties)
                if (textOf(property.value) == "true")
                    found[known->second].layerFlags.insert(property.name);

        for (const CellType& type : layer.cells ? std::span(layer.cells->types) : std::span<const CellType>())
            count(
                {TableKind::Cells,
                 "value",
                 type.name,
                 {conditionOn("layer", layer.name), type.name.empty() ? conditionOn("value", std::to_string(type.value))
                                                                      : conditionOn("name", type.name)},
                 layer.name},
                map, type.count);
    }

    const Project& project_;
    std::map<std::pair<TableKind, std::vector<std::string>>, std::size_t> positions_;
};

} // namespace

std::string Cohort::tally() const {
    constexpr std::array<std::string_view, 6> singulars{"entity", "point", "node", "collider", "tile", "cell"};
    const auto index = static_cast<std::size_t>(kind);
    return fmt::format("{} in {}", counted(count, singulars[index], tableKindNames[index]),
                       counted(maps.size(), "map"));
}

std::vector<Cohort> censusOf(const Project& project) {
    return Census(project).found;
}

} // namespace tilescope
