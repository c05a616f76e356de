#pragma once

#include "model/movement/mover.hpp"

namespace tilescope {

/// What a player has gained so far.
struct Holdings {
    /// Of each of `Devices::names`.
    std::vector<std::uint32_t> counts;
    /// Both are sorted.
    std::vector<Device::Index> taken, opened;
    /// With the settings of the pickups.
    Motion motion;

    bool hasTaken(Device::Index pickup) const { return std::ranges::binary_search(taken, pickup); }
    bool hasOpened(Device::Index door) const { return std::ranges::binary_search(opened, door); }
    bool hasKeysTo(const Device& door) const;
    bool operator==(const Holdings&) const = default;
};

/// All that the next step of a game depends on.
struct Situation {
    std::size_t map = 0;
    /// In the world pixels of that map.
    Stance stance;
    /// Never null. Steps share it until it changes.
    std::shared_ptr<const Holdings> holdings;
    bool heldUse = false;
};

/// One step of a game.
struct Turn {
    /// As the mover of the map on which it began took it.
    Stride stride;
    Situation to;
    /// The pickups that it took and the doors that it opened, and then the warp that moved it.
    std::vector<Device::Index> used;
};

/// A walk with its names resolved: one character in a whole game, with a `Mover` for each map that it comes to. It
/// belongs to one thread, and the project and the rules must outlive it.
class Playfield {
public:
    /// The walk starts on `map`. `speedShare` makes the player weaker or stronger, as `Motion::scaledBy` does.
    /// `devices` spares working them out again. Throws `Error` with the choices for a name that matches nothing.
    Playfield(const Project& project, std::size_t map, const Rules& rules, const Walk& walk, double speedShare = 1,
              std::shared_ptr<const Devices> devices = nullptr);

    const Project& project() const { return project_; }
    const Rules& rules() const { return rules_; }
    const Devices& devices() const { return *devices_; }
    std::size_t startMap() const { return map_; }
    const std::shared_ptr<const Holdings>& firstHoldings() const { return first_; }
    /// For a walk that differs only in its settings and in what it holds. Throws `Error` as the constructor does.
    void setPlayer(const Walk& walk);

    /// At rest and not on the ground, at a position on the first map.
    Situation standing(Vec2 mapFeet) const;
    /// The result depends on the arguments alone. A situation in which the character has died stays as it is.
    Turn step(const Situation& from, const Controls& controls) const;
    Situation after(Situation from, std::span<const Hold> inputs) const;
    /// After meeting a pickup or a door; nothing if that has no effect.
    std::optional<Holdings> afterMeeting(const Holdings& holdings, Device::Index device) const;
    /// Whether the walk leaves this pickup out of the game.
    bool isLeftOut(const Device& pickup) const;
    /// The feet in the pixels of `map`; nothing if the situation is in another world.
    std::optional<Vec2> feetOn(std::size_t map, const Situation& situation) const;

    /// A map has one mover, which each of these sets anew. That of one map may be lent to another thread.
    Mover& moverOf(std::size_t map, const Motion& motion, const std::vector<Device::Index>& openDoors) const;
    const Mover& moverIn(const Situation& situation) const;
    /// As at the start.
    const Mover& mover() const { return moverOf(map_, first_->motion, {}); }

private:
    void useDevices(const Mover& mover, const Situation& from, const Controls& controls, Turn& turn) const;
    Mover& moverOf(std::size_t map) const;

    const Project& project_;
    const Rules& rules_;
    std::shared_ptr<const Devices> devices_;
    std::size_t map_;
    Walk setup_;
    double speedShare_;
    std::vector<Device::Possession> without_;
    std::shared_ptr<const Holdings> first_;
    mutable std::vector<std::unique_ptr<Mover>> movers_;
};

/// The map that `name` means, or else the walk's, or else the one that was opened. If that is the project's first and
/// nothing gives a start on it, it is the first to which the rules give one. Throws `Error` with the choices.
std::size_t mapFor(const Project& project, const Rules& rules, const Walk& walk,
                   const std::optional<std::string>& name = std::nullopt);

} // namespace tilescope
