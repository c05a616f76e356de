#pragma once

#include "panels/state/map_view.hpp"
#include "panels/state/notices.hpp"

namespace tilescope {

/// What is marked on the map: the uses of a tile, or what changed.
class Highlights {
public:
    Highlights(const OpenDocument& document, MapView& view, Notices& notices)
        : document_(document), view_(view), notices_(notices) {}

    /// Also flies to them.
    void showUses(const SheetTileRef& tile);
    /// Marks these instead of whatever was.
    void light(std::span<const Item> items);
    /// Null if there are none.
    std::shared_ptr<const Marks> marks() const;

    /// Null unless they are being shown.
    std::shared_ptr<const Marks> uses;
    bool marksChanges = true;
    /// Where the before and after swipe divides the map, from 0 to 1.
    std::optional<double> swipe;

private:
    const OpenDocument& document_;
    MapView& view_;
    Notices& notices_;
};

} // namespace tilescope
