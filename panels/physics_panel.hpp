#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

/// Who collides with whom.
class PhysicsPanel {
public:
    void draw(Workspace& workspace);

private:
    using Pair = std::pair<std::size_t, std::size_t>;

    /// Returns the cell under the pointer.
    std::optional<Pair> drawMatrix(Workspace& workspace) const;
    void choose(Workspace& workspace, Pair pair);

    std::optional<Pair> chosen_;
};

} // namespace tilescope
