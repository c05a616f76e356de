#pragma once

#include "model/movement/body.hpp"
#include "model/project/item.hpp"
#include "model/walk/walk.hpp"

namespace tilescope {

/// Someone who can be walked: a tilemap-editor character, a Lost definition with colliders, or a plain box.
struct Actor {
    std::string name;
    /// What its shape and art come from; nothing for a plain box.
    std::optional<std::variant<CharacterRef, DefinitionRef>> source;
    Body body;
    /// Its feet, in the pixels that its colliders are given in.
    Vec2 feet{0, 0};
    /// Set where physics layers decide what blocks it.
    std::optional<std::size_t> group;
};

std::vector<Actor> actorsOf(const Project& project);
/// Who is played when nobody is named: the only actor; else the only one whose name or file stem is "player" or "hero";
/// else the only definition of type "player".
std::optional<std::size_t> usualActor(const Project& project, std::span<const Actor> actors);
/// What a walk file calls one of `actorsOf`, even if another has its name.
std::string uniqueNameOf(const Project& project, const Actor& actor);
/// Throws `Error` with the choices.
Actor actorFor(const Project& project, const Walk& walk);

} // namespace tilescope
