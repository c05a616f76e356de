#include "model/movement/actor.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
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

/// Empty for an actor that has no file of its own.
std::string fileOf(const Project& project, const Actor& actor) {
    const auto* character = actor.source ? std::get_if<CharacterRef>(&*actor.source) : nullptr;
    return character != nullptr ? project.characters[character->character].source.file : "";
}

bool hasStem(const Project& project, const Actor& actor, std::string_view stem) {
    const std::string file = fileOf(project, actor);
    return !file.empty() && folded(paths::nameBefore(file, ".collision.json")) == folded(stem);
}

} // namespace

std::vector<Actor> actorsOf(const Project& project) {
    std::vector<Actor> actors;
    for (std::size_t index = 0; index < project.characters.size(); ++index) // the runtime's tiles ignore layer and mask
        if (const Collider& body = project.characters[index].body;
            body.points.size() >= 3 && canMove(boundsOf(body.points)))
            actors.push_back({project.characters[index].name, CharacterRef{index}, Body(body.shape, body.points),
                              bottomCentre(boundsOf(body.points))});
    for (std::size_t index = 0; index < project.definitions.size(); ++index) {
        const EntityDefinition& definition = project.definitions[index];
        Rect box;
        for (const Collider& collider : definition.colliders)
            box.include(boundsOf(collider.points));
        if (definition.declared && canMove(box))
            actors.push_back({definition.name, DefinitionRef{index}, Body(ShapeKind::Rectangle, corners(box)),
                              bottomCentre(box), definition.colliders.front().group});
    }
    return actors;
}

std::optional<std::size_t> usualActor(const Project& project, std::span<const Actor> actors) {
    if (actors.size() == 1)
        return 0;
    for (const std::string_view name : {"player", "hero"}) {
        const auto answers = [&](const Actor& actor) {
            return folded(actor.name) == name || hasStem(project, actor, name);
        };
        if (const auto count = std::ranges::count_if(actors, answers); count > 0)
            return count == 1 ? indexWhere(actors, answers) : std::nullopt;
    }
    const auto isTyped = [&](const Actor& actor) {
        const auto* ref = actor.source ? std::get_if<DefinitionRef>(&*actor.source) : nullptr;
        return ref != nullptr && folded(project.definitions[ref->definition].type) == "player";
    };
    return std::ranges::count_if(actors, isTyped) == 1 ? indexWhere(actors, isTyped) : std::nullopt;
}

std::string uniqueNameOf(const Project& project, const Actor& actor) {
    const std::vector<Actor> actors = actorsOf(project);
    return Naming(actors, &Actor::name).uniqueName(indexOf(actors, &Actor::source, actor.source).value());
}

Actor actorFor(const Project& project, const Walk& walk) {
    if (walk.size)
        return {.name = "Box", .body = Body(ShapeKind::Rectangle, corners(Rect::at({0, 0}, *walk.size)))};
    const std::vector<Actor> actors = actorsOf(project);
    if (actors.empty())
        throw Error(R"(the project has no character with a shape; give a walk file, or the player in )"
                    R"(tilescope.json, a "size": [W, H] for a plain box)");
    const Naming naming(actors, &Actor::name);
    if (!walk.character) {
        if (const auto usual = usualActor(project, actors))
            return actors[*usual];
        std::vector<std::string> names;
        names.reserve(actors.size());
        for (std::size_t index = 0; index < actors.size(); ++index)
            names.push_back(inQuotes(naming.uniqueName(index)));
        throw Error("name a character, with --as or in the walk file; the choices are " + join(names));
    }
    if (naming.find(*walk.character).empty())
        for (const Actor& actor : actors)
            if (const std::string file = fileOf(project, actor);
                !file.empty() && (namesFile(*walk.character, file) || hasStem(project, actor, *walk.character)))
                return actor;
    return actors[naming.require("character", *walk.character).front()];
}

} // namespace tilescope
