#include "tests/window/driver.hpp"

#include <fmt/core.h>

namespace tilescope::test {

void Window::SetUp() {
    application_.emplace(folder / "settings.json", 1.0);
    workspace().preferences.screenshotFolder = folder / "";
    xdotool("search --sync --class tilescope windowmove 0 0 windowfocus --sync");
}

void Window::restart() {
    application_->quit();
    application_->run();
    application_.emplace(folder / "settings.json", 1.0);
}

void Window::frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        application_->window().waitForEvents(0.005);
        application_->frame();
    }
}

testing::AssertionResult Window::until(const std::function<bool()>& done) {
    for (const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(40);
         !done() && std::chrono::steady_clock::now() < limit;)
        frames(1);
    return testing::AssertionResult(done());
}

void Window::open(const std::filesystem::path& path) {
    application_->open(path);
    ASSERT_TRUE(until([&] { return !application_->loadStatus(); }));
    workspace().clock.playing = false;
    workspace().clock.seek(0);
    frames(2);
}

void Window::xdotool(const std::string& arguments) {
    // NOLINTNEXTLINE(bugprone-command-processor): the tests write these lines themselves
    ASSERT_EQ(std::system(("xdotool " + arguments).c_str()), 0) << arguments;
    frames(2);
}

void Window::press(const std::string& keys) {
    xdotool("keydown " + keys);
    xdotool("keyup " + keys);
}

void Window::type(const std::string& text) {
    xdotool("type '" + text + "'");
    frames(static_cast<int>(text.size()));
}

void Window::moveTo(Vec2 inWindow) {
    const Vec2 pixel = floored(inWindow);
    xdotool(fmt::format("mousemove {} {}", pixel.x, pixel.y));
    ASSERT_TRUE(until([&] { return Vec2(ImGui::GetMousePos().x, ImGui::GetMousePos().y) == pixel; }));
}

void Window::click(Vec2 inWindow) {
    drag(inWindow, inWindow);
}

void Window::drag(Vec2 from, Vec2 to) {
    moveTo(from);
    xdotool("mousedown 1");
    ASSERT_TRUE(until([] { return ImGui::IsMouseDown(ImGuiMouseButton_Left); }));
    moveTo(to);
    xdotool("mouseup 1");
    ASSERT_TRUE(until([] { return !ImGui::IsMouseDown(ImGuiMouseButton_Left); }));
}

Vec2 Window::onMap(Vec2 point) {
    return workspace().view.canvasArea.min + workspace().view.camera().viewport().toTarget(point);
}

std::string Window::selectedName() {
    const auto item = workspace().navigator.selection.item();
    return item ? describe(workspace().document.project(), *item).name : "";
}

} // namespace tilescope::test
