#include "model/journey/components.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>

namespace tilescope {

Adjacency::Adjacency(std::size_t vertexCount, std::span<const Arc> arcs)
    : firsts_(vertexCount + 1), heads_(arcs.size()) {
    for (const auto& [tail, head] : arcs)
        ++firsts_[tail];
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    for (std::size_t arc = arcs.size(); arc-- > 0;)
        heads_[--firsts_[arcs[arc].first]] = arcs[arc].second;
}

// Kosaraju's algorithm, without recursion, since a corridor is a path of thousands of vertices.
std::vector<std::uint32_t> strongComponents(std::size_t vertexCount, std::span<const Arc> arcs) {
    const Adjacency forward(vertexCount, arcs);
    std::vector<std::uint32_t> finished;
    std::vector<bool> isSeen(vertexCount);
    std::vector<std::pair<std::uint32_t, std::size_t>> path;
    const auto visit = [&](std::uint32_t vertex) {
        if (!isSeen[vertex])
            path.emplace_back(vertex, 0);
        isSeen[vertex] = true;
    };
    for (std::uint32_t root = 0; root < vertexCount; ++root) {
        for (visit(root); !path.empty();) {
            auto& [vertex, tried] = path.back();
            if (tried < forward.from(vertex).size()) {
                visit(forward.from(vertex)[tried++]);
            } else {
                finished.push_back(vertex);
                path.pop_back();
            }
        }
    }

    std::vector<Arc> turned;
    std::ranges::transform(arcs, std::back_inserter(turned), [](Arc arc) { return Arc(arc.second, arc.first); });
    const Adjacency backward(vertexCount, turned);
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> components(vertexCount, none);
    for (std::size_t position = finished.size(); position-- > 0;) {
        if (components[finished[position]] != none)
            continue;
        std::vector<std::uint32_t> members{finished[position]};
        components[members.front()] = 0;
        for (std::size_t next = 0; next < members.size(); ++next)
            for (const std::uint32_t source : backward.from(members[next]))
                if (components[source] == none) {
                    components[source] = 0;
                    members.push_back(source);
                }
        const std::uint32_t least = std::ranges::min(members);
        for (const std::uint32_t member : members)
            components[member] = least;
    }
    return components;
}

} // namespace tilescope
