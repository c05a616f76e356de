#pragma once

#include "model/project/map.hpp"

#include <set>

namespace tilescope {

/// A sample of what a layer or map holds, by which it is recognised under a new name.
class Sketch {
public:
    void add(const Map& map, const Layer& layer);
    bool empty() const { return least_.empty(); }
    /// From 0 to 1: an estimate of the share of all that either holds that both hold.
    double similarity(const Sketch& other) const;

private:
    void add(Vec2 position, PixelRect source);

    /// The smallest hashes of the contents, which are a fair sample that any two sketches draw alike.
    std::set<std::uint64_t> least_;
};

} // namespace tilescope
