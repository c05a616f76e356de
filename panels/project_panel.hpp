#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/workspace.hpp"

namespace tilescope {

/// Lists the project's maps, tilesets, entities, clips and the rest.
class ProjectPanel {
public:
    void draw(Workspace& workspace);

private:
    struct Group {
        const char* title;
        std::vector<Item> items;
        bool openAtFirst = true;
    };
    static std::vector<Group> groupsOf(const Workspace& workspace);

    Memo<std::pair<std::uint64_t, std::size_t>, std::vector<Group>> groups_;
};

} // namespace tilescope
