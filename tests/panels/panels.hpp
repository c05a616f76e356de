#pragma once

#include "panels/shell.hpp"
#include "panels/ui/fonts.hpp"
#include "tests/support/child_window.hpp"
#include "tests/support/offscreen.hpp"
#include "tests/support/recording_host.hpp"

namespace tilescope::test {

/// Runs real Dear ImGui frames of all panels in this process, with no display. A test reads what they show, and
/// clicks on it by its text.
class Panels : public Offscreen {
protected:
    Panels();

    void open(const TestProject& project);
    void reload(const TestProject& project);
    /// Draws until the panels have settled and no longer wait for a thread.
    void settle();

    /// All that a child window shows, with a blank between its phrases. By default, the whole window.
    std::string shown(std::string_view child = {});
    /// Of the first phrase that starts with `text`.
    Rect areaOf(std::string_view text, std::string_view child = {});

    void hover(Vec2 inWindow);
    void drag(Vec2 from, Vec2 to, ImGuiMouseButton button = ImGuiMouseButton_Left);
    void click(Vec2 inWindow) { drag(inWindow, inWindow); }
    void click(std::string_view text, std::string_view child = {}) { click(areaOf(text, child).centre()); }
    void press(const KeyPress& key);
    void press(const std::string& chord) { press(KeyPress{chord}); }
    void type(const char* text);

    Vec2 onMap(Vec2 point) const {
        return workspace.view.canvasArea.min + workspace.view.camera().viewport().toTarget(point);
    }
    std::string selectedName() const;

    /// Set it before the first frame to see long pages whole.
    Vec2 display{1280, 720};
    TemporaryFolder folder;
    RecordingHost host;
    Workspace workspace{host, painter, {.screenshotFolder = folder / ""}};

private:
    void frame(std::span<const KeyPress> keys = {});
    void setButton(ImGuiMouseButton button, bool down);

    std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> gui_{ImGui::CreateContext(), ImGui::DestroyContext};
    ui::Fonts fonts_{1};
    Shell shell_{workspace};
};

} // namespace tilescope::test
