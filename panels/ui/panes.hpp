#pragma once

#include "panels/ui/widgets.hpp"

namespace tilescope::ui {

/// Calls `draw` within a child window that fills `area`, unless that is out of sight.
void pane(const char* id, const Rect& area, const std::function<void()>& draw, ImGuiWindowFlags flags = 0);

/// What the current pane would need to show all that has been drawn in it.
double heightDrawn();

enum class Side { Left, Right, Bottom };

/// Takes a pane of `size` font heights off one side of `area`, with a splitter beside it that changes the size. The
/// pane gets `share` of the area at most, and within that `least` window units, whatever its size.
Rect carve(const char* id, Rect& area, Side side, float& size, double share, double least = 0);

} // namespace tilescope::ui
