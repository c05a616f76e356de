#include "model/reach/flight_set.hpp"

#include <utility>

namespace tilescope {

std::size_t FlightSet::slotOf(std::uint64_t row) const {
    std::size_t index = row & (slots_.size() - 1);
    while (slots_[index].bits != 0 && slots_[index].row != row)
        index = (index + 1) & (slots_.size() - 1);
    return index;
}

bool FlightSet::insert(Key key) {
    if (4 * count_ > 3 * slots_.size())
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.bits != 0)
                slots_[slotOf(slot.row)] = slot;
    Slot& slot = slots_[slotOf(key.row)];
    count_ += slot.bits == 0 ? 1 : 0;
    slot.row = key.row;
    return (std::exchange(slot.bits, slot.bits | key.bit | key.implied) & key.bit) == 0;
}

} // namespace tilescope
