#pragma once

#include "app/window/application.hpp"
#include "tests/support/child_window.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {

/// Runs the real window, sends it real input through xdotool, and lets a test look at the state behind it.
class Window : public testing::Test {
protected:
    void SetUp() override;
    /// Saves the settings, and starts again with a new window.
    void restart();

    Workspace& workspace() { return application_->workspace(); }
    Application& application() { return *application_; }
    void open(const std::filesystem::path& path);
    /// Draws frames until `done`. The limit only ends a test that would otherwise hang.
    testing::AssertionResult until(const std::function<bool()>& done);
    void frames(int count);

    void press(const std::string& keys);
    void type(const std::string& text);
    void click(Vec2 inWindow);
    void drag(Vec2 from, Vec2 to);
    void xdotool(const std::string& arguments);

    Vec2 onMap(Vec2 point);
    std::string selectedName();

    TemporaryFolder folder;

private:
    void moveTo(Vec2 inWindow);

    std::optional<Application> application_;
};

} // namespace tilescope::test
