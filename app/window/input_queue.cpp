#include "app/window/input_queue.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>

namespace tilescope {

namespace {

/// A dialog opens in one frame and asks for the keyboard in the next, which Dear ImGui grants, and then tells of, in
/// two more.
constexpr int framesToTakeKeyboard = 4;

bool isChord(const KeyEvent& key) {
    return (key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0;
}

bool isModifier(int key) {
    return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
}

bool isPrintable(int key) {
    return key <= GLFW_KEY_WORLD_2 || (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_ADD);
}

bool needsOwnFrame(const InputEvent& event) {
    return match(
        event,
        [](const KeyEvent& key) {
            return key.action == GLFW_PRESS && !isModifier(key.key) && (isChord(key) || !isPrintable(key.key));
        },
        [](const CharacterEvent&) { return false; }, [](const ButtonEvent&) { return true; });
}

/// Of an event that has a frame of its own.
bool mayMoveFocus(const InputEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    return key == nullptr || isChord(*key) ||
           contains(std::array{GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER, GLFW_KEY_TAB, GLFW_KEY_ESCAPE}, key->key);
}

/// Whether it would do something in a text field.
bool isForFocus(const InputEvent& event) {
    return match(
        event, [](const KeyEvent& key) { return key.action == GLFW_PRESS && !isModifier(key.key); },
        [](const CharacterEvent&) { return true; }, [](const ButtonEvent&) { return false; });
}

} // namespace

std::vector<InputEvent> InputQueue::takeFrame() {
    const bool holdsKeys = framesToHoldKeys_ > 0;
    framesToHoldKeys_ -= holdsKeys ? 1 : 0;

    std::vector<InputEvent> taken;
    for (bool isFull = false; !isFull && !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        isFull = needsOwnFrame(event);
        if ((holdsKeys && isForFocus(event)) || (isFull && !taken.empty()))
            break;
        if (isFull && mayMoveFocus(event))
            framesToHoldKeys_ = framesToTakeKeyboard;
        taken.push_back(event);
    }
    return taken;
}

} // namespace tilescope
