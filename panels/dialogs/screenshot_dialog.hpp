#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/screenshots.hpp"
#include "panels/tools/toolbox.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

/// Chooses what a screenshot shows.
class ScreenshotDialog {
public:
    ScreenshotDialog(const OpenDocument& document, MapView& view, Toolbox& tools, Screenshots& screenshots,
                     Preferences& preferences, Actions& actions)
        : document_(document), view_(view), tools_(tools), screenshots_(screenshots), preferences_(preferences),
          actions_(actions) {}

    void draw();

private:
    void drawPictureChoices(ui::Fields& fields);

    const OpenDocument& document_;
    MapView& view_;
    Toolbox& tools_;
    Screenshots& screenshots_;
    Preferences& preferences_;
    Actions& actions_;
};

} // namespace tilescope
