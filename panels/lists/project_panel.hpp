#pragma once

#include "model/inspect/description.hpp"
#include "panels/state/map_view.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// Lists the project's maps, tilesets, entities, clips and the rest.
class ProjectPanel {
public:
    ProjectPanel(const OpenDocument& document, MapView& view, Navigator& navigator)
        : document_(document), view_(view), navigator_(navigator) {}

    void draw();

private:
    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    Memo<std::pair<std::uint64_t, std::size_t>, std::vector<Listing>> groups_;
};

} // namespace tilescope
