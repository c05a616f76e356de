#include "viewer/scene/layers.hpp"

#include "model/base/hash.hpp"
#include "model/base/lookup.hpp"
#include "model/base/prefetch.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/paint/resample.hpp"
#include "viewer/scene/figures.hpp"
#include "viewer/scene/pictures.hpp"

#include <bit>

namespace tilescope {
namespace {

void drawTile(Painter& painter, const Scene& scene, const TileSpot& spot, Vec2 shift, Ink ink) {
    const TileKind& kind = scene.map().tileKinds[spot.kind];
    const Piece piece = pieceAt(kind.look, scene.presentation.moment, spot.cell + scene.map().originShift);
    painter.piece(piece, tilePiecePlacement(kind, piece, spot.corner + shift),
                  {ink.tint.faded(kind.opacity), ink.blend});
}

class ArtMotif final : public Motif {
public:
    ArtMotif(Painter& painter, const Scene& scene, Vec2 shift, Color tint)
        : painter_(painter), scene_(scene), shift_(shift), tint_(tint) {}

    std::uint64_t style() const override { return hashMix(1, std::bit_cast<std::uint32_t>(premultiplied(tint_))); }
    Rect bounds(const TileKind& kind) const override {
        return kind.look.drawable() ? tileBounds(kind, {0, 0}) : Rect{};
    }
    const Look* animation(const TileKind& kind) const override { return kind.look.clip ? &kind.look : nullptr; }
    bool isPixelArt() const override { return true; }

    Stamp stamp(const TileKind& kind, const Piece& frame, const Rect& box, Size size) const override {
        const Piece piece = kind.look.clip ? frame : kind.look.still;
        if (!piece.drawable())
            return {};
        const Transform toTile = Transform::translation(box.min) * Transform::scaling(box.size() / Vec2(size));
        Image image = resample(piece, tilePiecePlacement(kind, piece, {0, 0}).inverse() * toTile, size);
        for (const Pixel tint = premultiplied(tint_.faded(kind.opacity)); Pixel& pixel : image.pixels)
            pixel = tinted(pixel, tint);
        return Stamp(std::move(image));
    }

    void drawAlone(const TileSpot& spot) const override { drawTile(painter_, scene_, spot, shift_, {tint_}); }

private:
    Painter& painter_;
    const Scene& scene_;
    Vec2 shift_;
    Color tint_;
};

void drawEntities(Painter& painter, const Scene& scene, const Layer& layer, Vec2 shift, Ink ink, Letterer& letterer) {
    const std::vector<Entity>& entities = scene.map().entities;
    const std::vector<std::size_t> shown = entitiesIn(scene, layer, painter.viewport().visible().moved(-shift));
    for (std::size_t rank = 0; rank < shown.size(); ++rank) {
        // They are drawn in another order than they are stored in, so a crowd would spend its time waiting for memory.
        constexpr std::size_t lead = 8;
        const Entity& soon = entities[shown[std::min(rank + lead, shown.size() - 1)]];
        prefetch(&soon.definition);
        prefetch(&soon.pose.scale);
        prefetch(&soon.figure);

        const Entity& entity = entities[shown[rank]];
        const Figure* figure = entity.figure.get();
        const Transform place = Transform::translation(shift) * entity.pose.transform();
        // Users' golden pictures hold the driver's pixels for turned entities that have no figure.
        if (entity.definition)
            drawSprites(painter, scene.project->definitions[*entity.definition], place, scene.presentation.moment,
                        staggerPosition(entity.pose), ink,
                        figure != nullptr ? Sampling::CrispAnywhere : Sampling::Crisp);
        if (figure != nullptr && figure->art)
            drawFigureArt(painter, *figure, place.origin, ink, scene.shows(Overlay::Points));
        if (figure != nullptr && figure->lettering)
            letterer.draw(painter, *figure, place, ink);
    }
}

/// Blends what `paint` draws by the ink's mode, through a group if that mode needs one.
template <class Paint>
void blended(Painter& painter, const Rect& bounds, Ink ink, Paint paint) {
    if (ink.blend == Blend::Overlay)
        painter.group(bounds, {.blend = Blend::Overlay}, [&] { paint(Ink{ink.tint}); });
    else
        paint(ink);
}

void drawTiles(Painter& painter, const Scene& scene, std::size_t index, Ink ink, Mosaic& mosaic) {
    const Layer& layer = scene.map().layers[index];
    const Vec2 shift = scene.shiftOf(index);
    const Rect& reach = layer.index.artReach;
    const Rect visible = painter.viewport().visible().moved(-shift);
    const auto inlay = [&] { mosaic.draw(painter, scene, index, reach, ArtMotif(painter, scene, shift, ink.tint)); };
    // A mosaic is blended as a whole, which is the same as tile by tile unless they overlap.
    const bool overlaps = tilesOverlap(layer);
    const bool inlaid = Mosaic::suits(scene, layer, reach, painter.viewport());
    if (inlaid && ink.blend == Blend::Normal)
        inlay();
    else if (inlaid && (!overlaps || Mosaic::isDistant(layer.lattice.pitch(), painter.viewport())))
        painter.group(layer.index.bounds.moved(shift), {.blend = ink.blend}, inlay);
    else
        forEachSlot(layer, slotsReaching(layer, visible, reach), [&](Cell slot, KindIndex kind) {
            drawTile(painter, scene, gridSpot(layer, slot, kind), shift, ink);
        });
    painter.crowd(layer.freeTiles.size(), [&] {
        for (const std::size_t tile : layer.index.freeTiles.meeting(visible))
            drawTile(painter, scene, freeSpot(layer, tile), shift, ink);
    });
}

void drawCrossedBox(Painter& painter, const Polygon& box) {
    const Rect bounds = boundsOf(box);
    if (box.size() != 4 || std::min(bounds.size().x, bounds.size().y) < painter.viewport().units(6)) {
        painter.fill(bounds, palette::pink.faded(0.6F));
        return;
    }
    painter.triangles(std::array{box[0], box[1], box[2], box[0], box[2], box[3]}, {}, palette::pink.faded(0.18F));
    painter.outline(box, palette::pink.faded(0.7F));
    painter.line(box[0], box[2], palette::pink.faded(0.7F));
    painter.line(box[1], box[3], palette::pink.faded(0.7F));
}

/// A box for each part of the entity that cannot be drawn.
std::vector<Polygon> placeholdersOf(const Project& project, const Entity& entity) {
    const EntityDefinition* definition = project.definitionOf(entity);
    std::vector<Polygon> boxes;
    if (definition == nullptr || (entity.figure && entity.figure->art && !entity.figure->art->piece.drawable()))
        boxes.push_back(corners(entityBounds(project, entity)));
    for (const Sprite& sprite : definition != nullptr ? std::span(definition->sprites) : std::span<const Sprite>()) {
        const Rect frame =
            sprite.look.size.x > 0 ? Rect::at({0, 0}, sprite.look.size) : Rect::around({0, 0}, pointReach);
        if (!entity.layer || !sprite.look.drawable())
            boxes.push_back(transformed(corners(frame), entity.pose.transform() * sprite.transform()));
    }
    return boxes;
}

void drawEntityPlaceholders(Painter& painter, const Project& project, const Entity& entity, Vec2 shift) {
    for (const Polygon& box : placeholdersOf(project, entity))
        drawCrossedBox(painter, transformed(box, Transform::translation(shift)));
}

void drawLayerPlaceholders(Painter& painter, const Scene& scene, std::size_t index) {
    const Map& map = scene.map();
    const Layer& layer = map.layers[index];
    const Vec2 shift = scene.shiftOf(index);
    const Rect visible = painter.viewport().visible(2).moved(-shift);
    for (const Picture& picture : layer.pictures)
        if (picture.image == nullptr)
            drawCrossedBox(painter, corners(picture.area.moved(shift)));
    if (layer.index.hasBrokenTiles)
        forEachTile(layer, visible, layer.index.artReach, [&](const TileSpot& spot) {
            if (const TileKind& kind = map.tileKinds[spot.kind]; kind.fault != TileFault::None)
                drawCrossedBox(painter, corners(tileBounds(kind, spot.corner + shift)));
        });
    for (const std::size_t entity : entitiesIn(scene, layer, visible))
        drawEntityPlaceholders(painter, *scene.project, map.entities[entity], shift);
}

} // namespace

void drawSprites(Painter& painter, const EntityDefinition& definition, const Transform& place, Moment moment,
                 Cell stagger, Ink ink, Sampling sampling) {
    for (const Sprite& sprite : definition.sprites) {
        const Transform frame = place * sprite.transform();
        const Ink combined{ink.tint * sprite.tint, sprite.blend != Blend::Normal ? sprite.blend : ink.blend};
        forEachPiece(sprite.look, moment, stagger, [&](const Piece& piece, const Transform& within) {
            const Transform placed = frame * within;
            blended(painter, placed(Rect::at({0, 0}, piece.rect.size())), combined,
                    [&](Ink used) { painter.piece(piece, placed, used, sampling); });
        });
    }
}

void drawClip(Painter& painter, const Clip& clip, double timeMs, const Transform& place, Ink ink) {
    forEachPiece(clip, timeMs,
                 [&](const Piece& piece, const Transform& within) { painter.piece(piece, place * within, ink); });
}

void drawLayer(Painter& painter, const Scene& scene, std::size_t index, Mosaic& mosaic, Letterer& letterer) {
    const Layer& layer = scene.map().layers[index];
    const Vec2 shift = scene.shiftOf(index);
    const Rect bounds = layer.index.bounds.moved(shift);
    const bool flattens = layer.opacity < 1 && layer.fading == Fading::WholeLayer;
    const auto paint = [&] {
        const Ink ink{layer.tint.faded(flattens ? 1 : layer.opacity), layer.blend};
        for (const Picture& picture : layer.pictures)
            drawPicture(painter, scene, picture, shift, ink);
        const auto paintTiles = [&] {
            blended(painter, bounds, ink, [&](Ink used) { drawTiles(painter, scene, index, used, mosaic); });
        };
        if (layer.tileCount() > 0)
            layer.clip ? painter.clipped(layer.clip->moved(shift), paintTiles) : paintTiles();
        painter.crowd(layer.index.drawOrder.size(), [&] { drawEntities(painter, scene, layer, shift, ink, letterer); });
    };
    if (flattens)
        painter.group(bounds, {Color{}.faded(layer.opacity)}, paint);
    else
        paint();
}

void drawPlaceholders(Painter& painter, const Scene& scene) {
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        if (scene.layers[layer])
            painter.placed(scene.zoomOf(layer), [&] { drawLayerPlaceholders(painter, scene, layer); });
    for (const Entity& entity : scene.map().entities)
        if (!entity.layer)
            drawEntityPlaceholders(painter, *scene.project, entity, {0, 0});
}

bool hasPlaceholders(const Project& project, const Map& map) {
    const auto hasBrokenArt = [](const Layer& layer) {
        return layer.index.hasBrokenTiles || indexOf(layer.pictures, &Picture::image, nullptr).has_value();
    };
    return std::ranges::any_of(map.layers, hasBrokenArt) ||
           std::ranges::any_of(map.entities, [&](const Entity& entity) {
               return entity.visible && !placeholdersOf(project, entity).empty();
           });
}

} // namespace tilescope
