#include "app/commands/finding_options.hpp"

#include "model/base/text.hpp"
#include "model/scene/naming.hpp"

namespace tilescope {

Code codeNamed(std::string_view option, std::string_view name) {
    return allCodes()[Naming(allCodes(), &CodeInfo::name).require(option, name).front()].code;
}

Game FindingOptions::appliedTo(Game game) const {
    if (withoutBaseline)
        game.baselineFile.reset();
    return game;
}

std::vector<Finding> FindingOptions::findingsOf(const Game& game) const {
    std::vector<Finding> findings = game.findings(baseline ? Baseline::read(*baseline) : game.baseline());
    for (const std::string& list : ignored)
        for (const std::string_view name : split(list, ','))
            std::erase_if(findings, [code = codeNamed("--ignore", name)](const Finding& finding) {
                return finding.code == code;
            });
    return findings;
}

Exit FindingOptions::statusFor(const Game& game, const std::vector<Finding>& findings) const {
    Severity least = game.rules->check.failOn.value_or(Severity::Error);
    for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error})
        least = failOn == nameOf(severity) ? severity : least;
    return std::ranges::any_of(findings, [&](const Finding& finding) { return finding.severity >= least; })
               ? Exit::Found
               : Exit::Fine;
}

} // namespace tilescope
