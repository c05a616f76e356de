#include "model/rules/likeness.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/rules/rule_matcher.hpp"

#include <fmt/core.h>

namespace tilescope {
std::string conditionOn(std::string_view key, const std::string& value, std::string_view sign) {
    const bool needsQuotes = value.empty() || trimmed(value) != value || value.front() == '"';
    return needsQuotes ? fmt::format("{} {} \"{}\"", key, sign, value) : fmt::format("{} {} {}", key, sign, value);
}

namespace {

class LikenessList {
public:
    LikenessList(const Project& project, const Item& item, TableKind kind)
        : fields_(fieldsOf(project, item)), kind_(kind) {}

    /// Adds the things that agree with this one in these keys, if it has them all. The title's {} is the last value.
    bool add(std::string_view title, std::initializer_list<std::string_view> keys) {
        Rule rule{.kind = kind_};
        std::string value;
        for (const std::string_view key : keys) {
            const Value* own = valueOf(key);
            value = own != nullptr ? textOf(*own) : "";
            if (value.empty())
                return false;
            rule.conditions.push_back(conditionOn(key, value));
        }
        found.push_back({fmt::format(fmt::runtime(title), value), std::move(rule)});
        return true;
    }
    void addTags() {
        const Value* tags = valueOf("tags");
        if (const auto* list = tags != nullptr ? std::get_if<List>(tags) : nullptr)
            for (const Value& tag : list->items)
                found.push_back({"All with the tag " + textOf(tag),
                                 {.kind = kind_, .conditions = {conditionOn("tags", textOf(tag))}}});
    }
    /// Games often mark their tiles with a property that is true.
    void addFlags() {
        for (const ItemField& field : fields_)
            if (field.isProperty && textOf(field.value) == "true" &&
                field.name.find_first_of("!<>=~") == std::string::npos)
                found.push_back(
                    {"All with " + field.name, {.kind = kind_, .conditions = {conditionOn(field.name, "true")}}});
    }

    std::vector<Likeness> found;

private:
    const Value* valueOf(std::string_view key) const {
        const auto index = indexOf(fields_, &ItemField::name, key);
        return index && !std::holds_alternative<std::monostate>(fields_[*index].value) ? &fields_[*index].value
                                                                                       : nullptr;
    }

    std::vector<ItemField> fields_;
    TableKind kind_;
};

std::vector<Likeness> contentOf(const Project& project, LayerRef ref) {
    const Map& map = project.maps[ref.map];
    const Layer& layer = map.layers[ref.layer];
    std::vector<Likeness> found;
    const auto addIf = [&](bool hasAny, TableKind kind) {
        if (hasAny)
            found.push_back({fmt::format("All {} on this layer", tableKindNames[static_cast<std::size_t>(kind)]),
                             {.kind = kind, .conditions = {conditionOn("layer", layer.name)}}});
    };
    addIf(layer.cellCount() > 0, TableKind::Cells);
    addIf(layer.tileCount() > 0, TableKind::Tiles);
    addIf(indexOf(map.entities, &Entity::layer, ref.layer).has_value(), TableKind::Entities);
    return found;
}

} // namespace

std::vector<Likeness> likenessesOf(const Project& project, const Item& item) {
    if (const auto* layer = std::get_if<LayerRef>(&item))
        return contentOf(project, *layer);
    const auto kind = tableKindOf(item);
    if (!kind)
        return {};
    LikenessList list(project, item, *kind);
    if (kind == TableKind::Tiles) {
        list.add("All of the class {}", {"class"});
        list.addTags();
        list.addFlags();
        for (const std::string_view number : {"tile", "variant", "id"})
            if (list.add("This tile, wherever it is", {"tileset", number}))
                break;
    } else if (kind == TableKind::Cells) {
        if (!list.add("All cells named {}", {"name"}))
            list.add("All cells with the value {}", {"layer", "value"});
        list.add("All of the group {}", {"group"});
    } else {
        list.add("All that are {}", {"definition"});
        list.add("All of the group {}", {"group"});
        list.add("All named {}", {"name"});
        list.add("All of the type {}", {"type"});
        list.add("All on the physics layer {}", {"physics"});
        list.addTags();
    }
    list.add("All on the layer {}", {"layer"});
    if (kind == TableKind::Tiles || kind == TableKind::Cells)
        list.add("Only this one", {"map", "layer", "column", "row"});
    else if (!list.add("Only this one", {"map", "id"}))
        list.add("Only this one", {"map", "pointer", "x", "y"});
    return std::move(list.found);
}

} // namespace tilescope
