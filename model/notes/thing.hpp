#pragma once

#include "model/project/item.hpp"
#include "model/scene/scene.hpp"

#include <map>

namespace tilescope {

/// What a note is about, described so that it can be found in a later export, and a change to it noticed.
struct Thing {
    /// As `Description` has them.
    std::string kind, name, id;
    /// A hash of each aspect as it was, such as "place" or "properties". Notes files hold these, so the way that one is
    /// made must never change.
    std::map<std::string, std::string> aspects;

    /// The item must be on a map.
    static Thing of(const Project& project, const Item& item);

    /// Such as `entity "Coin 9"`.
    std::string title() const;

    bool operator==(const Thing&) const = default;
};

/// What has become of a thing.
struct ThingFate {
    /// Nothing if it is gone.
    std::optional<Item> item;
    /// The aspects that differ.
    std::vector<std::string> changed;

    /// Seeks it at the place of its note, and then by its id or name on the rest of that map.
    static ThingFate of(const Project& project, const Thing& thing, Place place);
};

} // namespace tilescope
