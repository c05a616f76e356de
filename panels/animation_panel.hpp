#pragma once

#include "panels/state/workspace.hpp"
#include "panels/ui/preview.hpp"

namespace tilescope {

/// Plays one clip: its timeline, the current frame with its guides, and the sheet that it is cut from.
class AnimationPanel {
public:
    void draw(Workspace& workspace);

private:
    void drawControls(Workspace& workspace);
    void paintFrame(Workspace& workspace, const Clip& clip, double timeMs) const;

    bool onionSkin_ = false;
    bool guides_ = true;
    ui::Preview frame_, sheet_;
};

} // namespace tilescope
