#pragma once

#include "model/diff/change.hpp"
#include "model/findings/codes.hpp"

// Based on Okabe and Ito's colours, which people with any common colour blindness can tell apart.
namespace tilescope::palette {

constexpr Color sky = Color::fromRgb(0x56B4E9);
constexpr Color orange = Color::fromRgb(0xE69F00);
constexpr Color green = Color::fromRgb(0x1FBF92);
constexpr Color pink = Color::fromRgb(0xDD8DBB);
constexpr Color yellow = Color::fromRgb(0xF0E442);
constexpr Color blue = Color::fromRgb(0x3D8BE0);
constexpr Color vermilion = Color::fromRgb(0xFF6B3D);
constexpr Color grey = Color::fromRgb(0x9AA3B2);
constexpr Color white = Color::fromRgb(0xFFFFFF);
/// Behind labels and around marks, so that they show on any art.
constexpr Color shade = Color::fromRgb(0x0E1116);
constexpr Color canvas = Color::fromRgb(0x15181E);
constexpr Color transparent{0, 0, 0, 0};

constexpr Color ofGroup(std::optional<std::size_t> group) {
    constexpr std::array colors{sky, orange, green, pink, yellow, blue, vermilion};
    return group ? colors[*group % colors.size()] : grey;
}

constexpr Color of(Severity severity) {
    constexpr std::array colors{sky, yellow, vermilion};
    return colors[static_cast<std::size_t>(severity)];
}

constexpr Color of(ChangeType type) {
    constexpr std::array colors{green, vermilion, yellow, sky, pink};
    return colors[static_cast<std::size_t>(type)];
}

/// tilemap-editor's own colour for a type of node.
constexpr Color ofNode(std::string_view type) {
    constexpr auto colors = std::to_array<std::pair<std::string_view, std::uint32_t>>({{"spawn", 0x508CF0},
                                                                                       {"portal", 0xB450DC},
                                                                                       {"npc", 0xF08C3C},
                                                                                       {"checkpoint", 0x3CC8C8},
                                                                                       {"item", 0xDCC83C},
                                                                                       {"particle_emitter", 0xF08CC8}});
    for (const auto& [name, rgb] : colors)
        if (name == type)
            return Color::fromRgb(rgb);
    return Color::fromRgb(0x50DC78);
}

} // namespace tilescope::palette
