#pragma once

#include <cstdint>
#include <vector>

namespace tilescope {

/// The states of flights that have been tried. Those that differ only in their column share a word, a bit to each.
class FlightSet {
public:
    struct Key {
        /// A hash of all but the column's low bits.
        std::uint64_t row = 0;
        std::uint64_t bit = 0;
        /// The bits of other states that need no trying once this one has been.
        std::uint64_t implied = 0;
        bool operator==(const Key&) const = default;
    };

    /// Returns whether it is new.
    bool insert(Key key);
    bool contains(Key key) const { return (slots_[slotOf(key.row)].bits & key.bit) != 0; }
    std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        /// A slot with no bits is free.
        std::uint64_t row = 0, bits = 0;
    };
    std::size_t slotOf(std::uint64_t row) const;

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t count_ = 0;
};

} // namespace tilescope
