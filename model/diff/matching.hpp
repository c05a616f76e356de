#pragma once

#include "model/diff/facts.hpp"

namespace tilescope {

/// Positions in the old and the new list; one is absent for something added or removed.
struct Pairing {
    std::optional<std::size_t> before, after;
};

/// Pairs things by id; those without one by name, and then, so that a rename is no removal, by being alike otherwise.
/// In the order of the new list, with the removed ones last.
std::vector<Pairing> pairUp(const FactList& before, const FactList& after);

/// The positions in `pairs` of the fewest things whose moving explains the new order.
std::vector<std::size_t> reordered(std::span<const Pairing> pairs);

} // namespace tilescope
