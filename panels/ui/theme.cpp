#include "panels/ui/theme.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope::ui {
namespace {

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
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, accentColor);
    set({ImGuiCol_PlotHistogram}, accentColor.faded(0.35F)); // a progress bar, which has light text on it
    set({ImGuiCol_TableRowBgAlt}, palette::white.faded(0.025F));
    set({ImGuiCol_ModalWindowDimBg}, palette::shade.faded(0.6F));
}

} // namespace

void applyTheme(float uiScale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = {};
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
}

} // namespace tilescope::ui
