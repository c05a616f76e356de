#pragma once

#include "panels/inspector/details.hpp"
#include "panels/inspector/overview.hpp"
#include "panels/state/actions.hpp"
#include "panels/tools/source_view.hpp"

namespace tilescope {

/// What is selected, decoded, with its links and its raw JSON; or, with a tool that has details, those.
class InspectorPanel {
public:
    InspectorPanel(Details details, Host& host, Actions& actions)
        : details_(std::move(details)), source_(details_.document, host), actions_(actions) {}

    void draw();

private:
    /// What the game's rules make of it, and which of them says so.
    void drawRoles(const Item& item);
    void drawSelection(const Selection::Entry& entry);

    Details details_;
    SourceView source_;
    Actions& actions_;
    Overview overview_;
    std::optional<Selection::Entry> shown_;
};

} // namespace tilescope
