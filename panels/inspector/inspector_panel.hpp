#pragma once

#include "panels/inspector/details.hpp"
#include "panels/inspector/source_view.hpp"

namespace tilescope {

/// What is selected, decoded, with its links and its raw JSON; or, with the probe tool, what the probe overlaps.
class InspectorPanel {
public:
    void draw(Workspace& workspace);

private:
    void drawSelection(Workspace& workspace, const Selection::Entry& entry);

    DetailState details_;
    SourceView source_;
    std::optional<Selection::Entry> shown_;
};

} // namespace tilescope
