#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tilemap/context.hpp"

#include <fmt/core.h>

#include <bit>

namespace tilescope::tilemap {
namespace {

BitFilter readFilter(const Field& owner) {
    constexpr IntegerRange bits{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::uint32_t>::max()};
    const BitFilter usual;
    const Field layer = owner["collision_layer"];
    const Field mask = owner["collision_mask"];
    const BitFilter filter{static_cast<std::uint32_t>(layer.integer(bits, usual.layer)),
                           static_cast<std::uint32_t>(mask.integer(bits, usual.mask))};
    if (filter.layer == 0 || filter.mask == 0) {
        const Field zero = filter.layer == 0 ? layer : mask;
        zero.report(Code::PhysicsBits,
                    fmt::format("{} is 0, so this collides with nothing; set at least one bit", zero.key()));
    } else if (!std::has_single_bit(filter.layer)) {
        layer.report(
            Code::PhysicsBits,
            fmt::format("collision_layer {} is on {} layers at once; if editor layer {} is meant, write its bit value",
                        filter.layer, std::popcount(filter.layer), filter.layer));
    }
    return filter;
}

/// A file's colliders with the same bits form one group. The name gives the bits unless they are the usual ones.
std::size_t groupFor(Context& context, const Field& field, GroupKind kind, const std::string& name, BitFilter filter) {
    std::vector<PhysicsGroup>& groups = context.project.physics;
    const Source source = field.source();
    const auto known = indexWhere(groups, [&](const PhysicsGroup& group) {
        return group.source.file == source.file && std::get<BitFilter>(group.filter) == filter;
    });
    if (known)
        return *known;
    const bool plain = kind == GroupKind::Character || filter == BitFilter{};
    groups.push_back(
        {plain ? name : fmt::format("{} {:#x}/{:#x}", name, filter.layer, filter.mask), kind, filter, source});
    return groups.size() - 1;
}

Polygon readVertices(const Field& field, Vec2 offset) {
    Polygon points;
    if (field.requireArray())
        for (const Field& vertex : field)
            if (const auto point = vertex.point())
                points.push_back(*point + offset);
    return points;
}

/// The shapes of tiles and regions are polygons whatever their `type` says.
std::vector<Collider> readPolygons(const Field& list, Vec2 offset) {
    std::vector<Collider> colliders;
    for (const Field& shape : list.array())
        if (shape.requireObject() && shape["vertices"].requireArray())
            colliders.push_back({.points = readVertices(shape["vertices"], offset),
                                 .oneWay = shape["one_way"].truth(),
                                 .source = shape.source()});
    return colliders;
}

/// The runtime ignores the offset of a character's polygon. Hitboxes have only the editor, which adds it.
enum class PolygonOffset { Ignored, Added };

std::optional<Collider> readBodyShape(const Field& field, PolygonOffset polygonOffset) {
    if (!field.requireObject())
        return std::nullopt;
    const std::string_view type = field["type"].asText();
    const Vec2 offset = field["offset"].point({0, 0});
    const auto size = [&](std::string_view key) { return std::max(0.0, field[key].number().value_or(0)); };
    Collider collider{.source = field.source()};
    if (type == "rectangle") {
        collider.shape = ShapeKind::Rectangle;
        collider.points = corners(Rect::at(offset, {size("width"), size("height")}));
    } else if (type == "circle" || type == "capsule") {
        collider.shape = type == "circle" ? ShapeKind::Circle : ShapeKind::Capsule;
        const double radius = size("radius");
        collider.points = capsule(offset, radius, type == "circle" ? 0 : size("height"));
    } else if (type == "polygon") {
        collider.points = readVertices(field["vertices"], polygonOffset == PolygonOffset::Added ? offset : Vec2{0, 0});
        collider.oneWay = field["one_way"].truth();
        if (offset != Vec2{0, 0} && polygonOffset == PolygonOffset::Ignored)
            field["offset"].report(
                Code::CharacterOffset,
                fmt::format("The runtime ignores a polygon's offset ({}, {}); add it to the vertices", brief(offset.x),
                            brief(offset.y)));
    } else {
        field["type"].reject("rectangle, circle, capsule or polygon");
        return std::nullopt;
    }
    return collider;
}

ShapeFile startShapeFile(Context& context, const Field& root, ShapeFileKind kind, std::string_view suffix) {
    ShapeFile file{.tilesetName = root["tileset_name"].text().value_or(""), .kind = kind, .source = root.source()};
    file.stem = paths::nameBefore(file.source.file, suffix);
    context.reading.mark(file.source.file, FileKind::Collision, FileStatus::Unused); // until a tileset takes it
    return file;
}

/// The sprite clip that belongs to a character: by image, else by a similar name.
const Clip* clipOf(const Project& project, const Character& character, const Image* image) {
    const std::array slugs{slugOf(character.name), slugOf(paths::nameBefore(character.source.file, ".collision.json"))};
    const auto likeness = [&](const Clip& clip) {
        const Image* sheet = clip.frames().empty() ? nullptr : clip.frames().front().piece.image;
        if (sheet == nullptr || image != nullptr)
            return sheet != nullptr && sheet == image ? 2 : 0;
        int best = 0;
        for (const std::string& name : {slugOf(clip.sheet), slugOf(paths::stemOf(sheet->path))})
            for (const std::string& slug : slugs)
                if (!slug.empty() && !name.empty() && (slug.starts_with(name) || name.starts_with(slug)))
                    best = std::max(best, slug == name ? 2 : 1);
        return best;
    };
    const auto best = std::ranges::max_element(project.clips, {}, [&](const auto& clip) { return likeness(*clip); });
    return best != project.clips.end() && likeness(**best) > 0 ? best->get() : nullptr;
}

void findArt(Context& context, const Field& root, Character& character) {
    const Image* image = nullptr;
    if (const Field path = root["image_path"]; !path.asText().empty()) {
        // Only the editor's thumbnail uses it, so its absence is no defect.
        if (const auto found = context.reading.resolver().followQuietly(
                {std::string(path.asText()), path.source(), std::string(paths::folderOf(character.source.file)),
                 context.dataFolder})) {
            context.reading.mark(*found, FileKind::Image).referrers.push_back(path.source());
            image = context.reading.image(*found);
        }
    }
    if (const Clip* clip = clipOf(context.project, character, image);
        clip != nullptr && !character.body.points.empty()) {
        // The shape may have been drawn on any frame of the sheet.
        const Vec2 frame = clip->frameSize;
        character.art = clip->frames().front().piece;
        character.artShift = -floored(boundsOf(character.body.points).centre() / frame) * frame;
    } else if (image != nullptr) {
        character.art = {image, image->whole()};
    }
}

} // namespace

void readTileShapes(Context& context, const Field& root) {
    ShapeFile file = startShapeFile(context, root, ShapeFileKind::Tiles, ".collision.json");
    if (const auto size = root["tile_size"].point();
        size && std::min(size->x, size->y) >= 1 && std::max(size->x, size->y) <= pixelSizes.max)
        file.tileSize = *size;
    else if (size)
        root["tile_size"].reject("two sizes from 1 to 65536");

    for (const Field& tile : root["tiles"].object()) {
        const auto variant = parseInteger(tile.key());
        if (!variant || *variant < 0 || *variant > naturals.max) {
            tile.report(
                Code::FieldInvalid,
                fmt::format("The key \"{}\" is not a tile number; it must be a variant of 0 or more", tile.key()));
            continue;
        }
        if (!tile.requireObject())
            continue;
        if (tile["tile_id"].asNumber() != static_cast<double>(*variant))
            tile["tile_id"].report(
                Code::CollisionKey,
                fmt::format("The runtime uses the key {}, but the editor uses tile_id, which is {}; make them equal",
                            *variant, tile["tile_id"].shown()));
        ShapeEntry entry{.name = fmt::format("tile {}", *variant),
                         .variant = *variant,
                         .colliders = readPolygons(tile["shapes"], {0, 0}),
                         .source = tile.source()};
        const Properties properties = tile["properties"].properties();
        for (Collider& collider : entry.colliders) {
            collider.group =
                &collider == entry.colliders.data()
                    ? groupFor(context, tile, GroupKind::Tiles, file.stem + " tiles", readFilter(tile["properties"]))
                    : entry.colliders.front().group;
            collider.properties = properties;
        }
        file.entries.push_back(std::move(entry));
    }
    context.project.shapeFiles.push_back(std::move(file));
}

void readRegionShapes(Context& context, const Field& root) {
    ShapeFile file = startShapeFile(context, root, ShapeFileKind::Regions, ".object_collision.json");
    std::optional<BitFilter> shared;
    for (const Field& region : root["regions"].object()) {
        const Field box = region["region_rect"];
        if (!region.requireObject() ||
            !((box.isArray() && box.size() == 4) || box.reject("an array of x, y, width and height")))
            continue;
        std::array<double, 4> numbers{};
        for (const Field& number : box)
            numbers[number.position()] = number.number().value_or(0);
        ShapeEntry entry{.name = region["name"].text(region.key()),
                         .region = Rect::at({numbers[0], numbers[1]}, {numbers[2], numbers[3]}),
                         .source = region.source()};
        entry.colliders = readPolygons(region["shapes"], entry.region.min);
        const BitFilter filter = readFilter(region["properties"]);
        if (!entry.colliders.empty() && filter != shared.value_or(filter))
            region["properties"].report(
                Code::ObjectCollision, fmt::format("Region \"{}\" has layer {} and mask {}, but objects take those of "
                                                   "the first region, {} and {}; make them equal",
                                                   entry.name, filter.layer, filter.mask, shared->layer, shared->mask));
        for (Collider& collider : entry.colliders) {
            shared = shared.value_or(filter);
            collider.group = groupFor(context, region, GroupKind::Regions, file.stem + " objects", *shared);
            collider.name = entry.name;
            collider.properties = region["properties"].properties();
        }
        file.entries.push_back(std::move(entry));
    }
    context.project.shapeFiles.push_back(std::move(file));
}

void readHitboxes(Context& context, const Field& root) {
    HitboxFile file{.path = root.source().file};
    const std::string name = root["character_name"].text().value_or("");
    file.characterSlug = slugOf(name);
    file.slug = slugOf(paths::nameBefore(file.path, ".hitbox.json"));
    for (const Field& clip : root["clips"].object()) {
        for (const Field& hit : clip["hits"].array()) {
            const auto frames = hit.requireObject() ? hit["frames"].point() : std::nullopt;
            if (!frames)
                continue;
            Hitbox hitbox{hit["id"].asId().value_or("hit"), static_cast<std::size_t>(std::max(0.0, frames->x)),
                          static_cast<std::size_t>(std::max(0.0, frames->y))};
            const std::size_t group = groupFor(context, hit, GroupKind::Hitboxes, name + " hits", readFilter(hit));
            for (const Field& shape : hit["shapes"].array()) {
                if (auto collider = readBodyShape(shape, PolygonOffset::Added)) {
                    collider->name = hitbox.name;
                    collider->group = group;
                    collider->properties = hit["properties"].properties();
                    hitbox.colliders.push_back(std::move(*collider));
                }
            }
            hitbox.source = hit.source();
            file.hitboxes.emplace(clip.key(), std::move(hitbox));
        }
    }
    context.reading.mark(file.path, FileKind::Collision, FileStatus::Unused); // until a clip takes it
    context.hitboxFiles.push_back(std::move(file));
}

void readCharacter(Context& context, const Field& root) {
    Character character{.source = root.source()};
    character.name =
        root["name"].text().value_or(std::string(paths::nameBefore(character.source.file, ".collision.json")));
    auto body = readBodyShape(root["shape"], PolygonOffset::Ignored);
    if (!body)
        return;
    character.body = std::move(*body);
    character.body.name = character.name;
    character.body.properties = root["properties"].properties();
    character.body.group =
        groupFor(context, root, GroupKind::Character, character.name, readFilter(root["properties"]));
    findArt(context, root, character);
    context.project.characters.push_back(std::move(character));
}

} // namespace tilescope::tilemap
