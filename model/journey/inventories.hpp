#pragma once

#include "model/movement/playfield.hpp"

#include <deque>
#include <map>

namespace tilescope {

/// A device that a move has met.
struct Contact {
    Device::Index device = 0;
    /// Whether it is a door that was solid.
    bool isShut = false;
    auto operator<=>(const Contact&) const = default;
};
/// In the order of meeting.
using Contacts = std::vector<Contact>;

/// Numbers what a player can hold, and gives one number to all holdings that have the same future. So it leaves out
/// coins, keys beyond those that the shut doors can take, and whether a door is open that a touch would open for free.
class Inventories {
public:
    using Index = std::uint32_t;
    struct Inventory {
        Holdings holdings;
        /// Equal for those that have the same motion.
        std::uint32_t moves = 0;
        /// Sorted: the doors that are open, or that a touch would open; and the devices that lead to another inventory.
        std::vector<Device::Index> passable, changing;

        bool passes(Device::Index door) const { return std::ranges::binary_search(passable, door); }
        bool isChangedBy(std::span<const Contact> contacts) const;
    };

    /// `inPlay` has the devices that the character might come to, in order.
    Inventories(const Playfield& playfield, std::span<const Device::Index> inPlay);

    /// Whether a device can stop or move the character, open a door, or change a move.
    bool matters(Device::Index device) const { return std::ranges::binary_search(mattering_, device); }
    bool isSpent(Device::Possession possession) const { return isSpent_[possession]; }
    std::span<const Device::Index> doors() const { return doors_; }
    /// Those that open a door or change a move. One that doors use up is there as often as it is held.
    std::vector<Device::Possession> possessionsIn(const Holdings& holdings) const;

    const Inventory& operator[](Index index) const { return inventories_[index]; }
    const Motion& motionOf(std::uint32_t moves) const { return motions_[moves]; }
    /// Whether one set of moves has all of another and more.
    bool exceeds(std::uint32_t moves, std::uint32_t fewer) const {
        return motions_[moves].includes(motions_[fewer]) && !motions_[fewer].includes(motions_[moves]);
    }
    Index indexOf(Holdings holdings);
    /// After a move; nothing if that move needs a door to be otherwise than it is.
    std::optional<Index> after(Index before, std::span<const Contact> contacts);

private:
    using Key =
        std::tuple<std::uint32_t, std::vector<std::uint32_t>, std::vector<Device::Index>, std::vector<Device::Index>>;

    bool opensForFree(const Device& door) const;
    /// For each possession, the count beyond which more of it changes nothing.
    std::vector<std::uint32_t> enoughFor(const Holdings& holdings) const;

    const Playfield& playfield_;
    const Devices& devices_;
    std::vector<Device::Index> doors_, mattering_;
    /// For each possession: whether a door takes it away, and whether it opens one or comes with a move.
    std::vector<bool> isSpent_, counts_;
    std::deque<Motion> motions_;
    std::map<Key, Index> byKey_;
    std::deque<Inventory> inventories_;
};

} // namespace tilescope
