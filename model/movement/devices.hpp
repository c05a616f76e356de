#pragma once

#include "model/rules/rules.hpp"

#include <map>
#include <ranges>

namespace tilescope {

/// A pickup, a door or a warp, with the texts of its rule filled in. In the pixels of its map.
struct Device {
    using Index = std::uint32_t;
    /// Something that can be held, as its position in `Devices::names`.
    using Possession = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    /// As `RoleShape::thing`. Tiles or cells that touch are one door or warp, and this is the first of them.
    Item thing;
    const Rule* rule = nullptr;
    std::size_t map = 0;
    std::optional<std::size_t> layer;
    std::vector<Polygon> shapes;
    Rect box;
    /// What a pickup gives; or what a door needs, which is never nothing.
    std::vector<Possession> possessions;
    /// Where a warp puts the feet. Without it, the warp has no effect, and `fault` says why.
    std::optional<Place> destination;
    std::string fault;

    Role role() const { return rule->role; }
    bool spends() const { return role() == Role::Door && std::get<Rule::Door>(rule->details).spends; }
    bool needsUse() const { return role() == Role::Warp && std::get<Rule::Warp>(rule->details).needsUse; }
    bool changesMoves() const {
        return role() == Role::Pickup && !std::get<Rule::Pickup>(rule->details).settings.empty();
    }
};

/// All that a project has. It is immutable, and the project and the rules must outlive it.
class Devices {
public:
    Devices(const Project& project, const Rules& rules);

    const Device& operator[](Device::Index index) const { return all_[index]; }
    /// By map.
    std::span<const Device> all() const { return all_; }
    auto onMap(std::size_t map) const { return std::views::iota(firstOfMap_[map], firstOfMap_[map + 1]); }

    /// Of all that is given or needed.
    const std::vector<std::string>& names() const { return names_; }
    /// For people: the name, or if that is the id of a door, as with a switch, which door it is.
    const std::string& wordFor(Device::Possession possession) const { return words_[possession]; }
    /// "boots, 3 × key"; empty for none.
    std::string textOf(std::span<const Device::Possession> possessions) const;
    std::vector<std::string> namesOf(std::span<const Device::Possession> possessions) const;
    /// The rule of the first pickup that gives it, or else one that would; null if there is none.
    const Rule* ruleGiving(Device::Possession possession) const { return givers_[possession]; }

private:
    Device::Possession possessionNamed(const std::string& name, const Rule* giver);

    std::vector<Device> all_;
    std::vector<Device::Index> firstOfMap_;
    std::vector<std::string> names_, words_;
    std::vector<const Rule*> givers_;
    std::map<std::string, Device::Possession> byName_;
};

} // namespace tilescope
