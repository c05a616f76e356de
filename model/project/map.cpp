#include "model/project/map.hpp"

#include "model/base/unicode.hpp"

#include <fmt/core.h>

namespace tilescope {

Source Layer::cellSource(Cell cell) const {
    const Size chunk = addressing.chunkSize.value_or(Size{1, 1});
    const std::pair key{floorDiv(cell.x, chunk.x), floorDiv(cell.y, chunk.y)};
    const auto irregular = addressing.irregularKeys.find(key);
    Source keyed = addressing.container.child(
        irregular != addressing.irregularKeys.end()
            ? irregular->second
            : fmt::format("{}{}{}", key.first, addressing.chunkSize ? ',' : ';', key.second));
    if (!addressing.chunkSize)
        return keyed;
    return keyed.child(static_cast<std::size_t>(floorMod(cell.y, chunk.y)) * chunk.x + floorMod(cell.x, chunk.x));
}

std::size_t Map::tileCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers)
        count += layer.tileCount();
    return count;
}

bool isSpawn(std::string_view type) {
    return lowercase(type) == "spawn";
}

} // namespace tilescope
