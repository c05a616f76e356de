#pragma once

#include "panels/state/map_view.hpp"

namespace tilescope {

/// Who collides with whom.
class PhysicsPanel {
public:
    PhysicsPanel(const OpenDocument& document, MapView& view) : document_(document), view_(view) {}

    void draw();

private:
    using Pair = std::pair<std::size_t, std::size_t>;

    /// Returns the cell under the pointer.
    std::optional<Pair> drawMatrix() const;
    void choose(Pair pair);

    const OpenDocument& document_;
    MapView& view_;
    std::optional<Pair> chosen_;
};

} // namespace tilescope
