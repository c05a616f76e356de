#pragma once

#include "app/window/native_window.hpp"
#include "model/project/image.hpp"
#include "panels/ui/fonts.hpp"

namespace tilescope {

/// Dear ImGui with its back ends, fonts and theme, on one window.
class Gui {
public:
    Gui(NativeWindow& window, double uiScale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Call between frames.
    void setScale(double uiScale);
    void beginFrame(std::span<const InputEvent> events);
    /// Draws the frame into the back buffer.
    void endFrame();
    /// Whether the mouse or the keyboard was in use during the last frame.
    bool hadInput() const { return hadInput_; }
    /// The back buffer, opaque.
    Image capture() const;

private:
    void passOn(const InputEvent& event) const;

    NativeWindow& window_;
    std::optional<ui::Fonts> fonts_;
    bool hadInput_ = false;
};

} // namespace tilescope
