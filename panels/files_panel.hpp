#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/workspace.hpp"

namespace tilescope {

/// The manifest view: every file, what it is, and what refers to it.
class FilesPanel {
public:
    void draw(Workspace& workspace);

private:
    std::string filter_;
    Memo<std::pair<std::uint64_t, std::string>, std::vector<std::size_t>> shown_;
};

/// "12.3 KiB"
std::string sizeText(std::uint64_t bytes);

} // namespace tilescope
