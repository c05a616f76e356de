#pragma once

#include "panels/state/map_view.hpp"
#include "viewer/canvas/canvas.hpp"

namespace tilescope {

/// The whole map in a corner, with the view's frame on it. It hides while the view holds the whole map.
class Minimap {
public:
    Minimap(const OpenDocument& document, MapView& view) : document_(document), view_(view) {}

    void draw();
    void invalidate() { canvas_.invalidate(); }

private:
    const OpenDocument& document_;
    MapView& view_;
    Canvas canvas_;
    bool dragging_ = false;
};

} // namespace tilescope
