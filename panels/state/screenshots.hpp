#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

struct ScreenshotChoices {
    enum class Area { CurrentView, Region, WholeMap, Window };
    enum class Ground { AsShown, Transparent, Chosen };

    Area area = Area::CurrentView;
    /// Nothing for as the window shows it; for the whole map, that is 1.
    std::optional<double> scale;
    std::optional<OverlaySet> overlays;
    Ground ground = Ground::AsShown;
    Color color{0, 0, 0, 1};
    bool caption = false;
};

/// The workspace must have a map.
View screenshotView(const Workspace& workspace, const ScreenshotChoices& choices);
/// A name in the screenshot folder that no file has yet.
std::filesystem::path nextScreenshotFile(const Workspace& workspace);
/// Tells of success or failure in the workspace's notice.
void saveScreenshot(Workspace& workspace, const ScreenshotChoices& choices);

} // namespace tilescope
