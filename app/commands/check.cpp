#include "model/checks/check.hpp"

#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/json_output.hpp"
#include "app/commands/printing.hpp"
#include "app/commands/sarif.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/checks/baseline.hpp"
#include "model/checks/positions.hpp"
#include "model/json/json_locator.hpp"
#include "model/load/load.hpp"
#include "model/scene/scene.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

using Positions = std::map<Source, TextPosition>;

void printText(const std::vector<Finding>& findings, const Positions& positions, const Console& console) {
    const bool colored = console.outIsTerminal && !platform::forbidsColor();
    const auto styled = [&](std::string_view style, const std::string& text) {
        return colored ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
    };
    constexpr std::array<std::string_view, 3> severityStyles{"1;36", "1;33", "1;31"};
    for (const Finding& finding : findings) {
        const TextPosition at = positions.at(finding.first().source);
        console.out << fmt::format(
            "{} {} {} {}\n",
            styled("1", fmt::format("{}:{}:{}:", oneLine(finding.first().source.file), at.line, at.column)),
            styled(severityStyles[static_cast<std::size_t>(finding.severity)],
                   fmt::format("{}:", nameOf(finding.severity))),
            oneLine(messageOf(finding)), styled("2", fmt::format("[{}]", infoOf(finding.code).name)));
    }
    console.out << Tally::of(findings).summary() << '\n';
}

using Reasons = std::map<std::uint64_t, std::vector<std::string>>;

/// Why findings were accepted, by their fingerprints, if the output is a baseline that is being written anew.
Reasons reasonsIn(const std::optional<std::filesystem::path>& output) try {
    Reasons reasons;
    if (output && disk::infoOf(*output).kind == disk::Kind::File && !disk::openDevice(*output))
        for (const Baseline old = Baseline::read(*output); const Baseline::Entry& entry : old.entries())
            if (!entry.reason.empty())
                reasons[entry.fingerprint].push_back(entry.reason);
    return reasons;
} catch (const Error&) {
    return {}; // it is some other file
}

Json reportJson(const Project& project, const std::vector<Finding>& findings, const Positions& positions,
                const Reasons& reasons) {
    const Tally tally = Tally::of(findings);
    const auto findingJson = [&](const Finding& finding) {
        const Occurrence& first = finding.first();
        Json json{{"code", infoOf(finding.code).name},
                  {"severity", nameOf(finding.severity)},
                  {"message", first.message},
                  {"count", finding.count}};
        addSource(json, first.source);
        json["line"] = positions.at(first.source).line;
        json["column"] = positions.at(first.source).column;
        if (first.place) {
            json["map"] = project.maps[first.place->map].name;
            json["at"] = jsonOf(first.place->at);
        }
        for (const Source& source : first.mendAt) {
            Json& place = json["mendAt"].emplace_back();
            addSource(place, source);
            place["line"] = positions.at(source).line;
        }
        if (const auto kept = reasons.find(finding.fingerprint); kept != reasons.end())
            json["reason"] = join(kept->second, "; ");
        json["fingerprint"] = fmt::format("{:016x}", finding.fingerprint);
        json["identities"] = encodeIdentities(finding);
        return json;
    };
    return {{"version", reportFormatVersion},
            {"summary", {{"errors", tally.errors}, {"warnings", tally.warnings}, {"notes", tally.notes}}},
            {"findings", arrayOf(findings, findingJson)}};
}

void keepOnly(std::size_t map, const Project& project, std::vector<Finding>& findings) {
    for (Finding& finding : findings)
        finding.count -= std::erase_if(finding.occurrences,
                                       [&](const Occurrence& one) { return mapOf(project, one).value_or(map) != map; });
    std::erase_if(findings, [](const Finding& finding) { return finding.occurrences.empty(); });
}

void explain(const std::string& name, std::ostream& out) {
    if (name != "all") {
        const CodeInfo& info = infoOf(codeNamed("--explain", name));
        out << fmt::format("{} ({})\n\n{}\n{}\n", info.name, nameOf(info.severity), info.summary, info.explanation);
        return;
    }
    out << "| Code | Severity | When | Why it matters, and what mends it |\n|---|---|---|---|\n";
    for (const CodeInfo& info : allCodes())
        out << fmt::format("| `{}` | {} | {} | {} |\n", info.name, nameOf(info.severity), info.summary,
                           info.explanation);
}

} // namespace

Exit runCheck(const CheckOptions& options, const Console& console) {
    if (options.explain) {
        printTo(options.output, console, [&](const Console& to) { explain(*options.explain, to.out); });
        return Exit::Fine;
    }
    if (!options.path)
        throw Error("PATH is required; see --help");
    const Game game = options.findings.appliedTo(load(*options.path, options.sideFiles, console));
    const auto& project = game.project;
    if (options.output)
        refuseToOverwrite(*options.output, game, *options.path, {options.findings.baseline});
    std::vector<Finding> findings =
        withProgress(console, "Checking", [&](Progress&) { return options.findings.findingsOf(game); });
    if (options.map)
        keepOnly(resolveView(*project, {.map = options.map}).mapIndex, *project, findings);
    const Positions positions = positionsOf(*project->tree, findings);
    printTo(options.output, console, [&](const Console& to) {
        if (options.format == "text")
            printText(findings, positions, to);
        else
            print(to.out, options.format == "json"
                              ? reportJson(*project, findings, positions, reasonsIn(options.output))
                              : sarifOf(*project, *options.path, findings, positions));
    });
    return options.findings.statusFor(game, findings);
}

} // namespace tilescope
