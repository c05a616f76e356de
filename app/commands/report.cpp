#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/report/report_page.hpp"
#include "model/files/output_file.hpp"
#include "model/load/load.hpp"
#include "model/movement/walk_file.hpp"

#include <ostream>

namespace tilescope {

Exit runReport(const ReportOptions& options, const Console& console) {
    const auto project = loadProject(options.path);
    const auto earlier = options.against ? loadProjectOrEmpty(*options.against) : nullptr;
    refuseToOverwrite(options.output, *project, options.path, {options.findings.baseline, options.walk});
    const std::optional<Walk> walk = options.walk ? std::optional(readWalk(*options.walk)) : std::nullopt;
    if (earlier)
        refuseToOverwrite(options.output, *earlier, *options.against);
    const std::vector<Finding> findings = options.findings.findingsOf(*project);

    OutputFile file(options.output);
    const auto context = makePictureContext();
    file.write(reportPage({displayName(options.path), project, findings, earlier, walk}));
    file.commit();
    console.out << Tally::of(findings).summary() << '\n';
    return options.findings.statusFor(findings);
}

} // namespace tilescope
