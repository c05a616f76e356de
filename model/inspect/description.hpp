#pragma once

#include "model/scene/scene.hpp"

#include <functional>

// What can be said of any item, whatever its kind. Search, properties, the lists, live reload and `pick` work from
// this, so description.cpp is the one place where a new kind is described.

namespace tilescope {

/// It points into the project.
struct Description {
    /// "tile", "entity", "collider" and so on.
    std::string_view kind;
    std::string name;
    Source source;
    /// Empty where it has none.
    std::string_view id, type;
    /// Those that it sets itself; null if it cannot have any.
    const Properties* properties = nullptr;
    /// Null if it has none.
    const Inheritance* inherited = nullptr;
    const Properties* extras = nullptr;
};
Description describe(const Project& project, const Item& item);

/// Its own name, or else its definition's.
std::string nameOf(const Project& project, const Entity& entity);

/// Nothing for what is not on a map.
std::optional<std::size_t> mapOf(const Item& item);
/// Where the item is drawn; empty if it is not on the scene's map. A path is an outline that retraces its steps.
std::vector<Polygon> outlineOf(const Scene& scene, const Item& item);
/// Empty if the item is not on the scene's map.
Rect boundsOf(const Scene& scene, const Item& item);

/// Visits everything that has a name or an id: all but the tiles and cells on maps and the colliders of tiles and
/// entities.
void forEachItem(const Project& project, const std::function<void(const Item&)>& visit);

/// Items of one kind under a heading.
struct Listing {
    std::string_view title;
    std::vector<Item> items;
    bool openAtFirst = true;
};
/// What the project holds, and one of its maps. No listing is empty.
std::vector<Listing> listingsOf(const Project& project, std::size_t map);

} // namespace tilescope
