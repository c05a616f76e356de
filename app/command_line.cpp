#include "app/command_line.hpp"

#include "app/commands/commands.hpp"
#include "app/system/build_info.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/load/readers.hpp"
#include "model/system/native_path.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <functional>

namespace tilescope {
namespace {

constexpr const char* pathHelp = "A ZIP, a folder, or one file of a project";

/// Commas may group the digits in threes, as the manual does.
std::uint64_t parseBudget(const std::string& text) {
    const std::vector<std::string_view> groups = split(trimmed(text), ',');
    std::string digits = text;
    if (std::ranges::all_of(std::span(groups).subspan(1), [](std::string_view group) { return group.size() == 3; }))
        std::erase(digits, ',');
    const auto steps = parseNumber(digits);
    if (!steps || *steps < 1 || *steps != std::trunc(*steps))
        throw Error(fmt::format("--budget: {} is not a whole number of steps, of 1 or more", inQuotes(text)));
    return static_cast<std::uint64_t>(std::min(*steps, 1e19));
}

/// Declares the commands. The one that is given stores its work in `action`.
class Commands {
public:
    Commands(CLI::App& app, const Console& console) : app_(app), console_(console) {
        path(app, "PATH", window_.path, "TEXT", "Opens this export in the window");
        number(app, "--ui-scale", window_.uiScale, {0.5, 4}, "S",
               "The size of the interface, such as 2; by default the monitor's");
        path(app, "--like", window_.view.like, "SHOT.png", "Open the window at the view that a picture stores")
            ->needs("PATH");
        app.add_option_function<std::string>(
               "--map", [this](const std::string& name) { window_.view.typed["--map"] = {name}; },
               "Open the window at this map")
            ->type_name("NAME")
            ->needs("PATH");
        text(app, "--at", window_.at, "X,Y", "Open the window at this point");
        path(app, "--walk", window_.walk, "WALK.json", "Open the window at the end of this walk")->needs("PATH");
        text(app, "--since", window_.since, "REV", "Open the window with the changes since this git revision")
            ->needs("PATH");
        addSideFiles(app, window_.sideFiles);
        app.require_subcommand(0, 1);
        addInfo();
        addPick();
        addTileId();
        addCheck();
        addRender();
        addDiff();
        addReport();
        addWalk();
        addReach();
        addInit();
        addTest();
        addList();
    }

    Exit run() const {
        if (action_ && window_.path)
            throw Error("\"" + toText(*window_.path) + "\" was not expected; see --help");
        return action_ ? action_() : runWindow(window_);
    }

private:
    template <class Options>
    CLI::App& command(const char* name, const char* description, Options& options,
                      Exit (*work)(const Options&, const Console&)) {
        CLI::App& app = *app_.add_subcommand(name, description)->callback([this, &options, work] {
            action_ = [this, &options, work] { return work(options, console_); };
        });
        if constexpr (requires { options.sideFiles; })
            addSideFiles(app, options.sideFiles);
        return app;
    }

    static void addSideFiles(CLI::App& app, SideFileChoices& choices) {
        const auto add = [&](const char* name, FileChoice& choice, const char* help) {
            app.add_option_function<std::string>(
                   name, [&choice](const std::string& given) { choice = FileChoice::parse(given); }, help)
                ->type_name("FILE");
        };
        add("--rules", choices.rules, "The game's rules, or none; by default the nearest tilescope.json");
        add("--notes", choices.notes, "The testers' notes, or none; by default the nearest tilescope.notes.json");
    }

    static CLI::Option* text(CLI::App& app, const char* name, std::optional<std::string>& value, const char* type,
                             const std::string& help) {
        return app.add_option_function<std::string>(
                      name, [&value](const std::string& given) { value = given; }, help)
            ->type_name(type);
    }

    static void repeated(CLI::App& app, const char* name, std::vector<std::string>& values, const char* type,
                         const std::string& help) {
        app.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
    }

    /// `value` is a path, or an optional one.
    template <class Path>
    static CLI::Option* path(CLI::App& app, const char* name, Path& value, const char* type, const std::string& help) {
        return app
            .add_option_function<std::string>(
                name, [&value](const std::string& given) { value = toPath(given); }, help)
            ->type_name(type);
    }

    struct Bounds {
        double least, most;
    };

    /// `value` is a double, or an optional one. CLI11's own check of a range lets NaN through.
    template <class Number>
    static CLI::Option* number(CLI::App& app, const char* name, Number& value, Bounds bounds, const char* type,
                               const std::string& help) {
        const auto take = [name, &value, bounds](const std::string& given) {
            const double parsed = parseNumber(given).value_or(bounds.least - 1);
            if (parsed < bounds.least || parsed > bounds.most)
                throw Error(fmt::format("{}: {} is not a number from {} to {}", name, inQuotes(given),
                                        brief(bounds.least), brief(bounds.most)));
            value = parsed;
        };
        return app.add_option_function<std::string>(name, take, help)->type_name(type);
    }

    static void addPrintedOutput(CLI::App& app, std::optional<std::filesystem::path>& output) {
        path(app, "-o,--output", output, "FILE", "Write to this file, as UTF-8, rather than print");
    }

    static void addViewOptions(CLI::App& app, ViewOptions& view, OptionScope scope) {
        for (const ViewOption& option : allViewOptions()) {
            if (option.scope > scope)
                continue;
            const std::string name(option.name);
            const auto keep = [&view, key = option.name](const std::vector<std::string>& given) {
                view.typed[key] = given;
            };
            if (option.arity == Arity::None)
                app.add_flag_callback(name, [keep] { keep({}); }, option.help);
            else if (option.arity == Arity::One)
                app.add_option_function<std::string>(
                       name, [keep](const std::string& given) { keep({given}); }, option.help)
                    ->type_name(std::string(option.valueName));
            else
                app.add_option_function<std::vector<std::string>>(name, keep, option.help)
                    ->type_name(std::string(option.valueName))
                    ->allow_extra_args(false);
        }
    }

    static void addFindingOptions(CLI::App& app, FindingOptions& options) {
        app.add_option_function<std::string>(
               "--fail-on", [&options](const std::string& given) { options.failOn = given; },
               "The least severity that gives exit status 1; by default that of the rules, else error")
            ->check(CLI::IsMember({"error", "warning", "note"}));
        repeated(app, "--ignore", options.ignored, "CODE", "Leave out findings with this code");
        path(app, "--baseline", options.baseline, "FILE", "Leave out what this earlier JSON report has");
        app.add_flag("--no-baseline", options.withoutBaseline, "Report also what has been accepted")
            ->excludes("--baseline");
    }

    static void addPacing(CLI::App& app, Pacing& pacing) {
        number(app, "--duration", pacing.durationMs, {1, 1e12}, "MS", "Of a recording");
        number(app, "--fps", pacing.framesPerSecond, {0.1, 100}, "N", "Frames a second of a recording")
            ->default_str(brief(pacing.framesPerSecond));
    }

    void addInfo() {
        CLI::App& app = command("info", "Prints what the project holds, as JSON", info_, runInfo);
        path(app, "PATH", info_.path, "TEXT", pathHelp)->required();
        addPrintedOutput(app, info_.output);
    }

    void addPick() {
        CLI::App& app = command("pick", "Prints everything at a point, as JSON", pick_, runPick);
        path(app, "PATH", pick_.path, "TEXT", pathHelp)->required();
        addPrintedOutput(app, pick_.output);
        app.add_option("--at", pick_.at, "The point, in map pixels")->type_name("X,Y")->required();
        addViewOptions(app, pick_.view, OptionScope::Scene);
    }

    void addTileId() {
        auto& tileId = command("tile-id", "Decodes a Lost tile id or a Tiled gid, as JSON", tileId_, runTileId);
        tileId.add_option("ID", tileId_.id, "Decimal, or hexadecimal after 0x")->required();
        tileId.add_option("--format", tileId_.format, "lost, which is the default, or tiled");
    }

    void addCheck() {
        CLI::App& app = command("check", "Reports findings", check_, runCheck);
        path(app, "PATH", check_.path, "TEXT", pathHelp);
        addPrintedOutput(app, check_.output);
        app.add_option("--format", check_.format)
            ->check(CLI::IsMember({"text", "json", "sarif"}))
            ->capture_default_str();
        addFindingOptions(app, check_.findings);
        text(app, "--map", check_.map, "NAME", "Leave out what is about other maps");
        text(app, "--explain", check_.explain, "CODE", "Explain a finding code, or \"all\" as a Markdown table");
    }

    void addRender() {
        CLI::App& app = command("render", "Writes a picture", render_, runRender);
        path(app, "PATH", render_.path, "TEXT", pathHelp)->required();
        path(app, "-o,--output", render_.output, "OUT", "A .png; a .gif or .apng to record; with --all-maps, a folder")
            ->required();
        addPacing(app, render_.pacing);
        addViewOptions(app, render_.view, OptionScope::Render);
        path(app, "--like", render_.view.like, "SHOT.png", "Take the view from a picture that tilescope wrote");
        path(app, "--expect", render_.expect, "GOLDEN.png",
             "Compare with this picture, or with --all-maps this folder; a mismatch writes OUT.diff.png");
        app.add_option("--tolerance", render_.tolerance, "How far a channel may differ from the expected picture's")
            ->check(CLI::Range(0, 255))
            ->type_name("N")
            ->needs("--expect");
        app.add_flag("--all-maps", render_.allMaps, "Write every map into the folder OUT")
            ->excludes("--map", "--clip", "--like");
    }

    void addDiff() {
        CLI::App& app = command("diff", "Reports what changed", diff_, runDiff);
        path(app, "OLD", diff_.first, "TEXT", pathHelp)->required();
        path(app, "NEW", diff_.second, "TEXT", "Likewise; left out with --since");
        text(app, "--since", diff_.since, "REV", "Compare the one path with what it was at this git revision");
        app.add_option("--format", diff_.format)->check(CLI::IsMember({"text", "json"}))->capture_default_str();
        path(app, "-o,--output", diff_.output, "OUT.png", "Also draw a changed map before and after");
        addViewOptions(app, diff_.view, OptionScope::Picture);
    }

    void addReport() {
        CLI::App& app = command("report", "Writes one self-contained QA page", report_, runReport);
        path(app, "PATH", report_.path, "TEXT", pathHelp)->required();
        path(app, "-o,--output", report_.output, "OUT.html", "The page to write")->required();
        path(app, "--against", report_.against, "OLD", "Also list the changes since this export");
        text(app, "--since", report_.since, "REV", "Also list the changes since this git revision")
            ->excludes("--against");
        path(app, "--walk", report_.walk, "WALK.json", "Also play this walk, and show what its character can reach");
        addFindingOptions(app, report_.findings);
    }

    void addList() {
        CLI::App& app = command("list", "Prints a table of one kind of thing", list_, runList);
        path(app, "PATH", list_.path, "TEXT", pathHelp)->required();
        addPrintedOutput(app, list_.output);
        app.add_option("KIND", list_.kind)
            ->check(CLI::IsMember(std::vector<std::string>(tableKindNames.begin(), tableKindNames.end())))
            ->required();
        repeated(app, "--where", list_.conditions, "CONDITION", "Such as 'value >= 5', 'name ~ door' or overridden");
        text(app, "--map", list_.map, "NAME", "Only this map");
        app.add_option("--format", list_.format)->check(CLI::IsMember({"text", "json", "csv"}))->capture_default_str();
    }

    void addWalk() {
        CLI::App& app = command("walk", "Moves a character and prints its path, as JSON", walk_, runWalk);
        path(app, "PATH", walk_.path, "TEXT", pathHelp)->required();
        path(app, "WALK", walk_.walk, "WALK.json", "The character, its start and its inputs")->required();
        path(app, "-o,--output", walk_.output, "OUT", "Also draw the path to a .png, or play it in a .gif or .apng");
        app.add_flag("--update", walk_.update, "Write where it ends into the walk file, as what it expects");
        addPacing(app, walk_.pacing);
        addViewOptions(app, walk_.view, OptionScope::Picture);
    }

    void addReach() {
        CLI::App& app = command("reach", "Reports where a character can get to", reach_, runReach);
        path(app, "PATH", reach_.path, "TEXT", pathHelp)->required();
        path(app, "WALK", reach_.walk, "WALK.json",
             "Gives the character, mode, start and settings; options override it");
        text(app, "--mode", reach_.mode, "MODE", "standard, platformer, platformer-slide, slide or rpg");
        repeated(app, "--set", reach_.settings, "NAME=VALUE", "A setting of the movement, such as jumpSpeed=550");
        text(app, "--from", reach_.request.from, "PLACE",
             "X,Y of the feet, a name or an id; by default the rules' start, else the spawn, start, entry or player");
        repeated(app, "--to", reach_.request.targets, "PLACE",
                 "The same, or a definition or type; exit 1 if one is not reached");
        repeated(app, "--goal", reach_.request.goals, "PLACE",
                 "What traps are measured against; by default the rules' goals, else the first --to, else the exit");
        repeated(app, "--avoid", reach_.request.avoided, "PLACE", "Exit 1, with the walk, if it is reached");
        repeated(app, "--with", reach_.with, "NAME", "Start holding this, with the settings that come with it");
        repeated(app, "--without", reach_.without, "NAME", "Leave out the pickups that give this");
        app.add_flag("--world", reach_.request.world,
                     "Follow warps and neighbours into other maps; a place may be MAP:PLACE");
        number(app, "--within", reach_.within, {0, 1e6}, "PX", "How near the character's box must come");
        number(app, "--slack", reach_.request.slackPercent, {0, 99}, "PERCENT",
               "Also search with a player that is this much weaker, and stronger");
        app.add_flag("--search", reach_.search, "Search even if a saved walk reaches every target");
        const auto failOn = [this](const std::vector<std::string>& names) {
            for (const std::string& name : names)
                reach_.request.failOn.push_back(
                    static_cast<Flaw>(std::ranges::find(flawNames, name) - flawNames.begin()));
        };
        app.add_option_function<std::vector<std::string>>("--fail-on", failOn, "Exit 1 for these too")
            ->check(CLI::IsMember(std::vector<std::string>(flawNames.begin(), flawNames.end())))
            ->delimiter(',')
            ->allow_extra_args(false);
        app.add_option_function<std::string>(
               "--budget", [this](const std::string& given) { reach_.budget = parseBudget(given); },
               "The most steps to try before the answer is called partial; by default a world gets more for each map")
            ->type_name("STEPS")
            ->default_str(std::to_string(ReachQuery::usualBudget));
        app.add_option("--format", reach_.format)->check(CLI::IsMember({"text", "json"}))->capture_default_str();
        path(app, "-o,--output", reach_.output, "OUT.png", "Also draw what was reached");
        addViewOptions(app, reach_.view, OptionScope::Picture);
        app.get_option("--as")->description(
            "The character's name or file; by default the only one, or the player or hero");
    }

    void addInit() {
        CLI::App& app = command("init", "Writes a tilescope.json with guessed rules, to be checked", init_, runInit);
        path(app, "PATH", init_.path, "TEXT", pathHelp)->required();
        path(app, "-o,--output", init_.output, "FILE", "Write this file, which must not exist; - prints the rules");
    }

    void addTest() {
        CLI::App& app = command("test", "Runs the checks, and the tests in the game's rules", test_, runTest);
        path(app, "PATH", test_.path, "TEXT", pathHelp)->required();
        addPrintedOutput(app, test_.output);
        app.add_option("--format", test_.format)
            ->check(CLI::IsMember({"text", "json", "junit"}))
            ->capture_default_str();
        path(app, "--evidence", test_.evidence, "FOLDER", "Leave a picture and a walk there for each failure");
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
    WalkOptions walk_;
    ListOptions list_;
    ReachOptions reach_;
    InitOptions init_;
    TestOptions test_;
};

Exit parseAndRun(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Inspects 2D levels from " + editorNames() + ". With no command, opens the window.", "tilescope");
    app.allow_windows_style_options(false); // a path may start with a slash there too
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
