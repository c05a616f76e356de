#include "model/diff/sketch.hpp"

#include "model/base/hash.hpp"
#include "model/scene/placement.hpp"

namespace tilescope {
namespace {

constexpr std::size_t sampleSize = 256;

} // namespace

void Sketch::add(const Map& map, const Layer& layer) {
    forEachTile(layer, [&](const TileSpot& spot) { add(spot.corner, map.tileKinds[spot.kind].look.still.rect); });
    if (layer.cells)
        layer.cells->forEach([&](Cell cell, const CellType& type) {
            add(layer.lattice.cornerOf(cell), {static_cast<int>(type.value)});
        });
    for (const std::size_t entity : layer.index.drawOrder)
        add(map.entities[entity].pose.position, {});
    for (const Picture& picture : layer.pictures)
        add(picture.area.min, picture.image != nullptr ? picture.image->whole() : PixelRect{});
}

void Sketch::add(Vec2 position, PixelRect source) {
    std::uint64_t hash = hashMix(std::llround(position.x), hashMix(0, std::llround(position.y)));
    for (const int number : {source.x, source.y, source.width})
        hash = hashMix(hash, number);
    if (least_.size() < sampleSize || hash < *least_.rbegin())
        least_.insert(hash);
    if (least_.size() > sampleSize)
        least_.erase(std::prev(least_.end()));
}

double Sketch::similarity(const Sketch& other) const {
    std::vector<std::uint64_t> sample;
    std::ranges::set_union(least_, other.least_, std::back_inserter(sample));
    sample.resize(std::min(sample.size(), sampleSize));
    const auto shared = std::ranges::count_if(
        sample, [&](std::uint64_t hash) { return least_.contains(hash) && other.least_.contains(hash); });
    return sample.empty() ? 0 : static_cast<double>(shared) / static_cast<double>(sample.size());
}

} // namespace tilescope
