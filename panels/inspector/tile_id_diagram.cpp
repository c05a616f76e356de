#include "panels/inspector/details.hpp"

#include <fmt/core.h>

namespace tilescope {

void drawTileId(std::uint64_t id) {
    struct BitField {
        std::string_view name;
        int first, count;
        Color color;
    };
    constexpr int bits = 48;
    constexpr std::array<BitField, 5> layout{{{"flip y", 47, 1, palette::pink},
                                              {"flip x", 46, 1, palette::yellow},
                                              {"tileset", 32, 14, palette::green},
                                              {"y", 16, 16, palette::orange},
                                              {"x", 0, 16, palette::sky}}};
    ui::section("Tile id");
    for (const auto& [label, text] :
         {std::pair{"Copy##decimal", std::to_string(id)}, {"Copy##hex", fmt::format("{:#014x}", id)}}) {
        ui::copyButton(label, text);
        ImGui::SameLine();
        ui::text(text);
    }

    const Vec2 origin = ui::cursor();
    const Vec2 cell{ui::room().x / bits, ui::em(1.1)};
    ImGui::Dummy(ui::toImVec({ui::room().x, cell.y}));
    ui::tooltip("Bit 47 is on the left, and bit 0 on the right. A bright cell is a 1.");
    for (const BitField& field : layout)
        for (int bit = field.first; bit < field.first + field.count; ++bit)
            ui::fillRect({floored(origin + Vec2{cell.x * (bits - 1 - bit), 0}),
                          floored(origin + Vec2{cell.x * (bits - bit) - 1, cell.y})},
                         field.color.faded((id >> bit & 1) != 0 ? 1 : 0.2F));
    for (const BitField& field : layout) {
        const std::string text = fmt::format("{} {}", field.name, id >> field.first & ((1U << field.count) - 1));
        if (&field != layout.data())
            ui::sameLineIfFits(text);
        ui::text(text + " ", field.color);
        ui::tooltip(field.count == 1 ? fmt::format("Bit {}", field.first)
                                     : fmt::format("Bits {} to {}", field.first, field.first + field.count - 1));
    }
    if (id >> bits != 0)
        ui::wrapped(fmt::format("Bits 48 to 63 hold {:#x}, which has no known meaning.", id >> bits), palette::yellow);
}

} // namespace tilescope
