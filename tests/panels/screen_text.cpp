#include "tests/panels/screen_text.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <map>
#include <optional>

namespace tilescope::test {
namespace {

struct Letter {
    const ImFontGlyph* glyph;
    float spaceAdvance;
};
/// By the corner of its picture in the atlas.
using Alphabet = std::map<std::pair<float, float>, Letter>;

Alphabet alphabetOfAtlas() {
    Alphabet alphabet;
    for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
#if IMGUI_VERSION_NUM >= 19200
        ImFontBaked* sized = font->GetFontBaked(font->LegacySize);
#else
        const ImFont* sized = font;
#endif
        const float space = sized->FindGlyph(' ')->AdvanceX;
        for (const ImFontGlyph& glyph : sized->Glyphs)
            if (glyph.Visible != 0)
                alphabet[{glyph.U0, glyph.V0}] = {&glyph, space};
    }
    return alphabet;
}

void readCommand(const ImDrawList& list, const ImDrawCmd& command, const Alphabet& alphabet,
                 std::vector<Phrase>& phrases) {
    const Rect clip{{command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}};
    std::optional<Vec2> pen;
    for (unsigned index = command.IdxOffset; index < command.IdxOffset + command.ElemCount; index += 3) {
        const ImDrawVert& corner =
            list.VtxBuffer[static_cast<int>(command.VtxOffset) + list.IdxBuffer[static_cast<int>(index)]];
        const auto letter = alphabet.find({corner.uv.x, corner.uv.y});
        if (letter == alphabet.end())
            continue;
        index += 3; // its second triangle
        const ImFontGlyph& glyph = *letter->second.glyph;
        const Rect area = Rect::at({corner.pos.x, corner.pos.y}, {glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0});
        if (!clip.contains(area.centre()))
            continue;

        const Vec2 origin = area.min - Vec2{glyph.X0, glyph.Y0};
        const double spaces = pen ? (origin.x - pen->x) / letter->second.spaceAdvance : -1;
        if (spaces > -0.01 && spaces < 2.01 && std::abs(origin.y - pen->y) < 0.01 &&
            std::abs(spaces - std::round(spaces)) < 0.01)
            phrases.back().text.append(std::lround(spaces), ' ');
        else
            phrases.push_back({.line = std::round(origin.y)});
        std::array<char, 5> bytes{};
        ImTextCharToUtf8(bytes.data(), glyph.Codepoint);
        phrases.back().text += bytes.data();
        phrases.back().area.include(area);
        pen = origin + Vec2{glyph.AdvanceX, 0};
    }
}

} // namespace

std::vector<Phrase> readScreen() {
    const Alphabet alphabet = alphabetOfAtlas();
    std::vector<Phrase> phrases;
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int list = 0; list < frame.CmdListsCount; ++list)
        for (const ImDrawCmd& command : frame.CmdLists[list]->CmdBuffer)
            readCommand(*frame.CmdLists[list], command, alphabet, phrases);
    std::ranges::stable_sort(phrases, {},
                             [](const Phrase& phrase) { return std::pair(phrase.line, phrase.area.min.x); });
    return phrases;
}

} // namespace tilescope::test
