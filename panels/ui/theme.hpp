#pragma once

#include "viewer/paint/palette.hpp"

namespace tilescope::ui {

constexpr Color textColor = Color::fromRgb(0xE3E6EC);
constexpr Color dimColor = palette::grey;
constexpr Color accentColor = palette::sky;
constexpr Color panelColor = Color::fromRgb(0x1F232C);
constexpr Color lineColor = Color::fromRgb(0x333A47);

/// Sets the colours and sizes of the current Dear ImGui context.
void applyTheme(float uiScale);

} // namespace tilescope::ui
