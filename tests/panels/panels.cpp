#include "tests/panels/panels.hpp"

#include "panels/ui/compat.hpp"
#include "panels/ui/widgets.hpp"
#include "tests/panels/screen_text.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

/// What a renderer's back end would do.
void bakeFonts() {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    ImGui::GetIO().Fonts->Build();
#endif
}

} // namespace

Panels::Panels() {
    ImGui::GetIO().IniFilename = nullptr;
    ui::applyTheme(1);
    bakeFonts();
}

void Panels::frame(std::span<const KeyPress> keys) {
    constexpr float seconds = 0.1F; // so that flights end soon, and two clicks are no double click
    ImGui::GetIO().DisplaySize = ui::toImVec(display);
    ImGui::GetIO().DeltaTime = seconds;
    workspace.advance(seconds);
    if (fonts_.update())
        bakeFonts();
    ImGui::NewFrame();
    shell_.draw(keys);
    ImGui::Render();
}

void Panels::settle() {
    for (int quiet = 0; quiet < 3;
         quiet = std::exchange(host.waiting, false) || workspace.view.isFlying() ? 0 : quiet + 1)
        frame();
}

void Panels::open(const TestProject& project) {
    workspace.open(Document::of(project.load(), "level.zip"));
    workspace.clock.playing = false;
    settle();
}

void Panels::reload(const TestProject& project) {
    const auto fresh = project.load();
    workspace.reload(Document::of(fresh, "level.zip"),
                     Comparison::of(workspace.document.loaded().game.project, fresh, "the last load"));
    settle();
}

std::string Panels::shown(std::string_view child) {
    settle();
    const Rect within = child.empty() ? Rect::everywhere() : panel(child);
    std::string text;
    for (const Phrase& phrase : readScreen())
        if (within.contains(phrase.area.centre()))
            text.append(phrase.text).append(" ");
    return text;
}

Rect Panels::areaOf(std::string_view text, std::string_view child) {
    settle();
    const Rect within = child.empty() ? Rect::everywhere() : panel(child);
    for (const Phrase& phrase : readScreen())
        if (phrase.text.starts_with(text) && within.contains(phrase.area.centre()))
            return phrase.area;
    throw std::runtime_error(fmt::format("\"{}\" is not among: {}", text, shown(child)));
}

void Panels::hover(Vec2 inWindow) {
    ui::movePointer(ui::toImVec(inWindow));
    frame();
}

void Panels::setButton(ImGuiMouseButton button, bool down) {
    ui::setButton(button, down);
    frame();
}

void Panels::drag(Vec2 from, Vec2 to, ImGuiMouseButton button) {
    hover(from);
    setButton(button, true);
    hover(to);
    setButton(button, false);
    settle();
}

void Panels::press(const KeyPress& key) {
    frame({&key, 1});
    settle();
}

void Panels::type(const char* text) {
    ImGui::GetIO().AddInputCharactersUTF8(text);
    settle();
}

std::string Panels::selectedName() const {
    const auto item = workspace.navigator.selection.item();
    return item ? describe(workspace.document.project(), *item).name : "";
}

} // namespace tilescope::test
