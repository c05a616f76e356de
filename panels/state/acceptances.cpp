#include "panels/state/acceptances.hpp"

#include "model/base/error.hpp"
#include "model/files/output_file.hpp"

#include <fmt/core.h>

namespace tilescope {

std::string Acceptances::obstacle() const {
    const Document& loaded = document_.loaded();
    if (!loaded.rulesProblem.empty())
        return "The rules, which may name the baseline, have a mistake.";
    if (loaded.baselinePlace.inArchive)
        return "The baseline is inside the archive, which is never written to. Unpack it, and open the folder.";
    return loaded.baselineProblem;
}

void Acceptances::accept(const Finding& finding, std::string_view reason) {
    rewrite([&](std::string text) { return withAccepted(std::move(text), finding, reason); });
}

void Acceptances::takeOut(const Baseline::Entry& entry) {
    rewrite([&](std::string text) { return withoutAccepted(std::move(text), entry); });
}

void Acceptances::rewrite(const std::function<std::string(std::string)>& change) {
    try {
        if (const std::string cause = obstacle(); !cause.empty())
            throw Error(cause);
        const std::string text = change(disk::exists(file()) ? readFile(file()) : emptyBaselineText());
        const Baseline baseline = Baseline::parse(text);
        writeFile(file(), text);
        document_.setBaseline(baseline);
        notices_.show(Notice::saved(file()));
    } catch (const Error& error) {
        notices_.show({Severity::Error, fmt::format("{} was left as it is: {}", toText(file()), error.what())});
    }
}

} // namespace tilescope
