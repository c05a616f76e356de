#pragma once

#include "panels/state/navigator.hpp"

namespace tilescope {

/// What it needs, in window coordinates; 0 while no cells show.
double cellLegendHeight(const OpenDocument& document, const MapView& view);

/// While cells show: the colour and the count of each value on the map. A click goes to the first cell that has it.
void drawCellLegend(const MapView& view, Navigator& navigator);

} // namespace tilescope
