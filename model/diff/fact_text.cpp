#include "model/diff/fact_text.hpp"

#include "model/collision/physics.hpp"
#include "model/inspect/physics_text.hpp"

#include <fmt/core.h>

namespace tilescope {

std::string rectText(PixelRect rect) {
    return fmt::format("{},{} {}x{}", rect.x, rect.y, rect.width, rect.height);
}

std::string flipText(Flip flip) {
    return flip == Flip{}
               ? ""
               : fmt::format(" flipped {}{}{}", flip.x ? "x" : "", flip.y ? "y" : "", flip.diagonal ? "d" : "");
}

std::string propertiesText(Properties properties) {
    std::ranges::sort(properties, {}, &Property::name);
    return listText(
        properties,
        [](const Property& property) { return fmt::format(" {}={}", property.name, textOf(property.value)); }, "");
}

std::string polygonText(const Polygon& polygon, Vec2 origin) {
    return listText(polygon, [&](Vec2 point) { return pointText(point - origin); }, " ");
}

std::string filterText(const Project& project, const Collider& collider) {
    return collider.group ? describeFilter(project.physics[*collider.group]) : "undefined";
}

std::string collidersText(const Project& project, std::span<const Collider> colliders) {
    return listText(colliders, [&](const Collider& collider) {
        return fmt::format("{}{} (physics {}{}{}){}", polygonText(collider.points), collider.oneWay ? " one-way" : "",
                           filterText(project, collider), collider.name.empty() ? "" : ", " + collider.name,
                           collider.type.empty() ? "" : ", " + collider.type, propertiesText(collider.properties));
    });
}

std::string framesText(const Look& look) {
    if (!look.clip)
        return "";
    return listText(look.clip->frames(),
                    [](const Key& key) {
                        return fmt::format("{} for {} ms", rectText(key.piece.rect), brief(key.durationMs));
                    }) +
           (look.clip->loop ? "" : "; once") + (look.staggerSeed ? "; staggered" : "");
}

std::string contentText(const Layer& layer) {
    return fmt::format("{} {} {}", layer.tileCount(), layer.index.drawOrder.size(),
                       polygonText({layer.index.bounds.min, layer.index.bounds.max}));
}

std::string tileText(const Project& project, const TileKind& kind, TilesetBy naming) {
    const auto* editor = std::get_if<EditorTileId>(&kind.raw);
    const std::string cell = editor != nullptr ? fmt::format("#{}", editor->variant)
                                               : fmt::format("({},{})", kind.look.still.rect.x, kind.look.still.rect.y);
    std::string tileset = "missing tileset";
    if (kind.tileset)
        tileset =
            naming == TilesetBy::Identity ? project.tilesets[*kind.tileset].id : project.tilesets[*kind.tileset].name;
    return fmt::format("{} {}{}{}", tileset, cell, flipText(kind.flip), propertiesText(kind.properties));
}

} // namespace tilescope
