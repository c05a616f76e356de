#include "model/journey/inventories.hpp"

#include "model/base/lookup.hpp"

namespace tilescope {

bool Inventories::Inventory::isChangedBy(std::span<const Contact> contacts) const {
    return std::ranges::any_of(contacts, [&](Contact met) { return std::ranges::binary_search(changing, met.device); });
}

Inventories::Inventories(const Playfield& playfield, std::span<const Device::Index> inPlay)
    : playfield_(playfield), devices_(playfield.devices()), isSpent_(devices_.names().size()), counts_(isSpent_) {
    assert(std::ranges::is_sorted(inPlay));
    for (const Device::Index index : inPlay) {
        const Device& device = devices_[index];
        if (device.role() == Role::Door)
            doors_.push_back(index);
        for (const Device::Possession possession : device.possessions) {
            isSpent_[possession] = isSpent_[possession] || device.spends();
            counts_[possession] = counts_[possession] || device.role() == Role::Door || device.changesMoves();
        }
    }
    std::ranges::copy_if(inPlay, std::back_inserter(mattering_), [&](Device::Index index) {
        const Device& device = devices_[index];
        const bool givesKey =
            std::ranges::any_of(device.possessions, [&](Device::Possession one) { return counts_[one]; });
        return device.role() != Role::Pickup || ((givesKey || device.changesMoves()) && !playfield.isLeftOut(device));
    });
}

std::vector<Device::Possession> Inventories::possessionsIn(const Holdings& holdings) const {
    std::vector<Device::Possession> held;
    for (Device::Possession possession = 0; possession < counts_.size(); ++possession)
        if (const std::uint32_t count = holdings.counts[possession]; counts_[possession])
            held.insert(held.end(), isSpent_[possession] ? count : std::min(count, 1U), possession);
    return held;
}

bool Inventories::opensForFree(const Device& door) const {
    return std::ranges::none_of(door.possessions, [&](Device::Possession key) { return isSpent_[key]; });
}

std::vector<std::uint32_t> Inventories::enoughFor(const Holdings& holdings) const {
    std::vector<std::uint32_t> spent(counts_.size());
    std::vector<std::uint32_t> shown(counts_.size());
    for (const Device::Index index : doors_) {
        const Device& door = devices_[index];
        for (const Device::Possession key :
             holdings.hasOpened(index) ? std::span<const Device::Possession>() : door.possessions) {
            if (door.spends())
                ++spent[key];
            else
                shown[key] =
                    std::max(shown[key], static_cast<std::uint32_t>(std::ranges::count(door.possessions, key)));
        }
    }
    std::ranges::transform(spent, shown, spent.begin(), std::plus());
    return spent;
}

Inventories::Index Inventories::indexOf(Holdings holdings) {
    std::erase_if(holdings.opened, [&](Device::Index door) {
        return opensForFree(devices_[door]) && holdings.hasKeysTo(devices_[door]);
    });
    const std::vector<std::uint32_t> enough = enoughFor(holdings);
    std::ranges::transform(holdings.counts, enough, holdings.counts.begin(), std::ranges::min);
    const auto isWanted = [&](const Device& pickup) {
        return pickup.changesMoves() || std::ranges::any_of(pickup.possessions, [&](Device::Possession gift) {
                   return holdings.counts[gift] < enough[gift];
               });
    };
    std::erase_if(holdings.taken, [&](Device::Index pickup) { return !isWanted(devices_[pickup]); });

    if (!contains(motions_, holdings.motion))
        motions_.push_back(holdings.motion);
    const auto moves = static_cast<std::uint32_t>(std::ranges::find(motions_, holdings.motion) - motions_.begin());
    const auto [entry, isNew] = byKey_.try_emplace({moves, holdings.counts, holdings.taken, holdings.opened},
                                                   static_cast<Index>(inventories_.size()));
    if (!isNew)
        return entry->second;

    Inventory& inventory = inventories_.emplace_back(Inventory{holdings, moves});
    for (const Device::Index index : mattering_) {
        const Device& device = devices_[index];
        const bool opens = device.role() == Role::Door && !holdings.hasOpened(index) && holdings.hasKeysTo(device);
        if (opens || holdings.hasOpened(index))
            inventory.passable.push_back(index);
        if (opens ? !opensForFree(device)
                  : device.role() == Role::Pickup && !holdings.hasTaken(index) && isWanted(device))
            inventory.changing.push_back(index);
    }
    return entry->second;
}

std::optional<Inventories::Index> Inventories::after(Index before, std::span<const Contact> contacts) {
    Index now = before;
    for (const Contact contact : contacts) {
        // A door that the move itself brings the key to stops it as a shut one does, and is open afterwards. The move
        // may also have spent the key that would have opened it.
        const bool passes = inventories_[before].passes(contact.device);
        if (devices_[contact.device].role() == Role::Door &&
            (contact.isShut ? passes : !passes || !inventories_[now].passes(contact.device)))
            return std::nullopt;
        if (inventories_[now].isChangedBy({&contact, 1}))
            now = indexOf(playfield_.afterMeeting(inventories_[now].holdings, contact.device).value());
    }
    return now;
}

} // namespace tilescope
