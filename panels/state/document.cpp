#include "panels/state/document.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/checks/check.hpp"
#include "model/collision/physics.hpp"
#include "model/diff/collision_changes.hpp"

namespace tilescope {

std::vector<Finding> findingsOnlyIn(std::vector<Finding> findings, const std::vector<Finding>& others) {
    std::erase_if(findings, [&](const Finding& finding) {
        const auto twin = indexOf(others, &Finding::fingerprint, finding.fingerprint);
        return twin && others[*twin].count >= finding.count;
    });
    return findings;
}

Document Document::of(const std::shared_ptr<const Project>& project, std::filesystem::path path,
                      const SideFileChoices& sideFiles) {
    Document document{.path = std::move(path),
                      .sideFiles = sideFiles,
                      .search = std::make_shared<const SearchIndex>(*project),
                      .colliderCounts = tilescope::colliderCounts(*project)};
    try {
        document.game = Game::around(project, document.path, sideFiles).playable();
    } catch (const Error& error) {
        document.rulesProblem = error.what();
        document.game = Game::around(project, document.path, {{FileChoice::Kind::None}, sideFiles.notes});
    }

    const auto placeOf = [&](const std::optional<SideFile>& found, std::string_view name) {
        return found.value_or(SideFile{placesForSideFile(*project, document.path, name).front()});
    };
    document.rulesPlace =
        placeOf(findSideFile(*project, document.path, rulesFileName, sideFiles.rules), rulesFileName).path;
    document.baselinePlace = placeOf(document.game.baselineFile, acceptedFileName);
    document.notesPlace = placeOf(document.game.notesFile, notesFileName);

    document.allFindings = std::make_shared<const std::vector<Finding>>(document.game.allFindings());
    std::optional<Baseline> baseline;
    try {
        baseline = document.game.baseline();
    } catch (const Error& error) {
        document.baselineProblem = error.what();
    }
    document.applyBaseline(baseline);
    return document;
}

void Document::applyBaseline(const std::optional<Baseline>& baseline) {
    findings = std::make_shared<const std::vector<Finding>>(game.findingsAmong(*allFindings, baseline));
    accepted = std::make_shared<const std::vector<Accepted>>(
        baseline ? acceptedAmong(*baseline, *game.project, *allFindings) : std::vector<Accepted>());
}

Comparison Comparison::of(const std::shared_ptr<const Project>& before, const std::shared_ptr<const Project>& after,
                          std::string title, Since since) {
    Comparison comparison{before, after, std::move(title), since, diffProjects(*before, *after)};
    comparison.groups = summarize(comparison.changes);
    comparison.marks =
        std::make_shared<const Marks>(Marks::ofChanges(comparison.changes, areasWithNewShapes(*before, *after)));
    const std::vector<Finding> old = checkProject(*before);
    const std::vector<Finding> now = checkProject(*after);
    comparison.mended = findingsOnlyIn(old, now);
    comparison.introduced = findingsOnlyIn(now, old);
    return comparison;
}

} // namespace tilescope
