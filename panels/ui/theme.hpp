#pragma once

#include "viewer/paint/palette.hpp"

namespace tilescope::ui {

constexpr Color textColor = Color::fromRgb(0xE3E6EC);
constexpr Color dimColor = palette::grey;
constexpr Color accentColor = palette::sky;
constexpr Color panelColor = Color::fromRgb(0x1F232C);
constexpr Color lineColor = Color::fromRgb(0x333A47);

/// In the order in which they are added to the atlas.
enum class Face { Text, Heading, Mono };
constexpr float textPixels = 15;

/// Sets the colours, sizes and fonts of the current Dear ImGui context.
void applyTheme(float uiScale);

} // namespace tilescope::ui
