#pragma once

#include "panels/state/play_session.hpp"
#include "panels/state/screenshots.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// The run's timeline and events, and its files.
class PlayPanel {
public:
    PlayPanel(const OpenDocument& document, PlaySession& play, Toolbox& tools, Screenshots& screenshots,
              Notices& notices)
        : document_(document), play_(play), tools_(tools), screenshots_(screenshots), notices_(notices) {}

    void draw();
    /// There must be a run.
    void save();

private:
    void drawTransport(const Run& run);
    void drawTimeline(const Run& run);
    void drawEvents(const Run& run);
    void drawWalkFiles();

    const OpenDocument& document_;
    PlaySession& play_;
    Toolbox& tools_;
    Screenshots& screenshots_;
    Notices& notices_;
};

} // namespace tilescope
