#include "model/movement/actor.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/paths.hpp"
#include "model/scene/naming.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

Vec2 bottomCentre(const Rect& box) {
    return {box.centre().x, box.max.y};
}

bool canMove(const Rect& box) {
    return !box.empty() && std::min(box.size().x, box.size().y) > 0 &&
           std::max(box.size().x, box.size().y) <= limits::bodySide;
}

/// Either may start in another folder: a walk's at the game's, and the project's at its own root.
bool namesFile(std::string name, const std::string& file) {
    std::ranges::replace(name, '\\', '/');
    const std::string given = "/" + folded(name);
    const std::string own = "/" + folded(file);
    return given.ends_with(own) || own.ends_with(given);
}

} // namespace

std::vector<Actor> actorsOf(const Project& project) {
    std::vector<Actor> actors;
    for (std::size_t index = 0; index < project.characters.size(); ++index) // the runtime's tiles ignore layer and mask
        if (const Collider& body = project.characters[index].body;
            body.points.size() >= 3 && canMove(boundsOf(body.points)))
            actors.push_back({project.characters[index].name, CharacterRef{index}, Body(body.shape, body.points),
                              bottomCentre(boundsOf(body.points))});
    for (std::size_t index = 0; project.format.declaresEntities && index < project.definitions.size(); ++index) {
        const EntityDefinition& definition = project.definitions[index];
        Rect box;
        for (const Collider& collider : definition.colliders)
            box.include(boundsOf(collider.points));
        if (canMove(box))
            actors.push_back({definition.name, DefinitionRef{index}, Body(ShapeKind::Rectangle, corners(box)),
                              bottomCentre(box), definition.colliders.front().group});
    }
    return actors;
}

Actor actorFor(const Project& project, const Walk& walk) {
    if (walk.size)
        return {.name = "Box", .body = Body(ShapeKind::Rectangle, corners(Rect::at({0, 0}, *walk.size)))};
    const std::vector<Actor> actors = actorsOf(project);
    if (actors.empty())
        throw Error(R"(the project has no character with a shape; give a walk file a "size": [W, H] for a plain box)");
    const Naming naming(actors, &Actor::name);
    if (!walk.character) {
        if (actors.size() == 1)
            return actors.front();
        std::vector<std::string> names;
        names.reserve(actors.size());
        for (std::size_t index = 0; index < actors.size(); ++index)
            names.push_back(inQuotes(naming.uniqueName(index)));
        throw Error("name a character, with --as or in the walk file; the choices are " + join(names));
    }
    for (const Actor& actor : naming.find(*walk.character).empty() ? std::span(actors) : std::span<const Actor>{})
        if (const auto* character = std::get_if<CharacterRef>(&*actor.source);
            character != nullptr && namesFile(*walk.character, project.characters[character->character].source.file))
            return actor;
    return actors[naming.require("character", *walk.character).front()];
}

} // namespace tilescope
