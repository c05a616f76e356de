#pragma once

#include "model/geometry/rect.hpp"

#include <deque>
#include <variant>
#include <vector>

namespace tilescope {

// The keyboard's and the mouse buttons' events, with GLFW's numbers.

struct KeyEvent {
    int key = 0, scancode = 0, action = 0, modifiers = 0;
};

struct CharacterEvent {
    unsigned character = 0;
};

struct ButtonEvent {
    int button = 0;
    bool isDown = false;
    /// In window coordinates.
    Vec2 at{0, 0};
};

using InputEvent = std::variant<KeyEvent, CharacterEvent, ButtonEvent>;

/// Hands events out in their order, and no faster than Dear ImGui can take them in. That looks at which keys are down
/// once in a frame, so it would miss a tap within one, and mix up the order of Enter and the letters before it.
class InputQueue {
public:
    void push(const InputEvent& event) { events_.push_back(event); }
    bool isEmpty() const { return events_.empty(); }

    /// Call it once in each frame. It gives either a run of typing, or one click or press of a key that does not type.
    /// After one that may bring up a text field, keys wait for a few frames, until that field has the keyboard.
    std::vector<InputEvent> takeFrame();

private:
    std::deque<InputEvent> events_;
    int framesToHoldKeys_ = 0;
};

} // namespace tilescope
