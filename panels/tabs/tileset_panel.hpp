#pragma once

#include "panels/state/highlights.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"
#include "panels/ui/preview.hpp"

#include <tuple>

namespace tilescope {

/// A tileset's sheet, with what is known of each tile, and a box that decodes tile ids.
class TilesetPanel {
public:
    TilesetPanel(const OpenDocument& document, MapView& view, Navigator& navigator, Highlights& highlights)
        : document_(document), view_(view), navigator_(navigator), highlights_(highlights) {}

    void draw();

private:
    using Counts = std::map<PixelRect, std::size_t>;

    void drawControls();
    void drawDecoder();
    void drawSheet();
    void paintSheet(const Counts& counts) const;

    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    Highlights& highlights_;
    bool grid_ = true, colliders_ = true, terrain_ = false, counts_ = false, dimUnused_ = true;
    std::string pastedId_;
    Memo<std::pair<std::uint64_t, std::size_t>, Counts> uses_;
    /// Fitted anew for each image and each size of the panel.
    Memo<std::tuple<std::string, int, int>, Camera> camera_;
    ui::Preview preview_;
};

} // namespace tilescope
