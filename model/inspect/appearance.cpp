#include "model/inspect/appearance.hpp"

#include "model/base/overloaded.hpp"
#include "model/scene/placement.hpp"

namespace tilescope {
namespace {

const Look* mainLook(const EntityDefinition* definition) {
    if (definition == nullptr || definition->sprites.empty())
        return nullptr;
    return &std::ranges::max_element(definition->sprites, {}, [](const Sprite& sprite) {
                return sprite.look.clip != nullptr;
            })->look;
}

} // namespace

const Look* lookOf(const Project& project, const Item& item) {
    return match(
        item, [&](const TileRef& ref) { return &kindOf(project, ref).look; },
        [&](EntityRef ref) { return mainLook(project.definitionOf(project.maps[ref.map].entities[ref.entity])); },
        [&](DefinitionRef ref) { return mainLook(&project.definitions[ref.definition]); },
        [&](SheetTileRef ref) -> const Look* {
            for (const Map& map : project.maps)
                for (const TileKind& kind : map.tileKinds)
                    if (kind.tileset == ref.tileset && kind.onSheet() == ref.rect)
                        return &kind.look;
            return nullptr;
        },
        [](const auto&) -> const Look* { return nullptr; });
}

std::shared_ptr<const Clip> clipOf(const Project& project, const Item& item) {
    if (const auto* ref = std::get_if<ClipRef>(&item))
        return project.clips[ref->clip];
    if (const Look* look = lookOf(project, item))
        return look->clip;
    const auto* tile = std::get_if<SheetTileRef>(&item);
    const auto definition =
        tile != nullptr ? project.tilesets[tile->tileset].definitionAt(tile->rect.x, tile->rect.y) : nullptr;
    return definition ? definition->clip : nullptr;
}

Cell staggerPosition(const Project& project, const Item& item) {
    return match(
        item, [&](const TileRef& ref) { return ref.spot.cell + project.maps[ref.map].originShift; },
        [&](EntityRef ref) { return staggerPosition(project.maps[ref.map].entities[ref.entity].pose); },
        [](const auto&) { return Cell{0, 0}; });
}

Vec2 originOf(const Project& project, const Clip& clip) {
    for (const EntityDefinition& definition : project.definitions)
        for (const Sprite& sprite : definition.sprites)
            if (sprite.look.clip.get() == &clip)
                return sprite.origin;
    return {0, 0};
}

std::optional<SheetTileRef> sheetTileOf(const Project& project, const Item& item) {
    if (const auto* ref = std::get_if<SheetTileRef>(&item))
        return *ref;
    if (const auto* ref = std::get_if<TileRef>(&item);
        ref != nullptr && kindOf(project, *ref).tileset && kindOf(project, *ref).fault != TileFault::UnknownId)
        return SheetTileRef{*kindOf(project, *ref).tileset, kindOf(project, *ref).onSheet()};
    return std::nullopt;
}

} // namespace tilescope
