#pragma once

#include "panels/state/actions.hpp"
#include "panels/workspace.hpp"

namespace tilescope {

/// Lays the panels out in the window, and carries out what keys and menus ask for.
class Shell {
public:
    explicit Shell(Workspace& workspace);
    ~Shell();

    /// Call within a Dear ImGui frame. `keys` are those pressed since the last.
    void draw(std::span<const KeyPress> keys);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace tilescope
