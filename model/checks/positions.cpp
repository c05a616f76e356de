#include "model/checks/positions.hpp"

namespace tilescope {

std::map<Source, TextPosition> positionsOf(const FileTree& tree, std::span<const Finding> findings) {
    std::vector<Source> sources;
    for (const Finding& finding : findings) {
        sources.push_back(finding.first().source);
        std::ranges::copy(finding.first().mendAt, std::back_inserter(sources));
    }
    return locate(tree, sources);
}

} // namespace tilescope
