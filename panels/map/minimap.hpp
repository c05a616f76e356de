#pragma once

#include "panels/state/workspace.hpp"
#include "viewer/canvas.hpp"

namespace tilescope {

/// The whole map in a corner, with the view's frame on it. It hides while the view holds the whole map.
class Minimap {
public:
    void draw(Workspace& workspace);
    void invalidate() { canvas_.invalidate(); }

private:
    Canvas canvas_;
    bool dragging_ = false;
};

} // namespace tilescope
