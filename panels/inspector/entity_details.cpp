#include "model/base/text.hpp"
#include "model/inspect/uses.hpp"
#include "model/scene/patches.hpp"
#include "panels/inspector/details.hpp"
#include "viewer/scene/figures.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/layers.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

void previewEntity(Details& details, const EntityDefinition& definition, Pose pose, Cell stagger) {
    pose.position = {0, 0};
    const Transform place = pose.transform();
    Rect content = Rect::around({0, 0}, 1);
    for (const Sprite& sprite : definition.sprites)
        content.include((place * sprite.transform())(lookBounds(sprite.look)));
    for (const Collider& collider : definition.colliders)
        content.include(place(boundsOf(collider.points)));
    details.preview(
        content,
        [&] {
            drawSprites(details.painter(), definition, place, details.moment(), stagger);
            details.paintColliders(definition.colliders, place);
            drawCross(details.painter(), {0, 0}, palette::white);
        },
        6);
}

void previewFigure(Details& details, Figure figure) {
    figure.routes.clear();
    Rect content = boundsOf(figure.outline);
    if (figure.art)
        content.include(artBounds(*figure.art, content));
    details.preview(
        content.grown(1),
        [&] {
            if (figure.art)
                drawFigureArt(details.painter(), figure, {0, 0}, {}, true);
            drawFigure(details.painter(), figure, {});
            drawCross(details.painter(), {0, 0}, palette::white);
        },
        4);
}

void drawArt(Details& details, const BoxArt& art) {
    ui::section("Tile");
    ui::Fields fields("art");
    if (art.tileset)
        details.linkField(fields, "Tileset", TilesetRef{*art.tileset});
    fields.add("Source", rectText(art.piece.rect.rect()));
    fields.add("Mode", nameOf(art.fit));
    if (!art.piece.drawable())
        fields.add("Picture", "cannot be drawn", palette::vermilion);
    else if (details.project().tilesets[*art.tileset].isBuiltIn())
        fields.add("Picture", "a placeholder for the editor's icon");
}

std::string tagsText(const EntityDefinition& definition) {
    std::vector<std::string> tags;
    std::ranges::transform(definition.tags.value_or(List{}).items, std::back_inserter(tags), textOf);
    return join(tags);
}

void drawSprite(Details& details, const EntityDefinition& definition, const Sprite& sprite) {
    ui::Fields fields("sprite");
    fields.add("Name", sprite.name);
    if (sprite.tileset) {
        details.linkField(fields, "Tileset", TilesetRef{*sprite.tileset});
        fields.add("Source", rectText(sprite.look.still.rect.rect()));
        if (sprite.onSheet)
            details.linkField(fields, "Tile", SheetTileRef{*sprite.tileset, *sprite.onSheet});
    }
    if (const auto clip =
            indexWhere(details.project().clips, [&](const auto& candidate) { return candidate == sprite.look.clip; }))
        details.linkField(fields, "Clip", ClipRef{*clip});
    if (!sprite.look.drawable())
        fields.add("Picture", "cannot be drawn", palette::vermilion);
    if (!definition.declared)
        return;
    fields.add("Origin", fmt::format("{}  ·  offset {}", ui::pair(sprite.origin), ui::pair(sprite.pose.position)));
    fields.add("Transform", fmt::format("scale {}  ·  {}°  ·  z {}", ui::pair(sprite.pose.scale),
                                        brief(sprite.pose.rotation), brief(sprite.zIndex)));
    if (fields.next("Tint, blend")) {
        ui::swatch(sprite.tint);
        ui::fitted(fmt::format("{}, {}", sprite.tint.hex(), nameOf(sprite.blend)));
    }
    std::vector<std::string> unapplied;
    for (const Property& property : sprite.unapplied)
        if (const std::string text = textOf(property.value); !text.empty() && text != "0" && text != "false")
            unapplied.push_back(property.name + " " + text);
    fields.add("Not applied", join(unapplied));
}

void addFigure(Details& details, ui::Fields& fields, EntityRef ref, const Entity& entity) {
    const Figure& figure = *entity.figure;
    const EntityDefinition& definition = *details.project().definitionOf(entity);
    if (definition.declared)
        details.linkField(fields, "Definition", DefinitionRef{*entity.definition});
    else
        details.classField(fields, definition.name);
    fields.add("Tags", tagsText(definition));
    if (!definition.declared && !definition.source.file.empty() && fields.next("Template") &&
        ui::link(definition.source.file))
        details.navigator.select(ref, definition.source);
    fields.add("Shape",
               std::string(nameOf(figure.kind)) +
                   (figure.vertices.empty() ? "" : " of " + counted(figure.vertices.size(), "vertex", "vertices")));
    fields.add("Size", figure.size == Vec2{0, 0} ? "" : ui::pair(figure.size, " × "));
    fields.add("Stored at", figure.stored == entity.pose.position ? "" : ui::pair(figure.stored));
    fields.add("Rotation", entity.pose.rotation == 0 ? "" : brief(entity.pose.rotation) + "°");
    fields.add("In the file", entity.visible ? "" : "hidden");
    if (figure.lettering) {
        fields.add("Text", figure.lettering->text);
        fields.add("Font", fmt::format("{}, {} px", figure.lettering->family, figure.lettering->emPixels));
    }
}

void drawSpriteList(Details& details, const EntityDefinition& definition) {
    for (std::size_t index = 0; index < definition.sprites.size(); ++index) {
        const ui::Scope id = ui::withId(index + 10);
        ui::section(definition.sprites.size() > 1 ? fmt::format("Sprite {} of {}", index + 1, definition.sprites.size())
                                                  : "Sprite");
        drawSprite(details, definition, definition.sprites[index]);
    }
}

} // namespace

void drawDetails(Details& details, const EntityRef& ref) {
    const Entity& entity = details.project().maps[ref.map].entities[ref.entity];
    const EntityDefinition* definition = details.project().definitionOf(entity);
    if (definition != nullptr && definition->figure)
        previewFigure(details, *entity.figure);
    else if (definition != nullptr && !(entity.figure && definition->sprites.empty()))
        previewEntity(details, *definition, entity.pose, staggerPosition(entity.pose));
    {
        ui::Fields fields("entity");
        fields.add("Id", entity.id);
        if (entity.figure)
            addFigure(details, fields, ref, entity);
        else if (entity.definition)
            details.linkField(fields, "Definition", DefinitionRef{*entity.definition});
        else
            fields.add("Definition", "missing", palette::vermilion);
        if (entity.layer)
            details.linkField(fields, "Layer", LayerRef{ref.map, *entity.layer});
        else
            fields.add("Layer", "missing, so it is not drawn", palette::vermilion);
        fields.add("Position", ui::pair(entity.pose.position));
        if (!entity.figure && (definition == nullptr || definition->declared)) {
            fields.add("Transform", fmt::format("scale {}  ·  {}°  ·  z {}", ui::pair(entity.pose.scale),
                                                brief(entity.pose.rotation), brief(entity.zIndex)));
            fields.add("Flips", flipsText(entity.pose.flip));
        }
    }
    details.properties(ref);
    details.referrers(ref);
    if (definition == nullptr)
        return;
    drawSpriteList(details, *definition);
    if (entity.figure && entity.figure->art)
        drawArt(details, *entity.figure->art);
    if (entity.figure && entity.figure->packedTile)
        drawTileId(details.project().format, *entity.figure->packedTile);
    details.colliderList(definition->colliders, [&](std::size_t index) { return ColliderRef{ref, index}; });
}

void drawDetails(Details& details, const DefinitionRef& ref) {
    const EntityDefinition& definition = details.project().definitions[ref.definition];
    definition.figure ? previewFigure(details, *definition.figure) : previewEntity(details, definition, {}, {0, 0});
    {
        ui::Fields fields("definition");
        fields.add("Id", definition.id);
        fields.add("Type", definition.type);
        fields.add("Tags", tagsText(definition));
        fields.add("Size", definition.figure ? ui::pair(definition.figure->size, " × ") : "");
    }
    details.properties(ref);
    details.entityList("Instances", details.state.related.get({details.document.revision(), ref},
                                                              [&] { return instancesOf(details.project(), ref); }));
    drawSpriteList(details, definition);
    if (definition.figure && definition.figure->art)
        drawArt(details, *definition.figure->art);
    details.colliderList(definition.colliders);
}

} // namespace tilescope
