#pragma once

#include "panels/inspector/details.hpp"
#include "panels/state/actions.hpp"
#include "viewer/canvas/canvas.hpp"

namespace tilescope {

/// The Inspector's page while nothing is selected: the maps, what the project holds, and what to try.
class Overview {
public:
    void draw(Details& details, Actions& actions);

private:
    struct MapCard {
        Tally findings;
        std::optional<Rect> bounds;
        Canvas thumbnail;
    };
    void drawMap(Details& details, std::size_t index, MapCard& card) const;

    Memo<std::uint64_t, std::vector<MapCard>> cards_;
};

} // namespace tilescope
