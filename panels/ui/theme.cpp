#include "panels/ui/theme.hpp"

#include "panels/ui/compat.hpp"
#include "panels/ui/widgets.hpp"

#include <embedded/fonts.hpp>

namespace tilescope::ui {
namespace {

/// Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic and Georgian; punctuation, arrows, shapes and dingbats.
constexpr auto glyphRanges = std::to_array<ImWchar>(
    {0x20, 0x6FF, 0x10A0, 0x10FF, 0x1E00, 0x1FFF, 0x2010, 0x22FF, 0x25A0, 0x27BF, 0xFFFD, 0xFFFD, 0});

void addFace(std::string_view file, float pixels) {
    for (const bool fallback : {false, true}) {
        const std::string_view bytes = fallback ? embedded::fallbackFont() : file;
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.MergeMode = fallback;
        config.OversampleH = fallback ? 1 : 2;
        ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                   std::round(pixels), &config,
                                                   bakesGlyphs ? glyphRanges.data() : nullptr);
    }
}

void setColors(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> slots, Color color) {
        for (const ImGuiCol slot : slots)
            style.Colors[slot] = toVec4(color);
    };
    set({ImGuiCol_Text}, textColor);
    set({ImGuiCol_TextDisabled}, dimColor);
    set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, panelColor);
    set({ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg}, Color::fromRgb(0x272C37));
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}, palette::transparent);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong, ImGuiCol_Button},
        lineColor);
    set({ImGuiCol_FrameBg}, palette::canvas);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab},
        Color::fromRgb(0x414A5B));
    set({ImGuiCol_Header, ImGuiCol_TextSelectedBg}, accentColor.faded(0.26F));
    set({ImGuiCol_HeaderHovered}, accentColor.faded(0.16F));
    set({ImGuiCol_HeaderActive, ImGuiCol_ButtonActive}, accentColor.faded(0.4F));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram}, accentColor);
    set({ImGuiCol_TableRowBgAlt}, palette::white.faded(0.025F));
    set({ImGuiCol_ModalWindowDimBg}, palette::shade.faded(0.6F));
}

} // namespace

void applyTheme(float uiScale) {
    ImGuiStyle& style = ImGui::GetStyle();
    ImGui::StyleColorsDark(&style);
    setColors(style);
    style.WindowPadding = {8, 8};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {4, 2};
    style.IndentSpacing = 29;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 8;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ScrollbarRounding = 4;
    style.WindowRounding = 6;
    style.ScaleAllSizes(uiScale);

    addFace(embedded::textFont(), textPixels * uiScale);
    addFace(embedded::headingFont(), textPixels * uiScale);
    addFace(embedded::monoFont(), 13 * uiScale);
}

} // namespace tilescope::ui
