#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/report/report_page.hpp"
#include "model/base/text.hpp"
#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/walk/walk_file.hpp"

#include <ostream>

namespace tilescope {

namespace {

std::optional<ReportContent::Earlier> earlierOf(const ReportOptions& options, const Game& game,
                                                const Console& console) {
    if (options.since) {
        const ProjectAtCommit earlier = loadAtCommit(game, options.path, *options.since, console);
        return {{earlier.project, "commit " + earlier.commit.title()}};
    }
    if (!options.against)
        return std::nullopt;
    const Game earlier = loadOrEmpty(*options.against, {.rules = {FileChoice::Kind::None}}, console);
    refuseToOverwrite(options.output, earlier, *options.against);
    return {{earlier.project, "the earlier export " + inQuotes(displayName(*options.against))}};
}

} // namespace

Exit runReport(const ReportOptions& options, const Console& console) {
    const Game loaded = options.findings.appliedTo(load(options.path, options.sideFiles, console));
    const Game game = options.walk ? loaded.playable() : loaded;
    refuseToOverwrite(options.output, game, options.path, {options.findings.baseline, options.walk});
    ReportContent content{
        .opened = options.path, .game = game, .notes = game.notes(), .earlier = earlierOf(options, game, console)};
    if (options.walk)
        content.walk = readWalk(*options.walk, game.rules->player);
    const auto findings = std::make_shared<const std::vector<Finding>>(
        withProgress(console, "Checking", [&](Progress&) { return options.findings.findingsOf(game); }));
    content.findings = findings;
    if (options.findings.baseline || game.baselineFile)
        content.baseline = options.findings.baseline ? *options.findings.baseline : game.baselineFile->path;

    OutputFile file(options.output);
    const auto context = makePictureContext();
    Painter painter;
    withProgress(console, "Writing the report", [&](Progress& progress) {
        ReportWriter writer(painter, std::move(content), [&](std::string_view bytes) { file.write(bytes); });
        progress.expect(writer.stepCount());
        for (std::size_t taken = 0; writer.advance(); taken = writer.stepsTaken())
            progress.advance(writer.stepsTaken() - taken);
    });
    file.commit();
    console.out << Tally::of(*findings).summary() << '\n';
    return options.findings.statusFor(game, *findings);
}

} // namespace tilescope
