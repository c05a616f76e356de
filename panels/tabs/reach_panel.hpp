#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/reach_session.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// Starts a search, and lists what it found.
class ReachPanel {
public:
    ReachPanel(const OpenDocument& document, MapView& view, ReachSession& reach, PlaySession& play, Toolbox& tools)
        : document_(document), view_(view), reach_(reach), play_(play), tools_(tools) {}

    void draw();

private:
    void drawControls();
    void drawGoal();
    void visit(const ReachLine& line);
    void flyTo(std::size_t map, const Rect& area);

    const OpenDocument& document_;
    MapView& view_;
    ReachSession& reach_;
    PlaySession& play_;
    Toolbox& tools_;
    /// For the rules and the map that are shown. Every reload brings new rules.
    Memo<std::pair<std::shared_ptr<const Rules>, std::size_t>, std::vector<ReachSession::Goal>> goals_;
    std::string visited_;
};

} // namespace tilescope
