#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace tilescope {

/// From one vertex of a directed graph to another.
using Arc = std::pair<std::uint32_t, std::uint32_t>;

/// The arcs of a graph, by the vertex that they leave.
class Adjacency {
public:
    Adjacency() = default;
    Adjacency(std::size_t vertexCount, std::span<const Arc> arcs);

    std::span<const std::uint32_t> from(std::uint32_t vertex) const {
        return std::span(heads_).subspan(firsts_[vertex], firsts_[vertex + 1] - firsts_[vertex]);
    }

private:
    std::vector<std::uint32_t> firsts_, heads_;
};

/// For each vertex, the least of those that it can both get to and be got to from.
std::vector<std::uint32_t> strongComponents(std::size_t vertexCount, std::span<const Arc> arcs);

} // namespace tilescope
