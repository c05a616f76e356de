#pragma once

#include "panels/state/host.hpp"
#include "panels/state/map_view.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/rules_session.hpp"

namespace tilescope {

/// Lists the game's rules with what each picks, and saves them.
class RulesPanel {
public:
    RulesPanel(const OpenDocument& document, MapView& view, RulesSession& rules, Host& host)
        : document_(document), view_(view), rules_(rules), host_(host) {}

    void draw();

private:
    void drawFile();
    void drawWalls();
    void drawList();

    const OpenDocument& document_;
    MapView& view_;
    RulesSession& rules_;
    Host& host_;
    /// For the rules and the map that are shown.
    Memo<std::pair<std::shared_ptr<const Rules>, std::size_t>, std::vector<std::size_t>> counts_;
    std::size_t listed_ = 0;
};

} // namespace tilescope
