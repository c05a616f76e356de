#include "app/window/input_queue.hpp"
#include "model/base/overloaded.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {

namespace {

// GLFW's numbers.
constexpr int released = 0, pressed = 1, withControl = 2;
constexpr int enterKey = 257, backspaceKey = 259, controlKey = 341;

class QuickInput : public testing::Test {
protected:
    void tap(int key, int modifiers = 0) {
        queue.push(KeyEvent{key, 0, pressed, modifiers});
        if (key < enterKey && modifiers == 0)
            queue.push(CharacterEvent{static_cast<unsigned>(key)});
        queue.push(KeyEvent{key, 0, released, modifiers});
    }

    /// For each frame: its letters, ! for any other press, and [ and ] for the mouse button.
    std::vector<std::string> frames() {
        std::vector<std::string> all;
        while (!queue.isEmpty()) {
            std::string& frame = all.emplace_back();
            for (const InputEvent& event : queue.takeFrame())
                frame += match(
                    event,
                    [](const CharacterEvent& typed) { return std::string(1, static_cast<char>(typed.character)); },
                    [](const ButtonEvent& button) { return std::string(button.isDown ? "[" : "]"); },
                    [](const KeyEvent& key) {
                        return std::string(key.action == pressed && key.key != controlKey &&
                                                   (key.key >= enterKey || key.modifiers != 0)
                                               ? "!"
                                               : "");
                    });
        }
        return all;
    }

    InputQueue queue;
};

TEST_F(QuickInput, LettersWaitForTheDialogAndEnterForTheLetters) {
    queue.push(KeyEvent{controlKey, 0, pressed});
    tap('O', withControl);
    queue.push(KeyEvent{controlKey, 0, released});
    for (const int key : {int{'A'}, int{'B'}, enterKey})
        tap(key);
    EXPECT_THAT(frames(), ElementsAre("", "!", "", "", "", "", "AB", "!", ""));
}

TEST_F(QuickInput, EachTapIsDownForOneFrameAndUpForTheNext) {
    for (const int key : {backspaceKey, backspaceKey, int{'A'}})
        tap(key);
    for (const bool isDown : {true, false})
        queue.push(ButtonEvent{0, isDown});
    EXPECT_THAT(frames(), ElementsAre("!", "", "!", "A", "[", "]"));
}

} // namespace

} // namespace tilescope::test
