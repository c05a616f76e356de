#pragma once

#include "panels/state/screenshots.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

/// Chooses what a screenshot shows, and remembers that for the next.
class ScreenshotDialog {
public:
    void open(std::optional<ScreenshotChoices::Area> area);
    void close() { shown_ = false; }
    bool isOpen() const { return shown_; }
    void draw(Workspace& workspace);
    /// With the last choices, and no dialog.
    void saveNow(Workspace& workspace) const;

private:
    void drawPictureChoices(const Workspace& workspace, ui::Fields& fields);

    bool shown_ = false;
    ScreenshotChoices choices_;
};

} // namespace tilescope
