#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/report/report_page.hpp"
#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/movement/walk_file.hpp"

#include <ostream>

namespace tilescope {

Exit runReport(const ReportOptions& options, const Console& console) {
    const auto project = load(options.path, console);
    const auto earlier = options.against ? loadOrEmpty(*options.against, console) : nullptr;
    refuseToOverwrite(options.output, *project, options.path, {options.findings.baseline, options.walk});
    const std::optional<Walk> walk = options.walk ? std::optional(readWalk(*options.walk)) : std::nullopt;
    if (earlier)
        refuseToOverwrite(options.output, *earlier, *options.against);
    const std::vector<Finding> findings =
        withProgress(console, "Checking", [&](Progress&) { return options.findings.findingsOf(*project); });

    OutputFile file(options.output);
    const auto context = makePictureContext();
    withProgress(console, "Writing the report", [&](Progress& progress) {
        writeReport(
            {displayName(options.path), project, findings, earlier, walk},
            [&](std::string_view bytes) { file.write(bytes); }, progress);
    });
    file.commit();
    console.out << Tally::of(findings).summary() << '\n';
    return options.findings.statusFor(findings);
}

} // namespace tilescope
