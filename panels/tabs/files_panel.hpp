#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// The manifest view: every file, what it is, and what refers to it.
class FilesPanel {
public:
    FilesPanel(const OpenDocument& document, Navigator& navigator) : document_(document), navigator_(navigator) {}

    void draw();

private:
    const OpenDocument& document_;
    Navigator& navigator_;
    std::string filter_;
    Memo<std::pair<std::uint64_t, std::string>, std::vector<std::size_t>> shown_;
};

} // namespace tilescope
