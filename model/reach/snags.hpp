#pragma once

#include "model/reach/search_state.hpp"

#include <set>

namespace tilescope {

/// Collects the low things that stop the character as it walks, one for each collider and cell.
class SnagList {
public:
    explicit SnagList(SearchState& state) : state_(state) {}

    /// For a step from `spot` that was refused. `up` points away from the surface that the character moves along.
    void consider(const GroundGraph::Spot& spot, Press press, const Refusal& refusal, Vec2 up);
    /// In the order of finding.
    const std::vector<Reach::Snag>& found() const { return found_; }

private:
    /// Whether it is stopped here when it walks up from a little way back. It is not if it only clings to a lip of the
    /// wall, or has come down on a spike.
    bool stopsARunUp(Vec2 feet, Press press) const;
    /// Top-down: whether it has come along a wall, rather than into a notch.
    bool followsWall(Vec2 feet, Vec2 way, Vec2 up) const;

    SearchState& state_;
    std::vector<Reach::Snag> found_;
    std::set<std::pair<const Solid*, std::uint64_t>> known_;
};

} // namespace tilescope
