#include "viewer/scene/still_layers.hpp"

#include "model/base/hash.hpp"
#include "viewer/scene/mosaic.hpp"

namespace tilescope {

namespace {

/// With fewer, stamping each tile anew takes no longer than drawing the kept picture.
constexpr std::size_t tilesWorthKeeping = 100'000;

/// Positions in a list of layers, up to but not including `end`.
struct LayerRun {
    std::size_t first = 0, end = 0, tiles = 0;
};

bool isStill(const Layer& layer, LayerAspect aspect) {
    const bool hasOnlyStillTiles = layer.blend == Blend::Normal && !layer.index.animated && layer.pictures.empty() &&
                                   layer.freeTiles.empty() && layer.index.drawOrder.empty();
    return layer.parallax == Vec2{1, 1} && layer.parallaxScale == 1 &&
           (aspect == LayerAspect::Colliders || hasOnlyStillTiles);
}

LayerRun longestStillRun(const Map& map, std::span<const std::size_t> layers, LayerAspect aspect, double scale) {
    LayerRun longest;
    for (LayerRun run; run.end < layers.size();) {
        const Layer& layer = map.layers[layers[run.end++]];
        if (isStill(layer, aspect) && Mosaic::isDistant(layer.lattice.pitch(), {.scale = scale}))
            run.tiles += layer.grid.size();
        else
            run = {run.end, run.end};
        longest = run.tiles > longest.tiles ? run : longest;
    }
    return longest;
}

bool drawKept(Painter& painter, const Scene& scene, std::span<const std::size_t> layers, LayerAspect aspect,
              std::uint64_t style, const std::function<void(std::size_t)>& draw) {
    std::uint64_t version = hashMix(style, static_cast<std::uint64_t>(aspect));
    Rect bounds;
    for (const std::size_t index : layers) {
        const LayerIndex& known = scene.map().layers[index].index;
        const Rect& reach = aspect == LayerAspect::Art ? known.artReach : known.colliderReach;
        version = hashMix(version, index);
        if (!reach.empty() && !known.extent.empty())
            bounds.include(known.extent.grown(length(reach.min) + length(reach.max)).moved(scene.shiftOf(index)));
    }
    return painter.flattened(&scene.map().layers, version, bounds, [&] { std::ranges::for_each(layers, draw); });
}

} // namespace

void drawLayersKeepingStill(Painter& painter, const Scene& scene, LayerAspect aspect, std::uint64_t style,
                            const std::function<void(std::size_t)>& draw) {
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < scene.map().layers.size(); ++index)
        if (const Layer& layer = scene.map().layers[index];
            aspect == LayerAspect::Art ? scene.layers[index] : layer.collides && !layer.index.colliderReach.empty())
            shown.push_back(index);

    const LayerRun run = longestStillRun(scene.map(), shown, aspect, painter.flatScale());
    const auto still = std::span(shown).subspan(run.first, run.end - run.first);
    std::ranges::for_each(std::span(shown).first(run.first), draw);
    if (run.tiles < tilesWorthKeeping || !drawKept(painter, scene, still, aspect, style, draw))
        std::ranges::for_each(still, draw);
    std::ranges::for_each(std::span(shown).subspan(run.end), draw);
}

} // namespace tilescope
