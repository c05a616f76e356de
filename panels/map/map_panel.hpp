#pragma once

#include "panels/map/minimap.hpp"
#include "panels/state/highlights.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/preferences.hpp"
#include "panels/state/rules_session.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// The map, and all that the pointer does on it.
class MapPanel {
public:
    MapPanel(const OpenDocument& document, MapView& view, Navigator& navigator, Highlights& highlights, Toolbox& tools,
             RulesSession& rules, Preferences& preferences)
        : document_(document), view_(view), navigator_(navigator), highlights_(highlights), tools_(tools),
          rules_(rules), preferences_(preferences), minimap_(document, view) {}

    void draw(const Rect& area);

private:
    /// Returns whether the pointer is busy with the line of the swipe.
    bool dragSwipe();
    /// In a world, the tools work on the map that is clicked.
    void enterMapUnderMouse();
    void useTool();
    void askForRole();
    /// The selected node, if it is an emitter on the map that is shown.
    std::optional<std::size_t> selectedEmitter() const;
    /// The legend of the pink crosses.
    void explainPlaceholders();
    double swipeX() const;
    void drawEarlier(const Viewport& viewport, const Annotations& marks);

    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    Highlights& highlights_;
    Toolbox& tools_;
    RulesSession& rules_;
    Preferences& preferences_;
    Canvas canvas_, earlierCanvas_;
    Minimap minimap_;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const Rules> drawnRules_;
    std::shared_ptr<const std::vector<Note>> drawnNotes_;
    Memo<std::tuple<std::uint64_t, std::size_t, bool>, bool> hasPlaceholders_;
    Vec2 dragStart_{0, 0};
    /// Whether the tool has taken this drag, which then does not pan.
    bool isGrabbed_ = false;
    bool draggingSwipe_ = false;
};

} // namespace tilescope
