#pragma once

#include "model/diff/facts.hpp"

namespace tilescope {

/// Positions in the old and the new list; one is absent for something added or removed.
struct Pairing {
    std::optional<std::size_t> before, after;
};

/// Pairs things by id; those without one by name, and then, so that a rename is no removal, by being alike otherwise or
/// by holding at least half the same.
/// In the order of the new list, with the removed ones last.
std::vector<Pairing> pairUp(const FactList& before, const FactList& after);

/// The positions in `pairs` of the fewest things whose moving explains the new order.
std::vector<std::size_t> reordered(std::span<const Pairing> pairs);

/// Of things in their new order of drawing: each one that is now in front of something that it was behind, with that
/// something. `oldRanks` has nothing for what is not to be judged. `behind(thing)` lists what it may overlap.
template <class Behind, class Matters>
std::vector<std::pair<std::size_t, std::size_t>> overtakers(std::span<const std::optional<std::size_t>> oldRanks,
                                                            Behind behind, Matters matters) {
    std::vector<std::pair<std::size_t, std::size_t>> found;
    std::optional<std::size_t> highest;
    for (std::size_t front = 0; front < oldRanks.size(); ++front) {
        if (oldRanks[front] && oldRanks[front] < highest) {
            for (const std::size_t back : behind(front)) {
                if (back < front && oldRanks[back] > oldRanks[front] && matters(front, back)) {
                    found.emplace_back(front, back);
                    break;
                }
            }
        }
        highest = std::max(highest, oldRanks[front]);
    }
    return found;
}

/// Whether they share more than an edge.
inline bool overlap(const Rect& a, const Rect& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

} // namespace tilescope
