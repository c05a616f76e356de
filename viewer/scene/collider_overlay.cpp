#include "viewer/scene/collider_overlay.hpp"

#include "model/base/hash.hpp"
#include "model/collision/physics.hpp"
#include "model/collision/surface.hpp"
#include "model/geometry/clipping.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/paint/resample.hpp"
#include "viewer/scene/still_layers.hpp"

#include <bit>

namespace tilescope {
namespace {

constexpr float fillOpacity = 0.3F;
constexpr float distantOpacity = 0.6F;
/// On-screen sizes, in interface units, from which a collider gets an outline, an arrow, and vertices and normals.
constexpr double outlineFrom = 5, arrowFrom = 12, detailFrom = 56;
constexpr int patchCells = 32;

bool isPassable(const Scene& scene, const Collider& collider) {
    return scene.as && !blocks(*scene.project, collider, *scene.as);
}

Color colorOf(const Scene& scene, const Collider& collider) {
    if (!scene.shows(collider))
        return palette::transparent;
    return isPassable(scene, collider) ? palette::grey.faded(0.3F) : palette::ofGroup(collider.group);
}

std::uint64_t styleOf(const Scene& scene) {
    std::uint64_t hash = scene.as ? *scene.as + 1 : 0;
    for (const bool shown : scene.groups)
        hash = hashMix(hash, shown ? 1 : 0);
    return hash;
}

class ColliderMotif final : public Motif {
public:
    ColliderMotif(ColliderOverlay& overlay, Painter& painter, const Scene& scene, std::size_t layer)
        : overlay_(overlay), painter_(painter), scene_(scene), shift_(scene.shiftOf(layer)),
          distant_(Mosaic::isDistant(scene.map().layers[layer].lattice.pitch(), painter.viewport())),
          style_(hashMix(styleOf(scene), distant_ ? 0 : std::bit_cast<std::uint64_t>(painter.viewport().uiScale))) {}

    std::uint64_t style() const override { return style_; }
    Rect bounds(const TileKind& kind) const override { return tileColliderBounds(kind); }

    Stamp stamp(const TileKind& kind, const Piece& /*frame*/, const Rect& box, Size size) const override {
        const Transform toTile = Transform::translation(box.min) * Transform::scaling(box.size() / Vec2(size));
        if (distant_)
            return Stamp(coverageOf(kind, toTile, size));
        const Viewport& outer = painter_.viewport();
        const int margin = static_cast<int>(std::ceil(12 * outer.uiScale)); // for outlines and arrows
        const Transform fit = Transform::scaling(Vec2{1 / outer.scale}) * toTile.inverse();
        auto [image, corner] =
            trimmed(painter_.capture({{0, 0},
                                      outer.scale,
                                      Vec2{-margin, -margin},
                                      {0, 0, size.x + 2 * margin, size.y + 2 * margin},
                                      outer.uiScale},
                                     [&] { drawAll(kind, fit * tileColliderPlacement(kind, {0, 0})); }));
        return Stamp(std::move(image), corner - margin);
    }

    void drawAlone(const TileSpot& spot) const override {
        const TileKind& kind = scene_.map().tileKinds[spot.kind];
        drawAll(kind, tileColliderPlacement(kind, spot.corner + shift_));
    }

private:
    void drawAll(const TileKind& kind, const Transform& place) const {
        for (const Collider& collider : kind.colliders())
            overlay_.drawOne(painter_, collider, place, colorOf(scene_, collider));
    }

    /// Shapes that are thinner than a pixel still show in this.
    Image coverageOf(const TileKind& tile, const Transform& toTile, Size size) const {
        constexpr int samples = 4;
        const Transform toShape = tileColliderPlacement(tile, {0, 0}).inverse() * toTile;
        Image image = Image::blank(size);
        for (const Collider& collider : tile.colliders()) {
            for (int texel = 0; texel < size.x * size.y; ++texel) {
                float coverage = 0;
                for (int sample = 0; sample < samples * samples; ++sample)
                    if (encloses(collider.points,
                                 toShape(Vec2{texel % size.x, texel / size.x} +
                                         (Vec2{sample % samples, sample / samples} + 0.5) / double{samples})))
                        coverage += 1.0F / (samples * samples);
                image.pixels[texel] = over(premultiplied(colorOf(scene_, collider).faded(coverage * distantOpacity)),
                                           image.pixels[texel]);
            }
        }
        return image;
    }

    ColliderOverlay& overlay_;
    Painter& painter_;
    const Scene& scene_;
    Vec2 shift_;
    bool distant_;
    std::uint64_t style_;
};

} // namespace

void ColliderOverlay::drawOne(Painter& painter, const Collider& collider, const Transform& place, Color color) {
    const Viewport& viewport = painter.viewport();
    const Rect bounds = place(boundsOf(collider.points));
    if (color.a == 0 || !bounds.meets(viewport.visible(12)))
        return;
    const double size = std::max(bounds.size().x, bounds.size().y) / viewport.units(1);
    const auto [triangles, isNew] = triangles_.try_emplace(&collider);
    if (isNew)
        triangles->second = triangulate(collider.points);
    painter.triangles(triangles->second, place, color.faded(size < outlineFrom ? distantOpacity : fillOpacity));
    if (size < outlineFrom)
        return;

    const Polygon points = transformed(collider.points, place);
    painter.outline(points, color);
    if (!collider.oneWay && size < detailFrom)
        return;
    const bool detailed = size >= detailFrom && viewport.scale >= 3 && collider.shape != ShapeKind::Circle &&
                          collider.shape != ShapeKind::Capsule;
    for (const Edge& edge : edgesOf(points)) {
        const Vec2 middle = (edge.from + edge.to) / 2.0;
        // Flips do not turn a one-way shape: it always stops a fall, and lets a jump through.
        if (collider.oneWay && isFloor(edge.normal)) {
            painter.line(edge.from, edge.to, color, 3);
            if (size >= arrowFrom)
                painter.arrow(middle + Vec2{0, viewport.units(5)}, middle - Vec2{0, viewport.units(9)},
                              palette::white.faded(color.a), 1.5);
        } else if (detailed) {
            painter.line(middle, middle + edge.normal * viewport.units(6), color);
        }
        if (detailed)
            painter.disc(edge.from, 2, palette::white.faded(color.a));
    }
}

void ColliderOverlay::drawHitboxes(Painter& painter, const Clip& clip, double timeMs) {
    const auto frame = keyAt(clip.frames(), timeMs);
    for (const Hitbox& hitbox : clip.hitboxes)
        if (frame >= hitbox.firstFrame && frame <= hitbox.lastFrame)
            for (const Collider& collider : hitbox.colliders)
                drawOne(painter, collider, {}, palette::ofGroup(collider.group));
}

void ColliderOverlay::draw(Painter& painter, const Scene& scene) {
    const CollisionWorld world(scene);
    const auto drawPlaced = [&](const PlacedCollider& placed) {
        drawOne(painter, *placed.collider, placed.place, colorOf(scene, *placed.collider));
    };
    drawLayersKeepingStill(painter, scene, LayerAspect::Colliders, styleOf(scene), [&](std::size_t index) {
        const Layer& layer = scene.map().layers[index];
        if (Mosaic::suits(scene, layer, layer.index.colliderReach, painter.viewport()))
            mosaic_.draw(painter, scene, index, layer.index.colliderReach, ColliderMotif(*this, painter, scene, index));
        else
            world.forEachInGrid(index, painter.viewport().visible(12), drawPlaced);
    });
    // Those that are mere specks are drawn as their boxes, which a crowd can do.
    std::vector<PlacedCollider> larger;
    painter.crowd(scene.map().entities.size() + scene.map().colliders.size(), [&] {
        world.forEachLoose(painter.viewport().visible(12), [&](const PlacedCollider& placed) {
            if (const Rect bounds = placed.bounds();
                std::max(bounds.size().x, bounds.size().y) < painter.viewport().units(outlineFrom))
                painter.fill(bounds, colorOf(scene, *placed.collider).faded(distantOpacity));
            else
                larger.push_back(placed);
        });
    });
    std::ranges::for_each(larger, drawPlaced);
}

void ColliderOverlay::drawOutline(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    if (Mosaic::isDistant(map.lattice.cellSize, painter.viewport())) { // too far out for a contour to show
        if (!scene.shows(Overlay::Colliders))
            draw(painter, scene);
        return;
    }
    const Vec2 camera = scene.hasParallax() ? scene.presentation.camera.value_or(Vec2{0, 0}) : Vec2{0, 0};
    const std::uint64_t style = hashMix(hashMix(styleOf(scene), std::bit_cast<std::uint64_t>(camera.x)),
                                        std::bit_cast<std::uint64_t>(camera.y));
    Outline& outline = outlines_[scene.mapIndex];
    if (outline.style != style)
        outline = {style};

    const Vec2 patchSize{std::max(map.lattice.cellSize.x, 8.0) * patchCells,
                         std::max(map.lattice.cellSize.y, 8.0) * patchCells};
    const CellRange range = CellRange::covering(painter.viewport().visible(12), patchSize);
    const CollisionWorld world(scene);
    std::vector<const Patch*> visible;
    for (int row = range.first.y; row <= range.last.y; ++row) {
        for (int column = range.first.x; column <= range.last.x; ++column) {
            const auto [entry, isNew] = outline.patches.try_emplace({column, row});
            Patch& patch = entry->second;
            if (const Rect area = Rect::at(Vec2{column, row} * patchSize, patchSize); isNew) {
                patch.edges = solidOutline(world, area, [&](const Collider& collider) {
                    return scene.shows(collider) && !isPassable(scene, collider);
                });
                if (!patch.edges.empty())
                    forEachSeam(world, area, [&](const Seam& seam) { patch.seams.push_back(seam); });
            }
            visible.push_back(&patch);
        }
    }
    for (const auto& [color, width] : {std::pair{palette::shade.faded(0.8F), 4.0}, {palette::white, 2.0}})
        for (const Patch* patch : visible)
            for (const Edge& edge : patch->edges)
                painter.line(edge.from, edge.to, color, width);
    for (const Patch* patch : visible) {
        for (const Seam& seam : patch->seams) {
            painter.disc(seam.at, 5, palette::shade);
            painter.disc(seam.at, 3.5, palette::vermilion);
        }
    }
}

} // namespace tilescope
