#pragma once

#include "app/commands/finding_options.hpp"
#include "app/commands/view_options.hpp"
#include "app/console.hpp"

// One function for each command. They throw `Error` where they cannot go on.
namespace tilescope {

struct WindowOptions {
    std::optional<std::string> path;
    /// 0 for the monitor's.
    double uiScale = 0;
};
Exit runWindow(const WindowOptions& options);

struct InfoOptions {
    std::string path;
};
Exit runInfo(const InfoOptions& options, const Console& console);

struct PickOptions {
    std::string path;
    std::string at;
    ViewOptions view;
};
Exit runPick(const PickOptions& options, const Console& console);

struct TileIdOptions {
    std::string id;
};
Exit runTileId(const TileIdOptions& options, const Console& console);

struct CheckOptions {
    std::optional<std::string> path;
    std::string format = "text";
    FindingOptions findings;
    std::optional<std::string> explain;
};
Exit runCheck(const CheckOptions& options, const Console& console);

struct RenderOptions {
    std::string path;
    std::string output;
    ViewOptions view;
    std::optional<std::string> expect;
    int tolerance = 0;
    bool allMaps = false;
};
Exit runRender(const RenderOptions& options, const Console& console);

struct DiffOptions {
    std::string before, after;
    std::string format = "text";
    std::optional<std::string> output;
    ViewOptions view;
};
Exit runDiff(const DiffOptions& options, const Console& console);

struct ReportOptions {
    std::string path;
    std::string output;
    std::optional<std::string> against;
    FindingOptions findings;
};
Exit runReport(const ReportOptions& options, const Console& console);

} // namespace tilescope
