#include "app/window/native_window.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/system/native_path.hpp"
#include "model/system/platform.hpp"
#include "viewer/gl/objects.hpp"

#include <span>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glm/common.hpp>

namespace tilescope {
namespace {

[[noreturn]] void fail(std::string_view what, std::string_view advice) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    throw Error(fmt::format("{} ({}); {}", what, cause != nullptr ? cause : "no reason given", advice));
}

bool isPlain(int modifiers) {
    return (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER | GLFW_MOD_ALT)) == 0;
}

std::string keyName(int key, int scancode) {
    constexpr auto named = std::to_array<std::pair<int, std::string_view>>({{GLFW_KEY_SPACE, "Space"},
                                                                            {GLFW_KEY_ESCAPE, "Esc"},
                                                                            {GLFW_KEY_ENTER, "Enter"},
                                                                            {GLFW_KEY_HOME, "Home"},
                                                                            {GLFW_KEY_TAB, "Tab"},
                                                                            {GLFW_KEY_LEFT, "Left"},
                                                                            {GLFW_KEY_RIGHT, "Right"},
                                                                            {GLFW_KEY_UP, "Up"},
                                                                            {GLFW_KEY_DOWN, "Down"},
                                                                            {GLFW_KEY_PAGE_UP, "PgUp"},
                                                                            {GLFW_KEY_PAGE_DOWN, "PgDn"}});
    for (const auto& [code, name] : named)
        if (code == key)
            return std::string(name);
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25)
        return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) // some layouts put the digits under Shift
        return {static_cast<char>(key)};
    const char* printed = glfwGetKeyName(key, scancode);
    // With a layout that is not Latin, the key's place decides.
    const int letter = printed != nullptr && printed[0] != '\0' && printed[1] == '\0' ? std::toupper(printed[0]) : key;
    return letter >= 'A' && letter <= 'Z' ? std::string(1, static_cast<char>(letter)) : "";
}

} // namespace

NativeWindow::Library::Library() {
    if (glfwInit() == GLFW_FALSE)
        fail("the window needs a display", "the commands in --help work without one");
}

NativeWindow::Library::~Library() {
    glfwTerminate();
}

void NativeWindow::Destroy::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
}

NativeWindow::NativeWindow(Size size, Visibility visibility) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::Shown ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "tilescope");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tilescope");
#ifdef GLFW_WAYLAND_APP_ID // from GLFW 3.4 on; by it the desktop finds the name and icon in tilescope.desktop
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tilescope");
#endif
    window_.reset(glfwCreateWindow(size.x, size.y, "tilescope", nullptr, nullptr));
    if (window_)
        glfwMakeContextCurrent(handle());
    if (!window_ || !gl::loadFunctions(glfwGetProcAddress))
        fail("the window needs OpenGL 3.3", platform::openGlAdvice());
    glfwSwapInterval(1);

    glfwSetWindowUserPointer(handle(), this);
    glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** files) {
        for (const char* file : std::span(files, count))
            of(window).input_.dropped.push_back(toPath(file));
    });
}

void NativeWindow::listen() const {
    glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int scancode, int action, int mods) {
        of(window).queue_.push(KeyEvent{key, scancode, action, mods});
        if (action == GLFW_PRESS && isPlain(mods)) // the character is steered at once, whatever waits in the queue
            of(window).tapped_.push_back(key);
    });
    glfwSetCharCallback(
        handle(), [](GLFWwindow* window, unsigned character) { of(window).queue_.push(CharacterEvent{character}); });
    glfwSetMouseButtonCallback(handle(), [](GLFWwindow* window, int button, int action, int /*mods*/) {
        Vec2 at{0, 0};
        glfwGetCursorPos(window, &at.x, &at.y);
        of(window).queue_.push(ButtonEvent{button, action == GLFW_PRESS, at});
    });
}

NativeWindow& NativeWindow::of(GLFWwindow* window) {
    return *static_cast<NativeWindow*>(glfwGetWindowUserPointer(window));
}

void NativeWindow::addShortcut(const InputEvent& event) {
    // Signs go by what is typed, since layouts put them under Shift or on the digits' keys.
    if (const auto* typed = std::get_if<CharacterEvent>(&event);
        typed != nullptr && std::u32string_view(U"+=-,.").find(typed->character) != std::u32string_view::npos)
        input_.keys.push_back(
            {std::string(1, typed->character == '=' ? '+' : static_cast<char>(typed->character)), lastKeySteers_});

    const auto* pressed = std::get_if<KeyEvent>(&event);
    if (pressed == nullptr || pressed->action == GLFW_RELEASE)
        return;
    const int key = pressed->key;
    lastKeySteers_ = isPlain(pressed->modifiers) &&
                     contains(std::array{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D, GLFW_KEY_X, GLFW_KEY_E}, key);
    const bool repeats = key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_UP; // a held F12 saves one picture
    const std::string name = pressed->action == GLFW_PRESS || repeats ? keyName(key, pressed->scancode) : "";
    const auto held = [&](int bits, std::string_view prefix) { return (pressed->modifiers & bits) != 0 ? prefix : ""; };
    if (!name.empty())
        input_.keys.push_back({fmt::format("{}{}{}{}", held(GLFW_MOD_CONTROL | GLFW_MOD_SUPER, "Ctrl+"),
                                           held(GLFW_MOD_ALT, "Alt+"), held(GLFW_MOD_SHIFT, "Shift+"), name),
                               lastKeySteers_});
}

double NativeWindow::contentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    // Where window coordinates are already scaled, the framebuffer is larger than the window by that much.
    return double{scale} * std::max(size().x, 1) / std::max(framebufferSize().x, 1);
}

Size NativeWindow::size() const {
    Size result{0, 0};
    glfwGetWindowSize(handle(), &result.x, &result.y);
    return result;
}

Size NativeWindow::framebufferSize() const {
    Size result{0, 0};
    glfwGetFramebufferSize(handle(), &result.x, &result.y);
    return result;
}

bool NativeWindow::shouldClose() const {
    return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

bool NativeWindow::isMinimised() const {
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE;
}

bool NativeWindow::isMaximised() const {
    return glfwGetWindowAttrib(handle(), GLFW_MAXIMIZED) == GLFW_TRUE;
}

void NativeWindow::maximise() const {
    glfwMaximizeWindow(handle());
}

void NativeWindow::reveal() const {
    if (isMinimised())
        glfwRestoreWindow(handle());
}

void NativeWindow::resize(Size size) const {
    PixelRect room{0, 0, size.x, size.y};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, &room.x, &room.y, &room.width, &room.height);
    Size before{0, 0}, after{0, 0}; // the title bar and the borders
    glfwGetWindowFrameSize(handle(), &before.x, &before.y, &after.x, &after.y);
    const Size fitted = glm::min(size, room.size() - before - after);
    glfwSetWindowSize(handle(), fitted.x, fitted.y);
    // Windows chose its place for the earlier size.
    Cell corner{0, 0};
    glfwGetWindowPos(handle(), &corner.x, &corner.y);
    const Cell furthest = Cell{room.x, room.y} + room.size() - after - fitted;
    if (const Cell moved = glm::min(corner, furthest); moved != corner && room.rect().contains(Vec2(corner)))
        glfwSetWindowPos(handle(), moved.x, moved.y);
}

void NativeWindow::setTitle(const std::string& title) {
    glfwSetWindowTitle(window_.get(), title.c_str());
}

void NativeWindow::close() {
    glfwSetWindowShouldClose(window_.get(), GLFW_TRUE);
}

void NativeWindow::stayOpen() {
    glfwSetWindowShouldClose(window_.get(), GLFW_FALSE);
}

void NativeWindow::present() {
    glfwSwapBuffers(window_.get());
}

void NativeWindow::waitForEvents(std::optional<double> seconds) {
    if (!seconds)
        glfwWaitEvents();
    else if (*seconds > 0)
        glfwWaitEventsTimeout(*seconds);
    else
        glfwPollEvents();
}

NativeWindow::Input NativeWindow::takeInput() {
    // By their places, so that WASD is ZQSD on a French keyboard.
    const auto held = [&](std::initializer_list<int> keys) {
        const auto isDown = [&](int key) { return contains(tapped_, key) || glfwGetKey(handle(), key) == GLFW_PRESS; };
        return std::ranges::any_of(keys, isDown) ? 1 : 0;
    };
    const Controls controls{{held({GLFW_KEY_RIGHT, GLFW_KEY_D}) - held({GLFW_KEY_LEFT, GLFW_KEY_A}),
                             held({GLFW_KEY_DOWN, GLFW_KEY_S}) - held({GLFW_KEY_UP, GLFW_KEY_W})},
                            held({GLFW_KEY_SPACE}) != 0,
                            held({GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT, GLFW_KEY_X}) != 0,
                            held({GLFW_KEY_E}) != 0};
    if (held({GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT_SUPER}) == 0)
        input_.controls = controls;
    tapped_.clear();
    input_.events = queue_.takeFrame();
    for (const InputEvent& event : input_.events)
        addShortcut(event);
    return std::exchange(input_, {});
}

void NativeWindow::wake() {
    glfwPostEmptyEvent();
}

} // namespace tilescope
