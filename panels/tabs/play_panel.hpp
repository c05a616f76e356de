#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/notices.hpp"
#include "panels/state/play_session.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// The run's timeline and events, and its files.
class PlayPanel {
public:
    PlayPanel(const OpenDocument& document, PlaySession& play, Toolbox& tools, Notices& notices, Actions& actions)
        : document_(document), play_(play), tools_(tools), notices_(notices), actions_(actions) {}

    void draw();

private:
    void drawTransport();
    void drawRunButtons();
    void drawTimeline(const Run& run);
    void drawEvents(const Run& run);
    void drawWalkFiles();

    const OpenDocument& document_;
    PlaySession& play_;
    Toolbox& tools_;
    Notices& notices_;
    Actions& actions_;
};

} // namespace tilescope
