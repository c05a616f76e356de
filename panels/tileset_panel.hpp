#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/workspace.hpp"
#include "panels/ui/preview.hpp"

namespace tilescope {

/// A tileset's sheet, with what is known of each tile, and a box that decodes tile ids.
class TilesetPanel {
public:
    void draw(Workspace& workspace);

private:
    using Counts = std::map<PixelRect, std::size_t>;

    void drawControls(Workspace& workspace);
    void drawDecoder(Workspace& workspace);
    void drawSheet(Workspace& workspace);
    void paintSheet(Workspace& workspace, const Counts& counts) const;

    bool grid_ = true, colliders_ = true, terrain_ = false, counts_ = false, dimUnused_ = true;
    std::string pastedId_;
    Memo<std::pair<std::uint64_t, std::size_t>, Counts> uses_;
    /// Fitted anew for each image and each size of the panel.
    Memo<std::tuple<std::string, int, int>, Camera> camera_;
    ui::Preview preview_;
};

} // namespace tilescope
