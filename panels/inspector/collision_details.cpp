#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/collision/physics.hpp"
#include "panels/inspector/details.hpp"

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

void drawVerdict(bool blocking, std::string_view who, std::string_view reason) {
    ui::wrapped(fmt::format("{} {}", blocking ? "Blocks" : "Does not block", who),
                blocking ? palette::vermilion : palette::green);
    ui::hint(reason);
}

/// A collision file's shapes, each where its tile is in the sheet; with no sheet, in rows of eight.
void previewShapeFile(Details& details, const ShapeFile& file, const Tileset* tileset) {
    const auto cornerOf = [&](const ShapeEntry& entry) {
        if (file.kind == ShapeFileKind::Regions)
            return Vec2{0, 0};
        return (tileset != nullptr ? tileset->variantRect(entry.variant)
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
                details.workspace.painter.piece({tileset->image, tileset->image->whole()}, {});
            for (const ShapeEntry& entry : file.entries) {
                if (!entry.region.empty())
                    details.workspace.painter.outline(entry.region, palette::grey);
                details.paintColliders(entry.colliders, Transform::translation(cornerOf(entry)));
            }
        },
        13);
}

void drawProbeChoice(Workspace& workspace) {
    const std::vector<Probe> probes = probesFor(workspace.project(), workspace.scene.map());
    ProbeState& state = workspace.probe;
    if (const auto chosen =
            ui::choice("##shape", ui::room().x, state.shape ? *state.shape + 1 : 0, probes.size() + 1,
                       [&](std::size_t index) { return index == 0 ? "A plain box" : probes[index - 1].name; }))
        state.shape = *chosen == 0 ? std::nullopt : std::optional(*chosen - 1);
    const auto drag = [](const char* label, Vec2& numbers, double least, double most) {
        std::array values{numbers.x, numbers.y};
        ImGui::SetNextItemWidth(static_cast<float>(ui::room().x) - ui::em(4.5));
        if (ImGui::DragScalarN(label, ImGuiDataType_Double, values.data(), 2, 0.05F, &least, &most, "%.2f",
                               ImGuiSliderFlags_AlwaysClamp))
            numbers = {values[0], values[1]};
    };
    if (!state.shape)
        drag("Size", state.boxSize, 0.1, 512);
    if (state.position)
        drag("Centre", *state.position, -1e12, 1e12);
}

} // namespace

void drawDetails(Details& details, const ColliderRef& ref) {
    const Collider& collider = colliderOf(details.project(), ref);
    const Scene& scene = details.workspace.scene;
    const Polygon points = mapOf(ref) == scene.mapIndex ? placeCollider(scene, ref).points() : collider.points;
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
        drawVerdict(blocks(details.project(), collider, *scene.as), details.project().physics[*scene.as].name,
                    explainBlocking(details.project(), collider, *scene.as));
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
            details.workspace.painter.piece(character.art, {});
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
    Workspace& workspace = details.workspace;
    if (ui::button("View as this", "Dim the colliders that do not block it", workspace.hasMap())) {
        workspace.scene.as = character.body.group;
        workspace.scene.presentation.overlays.set(Overlay::Colliders, true);
    }
    ImGui::SameLine();
    if (ui::button("Use as probe", "Drag its shape over the map", workspace.hasMap())) {
        workspace.probe.shape =
            indexOf(probesFor(details.project(), workspace.scene.map()), &Probe::group, character.body.group);
        workspace.tool = Tool::Probe;
        workspace.scene.presentation.overlays.set(Overlay::Colliders, true);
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

void drawProbeDetails(Workspace& workspace) {
    ui::heading("Probe");
    drawProbeChoice(workspace);
    if (!workspace.probe.position)
        return ui::hint("Drag on the map to move the probe. It snaps to whole pixels unless Shift is held.");
    const Probe probe = workspace.currentProbe();
    const std::vector<Overlap> overlaps = overlapsOf(workspace.scene, probe, *workspace.probe.position);
    ui::section(overlaps.empty() ? "Overlaps nothing" : "Overlaps " + counted(overlaps.size(), "collider"));
    for (const Overlap& overlap : overlaps) {
        if (ui::link(describe(workspace.project(), overlap.collider).name)) {
            workspace.tool = Tool::Select;
            workspace.select(overlap.collider);
        }
        drawVerdict(overlap.blocks,
                    fmt::format("it: {} px deep, out by {}", brief(length(overlap.push)), ui::pair(overlap.push)),
                    overlap.reason);
        ImGui::Spacing();
    }
}

} // namespace tilescope
