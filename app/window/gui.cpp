#include "app/window/gui.hpp"

#include "model/base/overloaded.hpp"
#include "panels/ui/compat.hpp"
#include "panels/ui/theme.hpp"
#include "panels/ui/widgets.hpp"

#define GLFW_INCLUDE_NONE
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace tilescope {

namespace {

void replaceFontTexture() {
#if IMGUI_VERSION_NUM < 19200 // later back ends do it unasked
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

/// Later back ends ask for the modifiers as they are now, which for a key that has waited in the queue is too late.
void restoreModifiers([[maybe_unused]] const KeyEvent& key) {
#if IMGUI_VERSION_NUM >= 18900
    if (key.action != GLFW_PRESS || (key.key >= GLFW_KEY_LEFT_SHIFT && key.key <= GLFW_KEY_RIGHT_SUPER))
        return;
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, (key.modifiers & GLFW_MOD_CONTROL) != 0);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, (key.modifiers & GLFW_MOD_SHIFT) != 0);
#endif
}

} // namespace

Gui::Gui(NativeWindow& window, double uiScale) : window_(window) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr; // the settings file holds the layout
    ui::applyTheme(static_cast<float>(uiScale));
    fonts_.emplace(static_cast<float>(uiScale));
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    window.listen();
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::setScale(double uiScale) {
    ui::applyTheme(static_cast<float>(uiScale));
    fonts_->setScale(static_cast<float>(uiScale));
}

void Gui::passOn(const InputEvent& event) const {
    match(
        event,
        [&](const KeyEvent& key) {
            ImGui_ImplGlfw_KeyCallback(window_.handle(), key.key, key.scancode, key.action, key.modifiers);
            restoreModifiers(key);
        },
        [&](const CharacterEvent& typed) { ImGui_ImplGlfw_CharCallback(window_.handle(), typed.character); },
        [](const ButtonEvent& button) {
            if (button.button >= ImGuiMouseButton_COUNT)
                return;
            ui::movePointer(ui::toImVec(button.at)); // it may have moved on since
            ui::setButton(button.button, button.isDown);
        });
}

void Gui::beginFrame(std::span<const InputEvent> events) {
    ImGui_ImplOpenGL3_NewFrame();
    if (fonts_->update())
        replaceFontTexture();
    ui::keepingButtons(ImGui_ImplGlfw_NewFrame);
    for (const InputEvent& event : events)
        passOn(event);
    ImGui::NewFrame();
    const ImGuiIO& io = ImGui::GetIO();
    hadInput_ = ImGui::IsAnyMouseDown() || io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseWheel != 0 ||
                !events.empty();
}

void Gui::endFrame() {
    ImGui::Render();
    const Size size = window_.framebufferSize();
    const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size.x, size.y);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Image Gui::capture() const {
    Image image = Image::blank(window_.framebufferSize());
    glReadPixels(0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < image.size.y / 2; ++y) // the window's rows run from the bottom
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.size.x, &image.at(0, image.size.y - 1 - y));
    for (Pixel& pixel : image.pixels)
        pixel[3] = 255;
    return image;
}

} // namespace tilescope
