#pragma once

#include "panels/map/minimap.hpp"

namespace tilescope {

/// The map, and all that the pointer does on it.
class MapPanel {
public:
    enum class Outcome { Nothing, RegionDragged };
    Outcome draw(Workspace& workspace, const Rect& area);

private:
    Outcome useTool(Workspace& workspace);
    void drawEarlier(Workspace& workspace, const Viewport& viewport, const std::shared_ptr<const Marks>& marks);

    Canvas canvas_, earlierCanvas_;
    Minimap minimap_;
    std::uint64_t revision_ = 0;
    Vec2 dragStart_{0, 0};
    bool draggingSwipe_ = false;
};

} // namespace tilescope
