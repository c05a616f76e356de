#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

/// What changed since the last load, or since another export.
class ChangesPanel {
public:
    void draw(Workspace& workspace, const std::function<void()>& chooseExport);

private:
    void go(Workspace& workspace, std::size_t group, std::size_t member);

    struct Cursor {
        std::uint64_t revision = 0;
        std::size_t group = 0, member = 0;
    };
    std::optional<Cursor> cursor_;
};

} // namespace tilescope
