#pragma once

#include "app/commands/finding_options.hpp"
#include "app/commands/view_options.hpp"
#include "app/system/console.hpp"
#include "model/inspect/table.hpp"
#include "model/reach/reach.hpp"
#include "viewer/output/film.hpp"

// One function for each command. They throw `Error` where they cannot go on.
namespace tilescope {

struct WindowOptions {
    std::optional<std::filesystem::path> path;
    SideFileChoices sideFiles;
    /// 0 for the monitor's.
    double uiScale = 0;
    /// Only `like` and the map.
    ViewOptions view;
    std::optional<std::string> at;
    /// A revision to compare it with.
    std::optional<std::string> since;
    /// To show at its end.
    std::optional<std::filesystem::path> walk;
};
Exit runWindow(const WindowOptions& options);

struct InfoOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::optional<std::filesystem::path> output;
};
Exit runInfo(const InfoOptions& options, const Console& console);

struct PickOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::optional<std::filesystem::path> output;
    std::string at;
    ViewOptions view;
};
Exit runPick(const PickOptions& options, const Console& console);

struct TileIdOptions {
    std::string id;
    std::string format = "lost";
};
Exit runTileId(const TileIdOptions& options, const Console& console);

struct CheckOptions {
    std::optional<std::filesystem::path> path, output;
    SideFileChoices sideFiles;
    std::string format = "text";
    FindingOptions findings;
    std::optional<std::string> explain, map;
};
Exit runCheck(const CheckOptions& options, const Console& console);

struct RenderOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::filesystem::path output;
    ViewOptions view;
    std::optional<std::filesystem::path> expect;
    int tolerance = 0;
    bool allMaps = false;
    Pacing pacing;
};
Exit runRender(const RenderOptions& options, const Console& console);

struct DiffOptions {
    /// With `since`, only the first is given, and it is the new one.
    std::filesystem::path first;
    std::optional<std::filesystem::path> second;
    std::optional<std::string> since;
    SideFileChoices sideFiles;
    std::string format = "text";
    std::optional<std::filesystem::path> output;
    ViewOptions view;
};
Exit runDiff(const DiffOptions& options, const Console& console);

struct WalkOptions {
    std::filesystem::path path, walk;
    SideFileChoices sideFiles;
    std::optional<std::filesystem::path> output;
    ViewOptions view;
    Pacing pacing;
    /// Whether to write where it ends into the walk file.
    bool update = false;
};
Exit runWalk(const WalkOptions& options, const Console& console);

struct ReachOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::optional<std::filesystem::path> walk, output;
    std::optional<std::string> mode;
    std::vector<std::string> settings, with, without;
    ReachRequest request;
    double within = 0;
    /// Whether to search even if saved walks reach all that was asked for.
    bool search = false;
    std::optional<std::uint64_t> budget;
    std::string format = "text";
    /// Its `as` names the character.
    ViewOptions view;
};
Exit runReach(const ReachOptions& options, const Console& console);

struct InitOptions {
    std::filesystem::path path;
    /// "-" prints it.
    std::optional<std::filesystem::path> output;
};
Exit runInit(const InitOptions& options, const Console& console);

struct TestOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::string format = "text";
    std::optional<std::filesystem::path> output, evidence;
};
Exit runTest(const TestOptions& options, const Console& console);

struct ListOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::optional<std::filesystem::path> output;
    std::string kind;
    std::vector<std::string> conditions;
    std::optional<std::string> map;
    std::string format = "text";
};
Exit runList(const ListOptions& options, const Console& console);

struct ReportOptions {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    std::filesystem::path output;
    std::optional<std::filesystem::path> against, walk;
    std::optional<std::string> since;
    FindingOptions findings;
};
Exit runReport(const ReportOptions& options, const Console& console);

} // namespace tilescope
