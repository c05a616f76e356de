#include "panels/state/document.hpp"

#include "model/checks/check.hpp"
#include "model/collision/physics.hpp"

namespace tilescope {

Document Document::of(const std::shared_ptr<const Project>& project, std::filesystem::path path) {
    return {std::move(path), project, std::make_shared<const std::vector<Finding>>(checkProject(*project)),
            std::make_shared<const SearchIndex>(*project), tilescope::colliderCounts(*project)};
}

Comparison Comparison::of(const std::shared_ptr<const Project>& before, const std::shared_ptr<const Project>& after,
                          std::string title) {
    Comparison comparison{before, after, std::move(title), diffProjects(*before, *after)};
    comparison.groups = summarize(comparison.changes);
    comparison.marks = std::make_shared<const Marks>(Marks::ofChanges(comparison.changes));
    return comparison;
}

} // namespace tilescope
