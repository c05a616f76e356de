#include "panels/inspector/details.hpp"

#include <fmt/core.h>

#include <ranges>

namespace tilescope {

void drawTileId(const Format& format, std::uint64_t id) {
    constexpr std::array colors{palette::sky, palette::orange, palette::green, palette::yellow, palette::pink};
    const Format::TileNumbers& numbers = format.tileNumbers;
    const int bits = numbers.bitCount();
    const auto colorOf = [&](const BitField& field) { return colors[(&field - numbers.bits.data()) % colors.size()]; };
    ui::section("Tile id");
    for (const auto& [label, text] : {std::pair{"Copy##decimal", std::to_string(id)}, {"Copy##hex", numbers.hex(id)}}) {
        ui::copyButton(label, text);
        ImGui::SameLine();
        ui::text(text);
    }

    const Vec2 origin = ui::cursor();
    const Vec2 cell{ui::room().x / bits, ui::em(1.1)};
    ImGui::Dummy(ui::toImVec({ui::room().x, cell.y}));
    ui::tooltip(fmt::format("Bit {} is on the left, and bit 0 on the right. A bright cell is a 1.", bits - 1));
    for (const BitField& field : numbers.bits)
        for (int bit = field.first; bit < field.first + field.count; ++bit)
            ui::fillRect({floored(origin + Vec2{cell.x * (bits - 1 - bit), 0}),
                          floored(origin + Vec2{cell.x * (bits - bit) - 1, cell.y})},
                         colorOf(field).faded((id >> bit & 1) != 0 ? 1 : 0.2F));
    for (const BitField& field : numbers.bits | std::views::reverse) {
        const std::string text = fmt::format("{} {}", field.title, field.in(id));
        if (&field != &numbers.bits.back())
            ui::sameLineIfFits(text);
        ui::text(text + " ", colorOf(field));
        ui::tooltip(field.count == 1 ? fmt::format("Bit {}", field.first)
                                     : fmt::format("Bits {} to {}", field.first, field.first + field.count - 1));
    }
    if (!numbers.holds(id))
        ui::wrapped(fmt::format("Bits {} to 63 hold {:#x}, which has no known meaning.", bits, id >> bits),
                    palette::yellow);
}

} // namespace tilescope
