#include "app/commands/finding_options.hpp"

#include "model/base/text.hpp"
#include "model/checks/baseline.hpp"
#include "model/checks/check.hpp"
#include "model/scene/naming.hpp"

namespace tilescope {

Code codeNamed(std::string_view option, std::string_view name) {
    return allCodes()[Naming(allCodes(), &CodeInfo::name).require(option, name).front()].code;
}

std::vector<Finding> FindingOptions::findingsOf(const Project& project) const {
    std::vector<Finding> findings = checkProject(project);
    for (const std::string& list : ignored)
        for (const std::string_view name : split(list, ','))
            std::erase_if(findings, [code = codeNamed("--ignore", name)](const Finding& finding) {
                return finding.code == code;
            });
    if (baseline)
        Baseline::read(*baseline).subtractFrom(findings);
    return findings;
}

Exit FindingOptions::statusFor(const std::vector<Finding>& findings) const {
    const Tally tally = Tally::of(findings);
    return tally.errors + (failOn != "error" ? tally.warnings : 0) + (failOn == "note" ? tally.notes : 0) > 0
               ? Exit::Found
               : Exit::Fine;
}

} // namespace tilescope
