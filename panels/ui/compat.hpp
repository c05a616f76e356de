#pragma once

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cstdint>

// Every difference between Dear ImGui 1.86 and 1.92 that this program meets.
namespace tilescope::ui {

inline ImTextureID textureId(unsigned name) {
#if IMGUI_VERSION_NUM >= 19140
    return name;
#else
    return reinterpret_cast<ImTextureID>(std::uintptr_t{name}); // NOLINT(performance-no-int-to-ptr): its own convention
#endif
}

/// A child window with the usual padding inside, which one without a border otherwise lacks.
inline bool beginPaddedChild(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

/// At the size that the font was added with.
inline void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

inline bool isEnterPressed() {
#if IMGUI_VERSION_NUM >= 18700
    return ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter)) ||
           ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_KeyPadEnter));
#endif
}

inline void movePointer(ImVec2 to) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMousePosEvent(to.x, to.y);
#else
    ImGui::GetIO().MousePos = to;
#endif
}

inline void setButton(ImGuiMouseButton button, bool down) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMouseButtonEvent(button, down);
#else
    ImGui::GetIO().MouseDown[button] = down;
#endif
}

/// Calls a back end's NewFrame, which in earlier versions would set the mouse buttons to how they are at this moment.
inline void keepingButtons(void (*newFrame)()) {
    const auto buttons = std::to_array(ImGui::GetIO().MouseDown);
    newFrame();
    std::ranges::copy(buttons, ImGui::GetIO().MouseDown);
}

/// For a framebuffer with `density` pixels to a window coordinate. Returns the factor by which fonts must be enlarged
/// when they are added; they are drawn that much smaller. Later versions see to this themselves.
inline float useFontDensity([[maybe_unused]] float density) {
#if IMGUI_VERSION_NUM >= 19200
    return 1;
#else
    ImGui::GetIO().FontGlobalScale = 1 / density;
    return density;
#endif
}

/// Later versions load glyphs as they are needed; earlier ones bake the ranges that they are given.
constexpr bool bakesGlyphs = IMGUI_VERSION_NUM < 19200;

} // namespace tilescope::ui
