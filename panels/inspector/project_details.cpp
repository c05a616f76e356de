#include "model/base/text.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/extent.hpp"
#include "panels/inspector/details.hpp"
#include "viewer/scene/layers.hpp"

#include <fmt/core.h>

// The Inspector's plainer pages: maps, layers, images, points, clips and files.
namespace tilescope {
namespace {

void previewImage(Details& details, const Image* image) {
    if (image != nullptr)
        details.preview(image->whole().rect(), [&] { details.painter().piece({image, image->whole()}, {}); }, 9);
}

} // namespace

void drawDetails(Details& details, const MapRef& ref) {
    const Map& map = details.project().maps[ref.map];
    {
        ui::Fields fields("map");
        fields.add("Drawn", rectText(drawnBounds(Scene::of(details.project(), ref.map))));
        fields.add("Cell size", ui::pair(map.lattice.cellSize, " × "));
        fields.add("Holds",
                   fmt::format("{}, {}, {}", counted(map.layers.size(), "layer"), counted(map.tileCount(), "tile"),
                               counted(map.entities.size(), "entity", "entities")));
        fields.add("Cells", map.cellCount() > 0 ? std::to_string(map.cellCount()) : "");
        fields.add("Id", map.id);
        fields.add("Frame", map.frame.empty() ? "" : rectText(map.frame));
        if (details.project().format.runtime == Runtime::TilemapParser) {
            fields.add("Render scale", brief(map.renderScale));
            fields.add("Origin shift",
                       map.originShift == Cell{0, 0} ? "none" : ui::pair(map.originShift) + " cells, in the game");
        }
        if (map.inWorld) {
            details.linkField(fields, "World", WorldRef{map.inWorld->world});
            fields.add("Place in it", ui::pair(map.inWorld->at));
            fields.add("Depth", details.project().worlds[map.inWorld->world].mapsByDepth.empty()
                                    ? ""
                                    : std::to_string(map.inWorld->depth));
        }
    }
    details.properties(ref);
    details.referrers(ref);
}

void drawDetails(Details& details, const WorldRef& ref) {
    const std::vector<std::size_t>& maps = details.project().worlds[ref.world].maps;
    ui::section(counted(maps.size(), "map"));
    ui::forVisibleRows(maps.size(), [&](std::size_t index) {
        const Map& map = details.project().maps[maps[index]];
        if (ui::row(index, {map.name,
                            ui::pair(map.inWorld->at) +
                                (map.inWorld->depth == 0 ? "" : fmt::format(", depth {}", map.inWorld->depth)),
                            false, ui::accentColor}))
            details.navigator.reveal(MapRef{maps[index]});
    });
}

void drawDetails(Details& details, const LayerRef& ref) {
    const Layer& layer = details.project().maps[ref.map].layers[ref.layer];
    {
        ui::Fields fields("layer");
        fields.add("Kind", fmt::format("{}{}", nameOf(layer.kind), layer.freeTiles.empty() ? "" : ", placed freely"));
        fields.add("Id", layer.id);
        fields.add("Holds", fmt::format("{}, {}", counted(layer.tileCount(), "tile"),
                                        counted(layer.index.drawOrder.size(), "entity", "entities")));
        fields.add("Drawn", layer.index.bounds.empty() ? "" : rectText(layer.index.bounds));
        if (layer.cells)
            fields.add("Cells", fmt::format("{} of {}", layer.cellCount(), ui::pair(layer.cells->size, " × ")));
        for (const std::size_t input : layer.derivation ? layer.derivation->inputs : std::vector<std::size_t>{})
            if (input != ref.layer)
                details.linkField(fields, "Tiles follow", LayerRef{ref.map, input});
        fields.add("Cell size",
                   layer.kind == LayerKind::Tiles || layer.cells ? ui::pair(layer.lattice.cellSize, " × ") : "");
        fields.add("In the file", layer.visible ? "visible" : "hidden");
        if (layer.group)
            details.linkField(fields, "Group", GroupRef{ref.map, *layer.group});
        fields.add("Offset", ui::pair(layer.offset));
        fields.add("Parallax", ui::pair(layer.parallax));
        if (fields.next("Tint")) {
            ui::swatch(layer.tint);
            ui::text(layer.tint.hex());
        }
        fields.add("Blend mode", nameOf(layer.blend));
        fields.add("Opacity", brief(layer.opacity));
        fields.add("Collision", layer.collides ? "on" : "off");
    }
    details.properties(ref);
}

void drawDetails(Details& details, const PictureRef& ref) {
    const Picture& picture = details.project().maps[ref.map].layers[ref.layer].pictures[ref.picture];
    previewImage(details, picture.image);
    ui::Fields fields("image");
    details.linkField(fields, "Layer", LayerRef{ref.map, ref.layer});
    fields.add("Image", picture.image != nullptr ? picture.image->path : "missing or damaged");
    fields.add("Area", rectText(picture.area));
    fields.add("Mode", picture.fit == PictureFit::Repeat ? "repeat" : "stretch");
    fields.add("Repeats", std::array{"", "across", "down",
                                     "across and down"}[(picture.endless[0] ? 1 : 0) + (picture.endless[1] ? 2 : 0)]);
}

void drawDetails(Details& details, const PointRef& ref) {
    const Point& point = details.project().maps[ref.map].points[ref.point];
    {
        ui::Fields fields("point");
        fields.add("Id", point.id);
        fields.add("Type", point.type);
        fields.add("Position", ui::pair(point.position));
        for (std::size_t index = 0; index < point.path.size(); ++index)
            fields.add(fmt::format("Node {}", index + 1), ui::pair(point.path[index]));
    }
    details.properties(ref);
    details.referrers(ref);
}

void drawDetails(Details& details, const ClipRef& ref) {
    const std::shared_ptr<const Clip>& clip = details.project().clips[ref.clip];
    const Look look{.size = clip->frameSize, .clip = clip};
    const double timeMs = clipTime(*clip, details.moment());
    details.preview(
        lookBounds(look),
        [&] {
            drawClip(details.painter(), *clip, timeMs);
            details.document.renderer().colliders().drawHitboxes(details.painter(), *clip, timeMs);
        },
        9);
    {
        ui::Fields fields("clip");
        fields.add("Frame size", ui::pair(clip->frameSize, " × "));
        fields.add("Plays", clip->loop ? "in a loop" : "once");
        if (const auto index = keyAt(clip->frames(), timeMs)) {
            const Key& key = clip->frames()[*index];
            fields.add("This frame",
                       fmt::format("{}, trim {}, offset {}", *index, ui::pair(key.trim), ui::pair(key.offset)));
        }
        for (const Hitbox& hitbox : clip->hitboxes)
            fields.add("Hitbox", fmt::format("{}, frames {} to {}", hitbox.name, hitbox.firstFrame, hitbox.lastFrame));
    }
    details.frames(look);
}

void drawDetails(Details& details, const FileRef& ref) {
    const Project& project = details.project();
    const FileRecord& file = project.files[ref.file];
    const auto image = indexWhere(project.images, [&](const auto& candidate) { return candidate->path == file.path; });
    previewImage(details, image ? project.images[*image].get() : nullptr);
    ui::Fields fields("file");
    fields.add("Kind", nameOf(file.kind));
    fields.add("Status", nameOf(file.status));
    fields.add("Version", file.version);
    fields.add("Size", file.bytes ? sizeText(*file.bytes) : "");
    for (const Source& referrer : file.referrers)
        if (fields.next("Used by") && ui::link(referrer.file))
            if (const auto item = itemAt(details.project(), referrer))
                details.navigator.reveal(*item, referrer);
}

} // namespace tilescope
