#include "model/base/color.hpp"

#include "model/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tilescope {
namespace {

std::optional<Color> parseHex(std::string_view digits) {
    const std::size_t width = digits.size() <= 4 ? 1 : 2;
    if (digits.size() != 3 * width && digits.size() != 4 * width)
        return std::nullopt;
    std::array<unsigned, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i * width < digits.size(); ++i) {
        const char* first = digits.data() + i * width;
        if (std::from_chars(first, first + width, channels[i], 16).ptr != first + width)
            return std::nullopt;
        channels[i] *= width == 1 ? 0x11 : 1;
    }
    return Color::fromBytes(channels[0], channels[1], channels[2], channels[3]);
}

} // namespace

std::array<std::uint8_t, 4> Color::bytes() const {
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(std::lrint(std::clamp(channel, 0.0F, 1.0F) * 255));
    };
    return {byte(r), byte(g), byte(b), byte(a)};
}

std::string Color::hex() const {
    const auto [red, green, blue, alpha] = bytes();
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", red, green, blue, alpha);
}

std::optional<Color> parseColor(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#'))
        return parseHex(text.substr(1));
    const bool hasAlpha = std::ranges::count(text, ',') == 3;
    const auto channels = parseNumbers(text, hasAlpha ? 4 : 3);
    if (!channels || std::ranges::any_of(*channels, [](double channel) { return channel < 0 || channel > 255; }))
        return std::nullopt;
    return Color::fromBytes((*channels)[0], (*channels)[1], (*channels)[2], hasAlpha ? (*channels)[3] : 255);
}

} // namespace tilescope
