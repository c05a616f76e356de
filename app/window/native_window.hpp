#pragma once

#include "app/window/input_queue.hpp"
#include "model/geometry/rect.hpp"
#include "model/walk/walk.hpp"
#include "panels/state/actions.hpp"
#include "viewer/gl/offscreen_context.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

struct GLFWwindow;

namespace tilescope {

/// A GLFW window with a current OpenGL 3.3 context. One may exist at a time.
class NativeWindow final : public gl::Context {
public:
    enum class Visibility { Shown, Hidden };

    /// What the user did, for one frame.
    struct Input {
        /// For Dear ImGui.
        std::vector<InputEvent> events;
        /// The presses among those, as shortcuts.
        std::vector<KeyPress> keys;
        std::vector<std::filesystem::path> dropped;
        /// As `Host::heldControls`.
        Controls controls;
    };

    /// Throws `Error` with the cause.
    NativeWindow(Size size, Visibility visibility);

    GLFWwindow* handle() const { return window_.get(); }
    /// Interface units to window coordinates.
    double contentScale() const;
    Size size() const;
    Size framebufferSize() const;
    bool shouldClose() const;
    bool isMinimised() const;
    bool isMaximised() const;

    /// Or as near as fits on the screen.
    void resize(Size size) const;
    void maximise() const;
    /// Brings it back if it is minimised.
    void reveal() const;
    void setTitle(const std::string& title);
    void close();
    /// Takes back a request to close.
    void stayOpen();
    void present();
    /// Sleeps until there is an event, `wake` is called, or the time is up.
    void waitForEvents(std::optional<double> seconds);
    /// Takes the keyboard and the mouse buttons over, from Dear ImGui's back end too, so that they go through
    /// `takeInput`.
    void listen() const;
    Input takeInput();
    /// Whether input is waiting for later frames.
    bool hasInput() const { return !queue_.isEmpty(); }
    /// May be called from any thread while a window exists.
    static void wake();

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };
    struct Destroy {
        void operator()(GLFWwindow* window) const;
    };

    static NativeWindow& of(GLFWwindow* window);
    void addShortcut(const InputEvent& event);

    Library library_;
    std::unique_ptr<GLFWwindow, Destroy> window_;
    InputQueue queue_;
    Input input_;
    /// The keys that went down since the last `takeInput`, so that a tap between two frames is seen. GLFW's sticky keys
    /// would do that too, but Dear ImGui's back end would then find Shift still down as it is let go.
    std::vector<int> tapped_;
    /// Of the key that types the next character.
    bool lastKeySteers_ = false;
};

} // namespace tilescope
