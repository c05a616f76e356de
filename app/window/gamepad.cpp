#include "app/window/gamepad.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace tilescope {

std::optional<Gamepad> Gamepad::read() {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE)
            continue;
        const auto isDown = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
        const auto axis = [&](int less, int more) { return (isDown(more) ? 1 : 0) - (isDown(less) ? 1 : 0); };
        return Gamepad{.stick = {state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                       .pad = {axis(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
                               axis(GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_DPAD_DOWN)},
                       .south = isDown(GLFW_GAMEPAD_BUTTON_A),
                       .west = isDown(GLFW_GAMEPAD_BUTTON_X),
                       .north = isDown(GLFW_GAMEPAD_BUTTON_Y),
                       .shoulder = isDown(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
                       .start = isDown(GLFW_GAMEPAD_BUTTON_START)};
    }
    return std::nullopt;
}

Controls Gamepad::addedTo(Controls keys) const {
    constexpr Vec2 deadZone{0.3, 0.55};
    for (const int axis : {0, 1}) {
        const double pushed = std::abs(stick[axis]) < deadZone[axis] ? 0 : std::round(4 * stick[axis]) / 4;
        if (keys.stick[axis] == 0)
            keys.stick[axis] = pad[axis] != 0 ? pad[axis] : pushed;
    }
    return {keys.stick, keys.jump || south, keys.dash || west || shoulder, keys.use || north};
}

} // namespace tilescope
