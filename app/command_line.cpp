#include "app/command_line.hpp"

#include "app/build_info.hpp"
#include "app/commands/commands.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"

#include <CLI/CLI.hpp>

namespace tilescope {
namespace {

constexpr const char* pathHelp = "An export ZIP, a folder, or one file of either format";

/// Declares the commands. The one that is given stores its work in `action`.
class Commands {
public:
    Commands(CLI::App& app, const Console& console) : app_(app), console_(console) {
        app.add_option("PATH", window_.path, "Opens this export in the window");
        app.add_option("--ui-scale", window_.uiScale, "The size of the interface, such as 2; by default the monitor's")
            ->check(CLI::Range(0.5, 4.0))
            ->type_name("S");
        app.require_subcommand(0, 1);
        addInfo();
        addPick();
        addTileId();
        addCheck();
        addRender();
        addDiff();
        addReport();
    }

    Exit run() const {
        if (action_ && window_.path)
            throw Error("\"" + *window_.path + "\" was not expected; see --help");
        return action_ ? action_() : runWindow(window_);
    }

private:
    template <class Options>
    CLI::App& command(const char* name, const char* description, const Options& options,
                      Exit (*work)(const Options&, const Console&)) {
        return *app_.add_subcommand(name, description)->callback([this, &options, work] {
            action_ = [this, &options, work] { return work(options, console_); };
        });
    }

    static void text(CLI::App& app, const char* name, std::optional<std::string>& value, const char* type,
                     const std::string& help) {
        app.add_option_function<std::string>(
               name, [&value](const std::string& given) { value = given; }, help)
            ->type_name(type);
    }

    static void repeated(CLI::App& app, const char* name, std::vector<std::string>& values, const char* type,
                         const std::string& help) {
        app.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
    }

    static void addSceneOptions(CLI::App& app, ViewOptions& view) {
        text(app, "--map", view.map, "NAME", "The map; by default the file given, else the first");
        text(app, "--time", view.time, "MS", "The clock of all animation and particles");
        text(app, "--frame-time", view.frameTime, "MS", "The frame time of Lost's animated tilesets (assumed: 100)");
        repeated(app, "--layer", view.layers, "NAME", "Only these layers, hidden or not");
        text(app, "--camera", view.camera, "X,Y", "The view centre that parallax is measured from");
        text(app, "--as", view.as, "WHO", "A physics layer or character to judge colliders against");
        app.add_flag("--no-y-sort", view.noYSort, "Keep Lost entities of one z index in file order");
    }

    static void addPictureOptions(CLI::App& app, ViewOptions& view) {
        addSceneOptions(app, view);
        text(app, "--region", view.region, "X,Y,W,H", "In map pixels; by default the bounds of what is drawn");
        text(app, "--scale", view.scale, "S", "Output pixels per map pixel");
        text(app, "--background", view.background, "'#rrggbb'", "By default transparent");
        std::vector<std::string> names;
        for (const OverlayInfo& overlay : allOverlays())
            names.emplace_back(overlay.name);
        repeated(app, "--overlay", view.overlays, "NAME", join(names));
        repeated(app, "--hide-colliders", view.hiddenGroups, "WHO", "Leave out the colliders of this physics layer");
        repeated(app, "--burst", view.bursts, "NODE@MS", "Fire an emitter's burst at that time");
        app.add_flag("--no-layers", view.noLayers, "Draw the overlays alone");
    }

    static void addFindingOptions(CLI::App& app, FindingOptions& options) {
        app.add_option("--fail-on", options.failOn, "The least severity that gives exit status 1")
            ->check(CLI::IsMember({"error", "warning", "note"}))
            ->capture_default_str();
        repeated(app, "--ignore", options.ignored, "CODE", "Leave out findings with this code");
        text(app, "--baseline", options.baseline, "FILE", "Leave out what this earlier JSON report has");
    }

    void addInfo() {
        command("info", "Prints what the project holds, as JSON", info_, runInfo)
            .add_option("PATH", info_.path, pathHelp)
            ->required();
    }

    void addPick() {
        CLI::App& app = command("pick", "Prints everything at a point, as JSON", pick_, runPick);
        app.add_option("PATH", pick_.path, pathHelp)->required();
        app.add_option("--at", pick_.at, "The point, in map pixels")->type_name("X,Y")->required();
        addSceneOptions(app, pick_.view);
    }

    void addTileId() {
        command("tile-id", "Decodes a Lost tile id, as JSON", tileId_, runTileId)
            .add_option("ID", tileId_.id, "Decimal, or hexadecimal after 0x")
            ->required();
    }

    void addCheck() {
        CLI::App& app = command("check", "Reports findings", check_, runCheck);
        text(app, "PATH", check_.path, "TEXT", pathHelp);
        app.add_option("--format", check_.format)
            ->check(CLI::IsMember({"text", "json", "sarif"}))
            ->capture_default_str();
        addFindingOptions(app, check_.findings);
        text(app, "--explain", check_.explain, "CODE", "Explain a finding code, or \"all\" as a Markdown table");
    }

    void addRender() {
        CLI::App& app = command("render", "Writes a picture", render_, runRender);
        app.add_option("PATH", render_.path, pathHelp)->required();
        app.add_option("-o,--output", render_.output, "The PNG to write; with --all-maps, a folder")
            ->type_name("OUT")
            ->required();
        addPictureOptions(app, render_.view);
        text(app, "--clip", render_.view.clip, "SHEET/CLIP", "Draw that animation's full frame instead of a map");
        app.add_flag("--strip", render_.view.strip, "With --clip: all frames, labelled");
        app.add_flag("--caption", render_.view.caption, "Add a line with the map, position and time");
        text(app, "--like", render_.view.like, "SHOT.png", "Take the view from a picture that tilescope wrote");
        text(app, "--expect", render_.expect, "GOLDEN.png",
             "Compare with this picture; a mismatch writes OUT.diff.png");
        app.add_option("--tolerance", render_.tolerance, "How far a channel may differ from the expected picture's")
            ->check(CLI::Range(0, 255))
            ->type_name("N")
            ->needs("--expect");
        app.add_flag("--all-maps", render_.allMaps, "Write every map into the folder OUT")
            ->excludes("--map", "--clip", "--expect", "--like");
    }

    void addDiff() {
        CLI::App& app = command("diff", "Reports what changed", diff_, runDiff);
        app.add_option("OLD", diff_.before, pathHelp)->required();
        app.add_option("NEW", diff_.after, "Likewise")->required();
        app.add_option("--format", diff_.format)->check(CLI::IsMember({"text", "json"}))->capture_default_str();
        text(app, "-o,--output", diff_.output, "OUT.png", "Also draw a changed map before and after");
        addPictureOptions(app, diff_.view);
    }

    void addReport() {
        CLI::App& app = command("report", "Writes one self-contained QA page", report_, runReport);
        app.add_option("PATH", report_.path, pathHelp)->required();
        app.add_option("-o,--output", report_.output, "The page to write")->type_name("OUT.html")->required();
        text(app, "--against", report_.against, "OLD", "Also list the changes since this export");
        addFindingOptions(app, report_.findings);
    }

    CLI::App& app_;
    const Console& console_;
    std::function<Exit()> action_;
    WindowOptions window_;
    InfoOptions info_;
    PickOptions pick_;
    TileIdOptions tileId_;
    CheckOptions check_;
    RenderOptions render_;
    DiffOptions diff_;
    ReportOptions report_;
};

Exit parseAndRun(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Inspects 2D level exports from Lost Editor and tilemap-editor. With no command, opens the window.",
                 "tilescope");
    app.set_version_flag("--version", std::string("tilescope ").append(version()));
    app.footer("Exit status: 0 fine; 1 findings, differences or a failed --expect; 2 nothing could be done.");
    Commands commands(app, console);
    try {
        std::ranges::reverse(arguments); // as CLI11 takes them
        app.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion, console.out, console.err);
        return Exit::Fine;
    } catch (const CLI::ParseError& error) {
        throw Error(std::string(error.what()) + "; see --help");
    }
    return commands.run();
}

} // namespace

Exit runCommandLine(std::vector<std::string> arguments, const Console& console) {
    try {
        const Exit status = parseAndRun(std::move(arguments), console);
        if (!console.out.flush())
            throw Error("standard output cannot be written; the disk may be full");
        return status;
    } catch (const std::bad_alloc&) {
        console.err << "tilescope: out of memory\n";
    } catch (const std::exception& error) {
        console.err << "tilescope: " << oneLine(error.what()) << '\n';
    }
    return Exit::Failed;
}

} // namespace tilescope
