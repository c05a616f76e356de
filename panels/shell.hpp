#pragma once

#include "panels/workspace.hpp"

namespace tilescope {

/// Lays the panels out in the window, and carries out what keys and menus ask for.
class Shell {
public:
    explicit Shell(Workspace& workspace);
    ~Shell();

    /// Call within a Dear ImGui frame. `chords` are the keys pressed since the last.
    void draw(std::span<const std::string> chords);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace tilescope
