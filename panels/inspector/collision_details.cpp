#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/collision/physics.hpp"
#include "model/inspect/physics_text.hpp"
#include "panels/inspector/details.hpp"
#include "panels/tools/probe_tool.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

void addPhysics(Details& details, ui::Fields& fields, const Collider& collider) {
    if (fields.next("Physics")) {
        ui::swatch(palette::ofGroup(collider.group));
        ui::fitted(details.groupName(collider));
        if (collider.group)
            ui::hint(describeFilter(details.project().physics[*collider.group]));
    }
    if (collider.oneWay)
        fields.add("One-way", "stops only a fall from above");
}

/// A collision file's shapes, each where its tile is in the sheet; with no sheet, in rows of eight.
void previewShapeFile(Details& details, const ShapeFile& file, const Tileset* tileset) {
    const auto cornerOf = [&](const ShapeEntry& entry) {
        if (file.kind == ShapeFileKind::Regions)
            return Vec2{0, 0};
        return (tileset != nullptr ? tileset->rectOf(entry.variant)
                                   : gridCell(&entry - file.entries.data(), 8, file.tileSize + 2))
            .rect()
            .min;
    };
    Rect content;
    for (const ShapeEntry& entry : file.entries) {
        content.include(entry.region);
        for (const Collider& collider : entry.colliders)
            content.include(boundsOf(collider.points).moved(cornerOf(entry)));
    }
    if (tileset != nullptr && file.kind == ShapeFileKind::Regions)
        content.include(tileset->image->whole().rect());
    details.preview(
        content,
        [&] {
            if (tileset != nullptr)
                details.painter().piece({tileset->image, tileset->image->whole()}, {});
            for (const ShapeEntry& entry : file.entries) {
                if (!entry.region.empty())
                    details.painter().outline(entry.region, palette::grey);
                details.paintColliders(entry.colliders, Transform::translation(cornerOf(entry)));
            }
        },
        13);
}

} // namespace

void drawDetails(Details& details, const ColliderRef& ref) {
    const Collider& collider = colliderOf(details.project(), ref);
    const Scene& scene = details.view.scene;
    const Polygon points = mapOf(ref) == scene.mapIndex ? CollisionWorld(scene).place(ref).points() : collider.points;
    {
        ui::Fields fields("collider");
        match(ref.owner, [&](const auto& owner) { details.linkField(fields, "Belongs to", owner); });
        fields.add("Id", collider.id);
        fields.add("Type", collider.type);
        addPhysics(details, fields, collider);
        fields.add("Bounds", points.empty() ? "" : rectText(boundsOf(points)));
    }
    ui::section("View as");
    if (scene.as)
        ui::verdict(blocks(details.project(), collider, *scene.as), details.project().physics[*scene.as].name,
                    explainBlocking(details.project(), collider, scene.as));
    else
        ui::hint("Choose a physics layer or character in the map's legend to see whether this blocks it.");
    ui::section("Vertices on the map");
    ui::forVisibleRows(points.size(), [&](std::size_t index) {
        ui::row(index, {ui::pair(points[index]), "local " + ui::pair(collider.points[index])});
    });
    details.properties(ref);
    details.referrers(ref);
}

void drawDetails(Details& details, const CharacterRef& ref) {
    const Character& character = details.project().characters[ref.character];
    const Rect bounds = boundsOf(character.body.points);
    Rect content = bounds.moved(character.artShift);
    if (character.art.drawable())
        content.include(Rect::at({0, 0}, character.art.rect.size()));
    details.preview(
        content,
        [&] {
            details.painter().piece(character.art, {});
            details.paintColliders({&character.body, 1}, Transform::translation(character.artShift));
        },
        11);
    if (!character.art.drawable())
        ui::hint("No image or animation file could be paired with this character.");
    {
        ui::Fields fields("character");
        fields.add("Shape", nameOf(character.body.shape));
        fields.add("Bounds", bounds.empty() ? "" : rectText(bounds));
        fields.add("In its frame", character.artShift == Vec2{0, 0} ? "" : rectText(bounds.moved(character.artShift)));
        addPhysics(details, fields, character.body);
    }
    if (ui::button("View as this", "Dim the colliders that do not block it", details.document.hasMap())) {
        details.view.scene.as = character.body.group;
        details.view.show(Overlay::Colliders);
    }
    ImGui::SameLine();
    if (ui::button("Use as probe", "Drag its shape over the map", details.document.hasMap())) {
        details.tools.get<ProbeTool>().takeShapeOf(character);
        details.tools.choose<ProbeTool>();
    }
    details.properties(ref);
}

void drawDetails(Details& details, const ShapeFileRef& ref) {
    const Project& project = details.project();
    const ShapeFile& file = project.shapeFiles[ref.file];
    const auto owner = indexWhere(project.tilesets, [&](const Tileset& tileset) {
        return tileset.image != nullptr && (tileset.tileShapes == ref.file || tileset.regionShapes == ref.file);
    });
    previewShapeFile(details, file, owner ? &project.tilesets[*owner] : nullptr);
    ui::Fields fields("file");
    if (owner)
        details.linkField(fields, "Tileset", TilesetRef{*owner});
    else
        fields.add("Tileset", "none of any map pairs with it", ui::dimColor);
    fields.add("tileset_name", file.tilesetName);
    fields.add("Holds", counted(file.entries.size(), file.kind == ShapeFileKind::Tiles ? "tile" : "region"));
    for (const ShapeEntry& entry : file.entries)
        if (file.kind == ShapeFileKind::Regions)
            fields.add(entry.name, rectText(entry.region));
}

} // namespace tilescope
