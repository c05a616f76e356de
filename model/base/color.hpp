#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tilescope {

/// Channels from 0 to 1, with straight alpha. The default is the neutral tint.
struct Color {
    float r = 1, g = 1, b = 1, a = 1;

    static constexpr Color fromBytes(double red, double green, double blue, double alpha = 255) {
        return {static_cast<float>(red / 255), static_cast<float>(green / 255), static_cast<float>(blue / 255),
                static_cast<float>(alpha / 255)};
    }
    static constexpr Color fromRgb(std::uint32_t rgb) { return fromBytes(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF); }

    constexpr Color faded(float opacity) const { return {r, g, b, a * opacity}; }
    constexpr Color operator*(Color other) const { return {r * other.r, g * other.g, b * other.b, a * other.a}; }
    bool operator==(const Color&) const = default;

    std::array<std::uint8_t, 4> bytes() const;
    /// "#rrggbbaa"
    std::string hex() const;
};

/// Reads #rgb, #rgba, #rrggbb, #rrggbbaa, or three or four numbers from 0 to 255 separated by commas.
std::optional<Color> parseColor(std::string_view text);

} // namespace tilescope
