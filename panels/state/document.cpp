#include "panels/state/document.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/checks/check.hpp"
#include "model/collision/physics.hpp"
#include "model/diff/collision_changes.hpp"

namespace tilescope {

namespace {

std::vector<Finding> findingsOnlyIn(std::vector<Finding> findings, const std::vector<Finding>& others) {
    std::erase_if(findings, [&](const Finding& finding) {
        const auto twin = indexOf(others, &Finding::fingerprint, finding.fingerprint);
        return twin && others[*twin].count >= finding.count;
    });
    return findings;
}

} // namespace

Document Document::of(const std::shared_ptr<const Project>& project, std::filesystem::path path,
                      const RulesChoice& rules) {
    Document document{.path = std::move(path),
                      .game = Game::of(project),
                      .search = std::make_shared<const SearchIndex>(*project),
                      .colliderCounts = tilescope::colliderCounts(*project)};
    document.rulesPlace =
        rules.kind == RulesChoice::Kind::Named ? rules.file : placesForRules(*project, document.path).front();
    std::optional<Baseline> baseline;
    try {
        if (auto file = findRules(*project, document.path, rules)) {
            document.rulesPlace = file->path;
            document.game = Game::of(project, std::move(file));
            baseline = document.game.baseline();
        }
        document.game = document.game.playable();
    } catch (const Error& error) {
        document.rulesProblem = error.what();
    }
    document.findings = std::make_shared<const std::vector<Finding>>(document.game.findings(baseline));
    return document;
}

Comparison Comparison::of(const std::shared_ptr<const Project>& before, const std::shared_ptr<const Project>& after,
                          std::string title) {
    Comparison comparison{before, after, std::move(title), diffProjects(*before, *after)};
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
