#pragma once

#include "model/inspect/frame_facts.hpp"
#include "panels/state/clock.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"
#include "panels/tools/source_view.hpp"
#include "panels/ui/preview.hpp"

namespace tilescope {

/// Plays one clip: its timeline, the current frame with its guides, and the sheet that it is cut from.
class AnimationPanel {
public:
    AnimationPanel(const OpenDocument& document, Navigator& navigator, Clock& clock, Host& host)
        : document_(document), navigator_(navigator), clock_(clock), source_(document, host) {}

    void draw();

private:
    /// The time within the clip, as the thing that it was opened from shows it.
    double shownTime() const;
    void scrubTo(double clipMs);
    void drawControls();
    void paintFrame(const Clip& clip, double timeMs) const;

    const OpenDocument& document_;
    Navigator& navigator_;
    Clock& clock_;
    SourceView source_;
    Memo<std::shared_ptr<const Clip>, std::vector<FrameFacts>> facts_;
    bool onionSkin_ = false;
    bool guides_ = true;
    ui::Preview frame_, sheet_;
};

} // namespace tilescope
