#include "model/project/map.hpp"

#include "model/base/unicode.hpp"

#include <fmt/core.h>

namespace tilescope {

Rect Picture::areaIn(const Rect& view) const {
    Rect covered = area;
    for (const int axis : {0, 1}) {
        if (endless[axis] && !view.empty()) {
            covered.min[axis] = view.min[axis];
            covered.max[axis] = view.max[axis];
        }
    }
    return covered;
}

std::size_t Map::tileCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers)
        count += layer.tileCount();
    return count;
}

std::size_t Map::cellCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers)
        count += layer.cellCount();
    return count;
}

bool Map::hasBareCells() const {
    return std::ranges::any_of(
        layers, [](const Layer& layer) { return layer.cellCount() > 0 && !layer.derivation && layer.visible; });
}

std::string Map::pathOf(std::optional<std::size_t> group) const {
    if (!group)
        return "";
    const LayerGroup& own = groups[*group];
    return own.parent ? pathOf(own.parent) + "/" + own.name : own.name;
}

bool Map::isInGroup(const Layer& layer, std::size_t group) const {
    std::optional<std::size_t> holder = layer.group;
    while (holder && holder != group)
        holder = groups[*holder].parent;
    return holder.has_value();
}

std::string Map::keyOf(const Entity& entity) const {
    return entityIds == IdScope::Layer ? layers[*entity.layer].name + "/" + entity.id : entity.id;
}

bool isSpawn(std::string_view type) {
    return lowercase(type) == "spawn";
}

} // namespace tilescope
