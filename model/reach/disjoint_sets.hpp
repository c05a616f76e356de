#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace tilescope {

/// Sets of the numbers from 0. Each is named by its least member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::uint32_t firstOf(std::uint32_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void join(std::uint32_t one, std::uint32_t other) {
        one = firstOf(one);
        other = firstOf(other);
        parents_[std::max(one, other)] = std::min(one, other);
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace tilescope
