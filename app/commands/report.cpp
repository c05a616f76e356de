#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/report/report_page.hpp"
#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/walk/walk_file.hpp"

#include <ostream>

namespace tilescope {

Exit runReport(const ReportOptions& options, const Console& console) {
    const Game loaded = options.findings.appliedTo(load(options.path, options.rules, console));
    const Game game = options.walk ? loaded.playable() : loaded;
    const auto earlier = options.against
                             ? std::optional(loadOrEmpty(*options.against, {RulesChoice::Kind::None}, console))
                             : std::nullopt;
    refuseToOverwrite(options.output, game, options.path, {options.findings.baseline, options.walk});
    const std::optional<Walk> walk =
        options.walk ? std::optional(readWalk(*options.walk, game.rules->player)) : std::nullopt;
    if (earlier)
        refuseToOverwrite(options.output, *earlier, *options.against);
    const std::vector<Finding> findings =
        withProgress(console, "Checking", [&](Progress&) { return options.findings.findingsOf(game); });

    OutputFile file(options.output);
    const auto context = makePictureContext();
    withProgress(console, "Writing the report", [&](Progress& progress) {
        writeReport(
            {displayName(options.path), game, findings, earlier ? earlier->project : nullptr, walk},
            [&](std::string_view bytes) { file.write(bytes); }, progress);
    });
    file.commit();
    console.out << Tally::of(findings).summary() << '\n';
    return options.findings.statusFor(game, findings);
}

} // namespace tilescope
