#pragma once

#include "app/report/sheet.hpp"
#include "model/reach/reach.hpp"

namespace tilescope {

/// The order of keys and doors as a graph; nothing if there are none.
void addOrderFigure(Sheet& sheet, std::span<const Reach::Milestone> milestones);

} // namespace tilescope
