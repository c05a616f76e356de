#pragma once

#include "model/git/repository.hpp"
#include "panels/state/host.hpp"
#include "panels/state/open_document.hpp"

#include <future>

namespace tilescope {

/// Chooses a commit to compare the open project with: from those that changed it, or by any name that git knows.
class CommitDialog {
public:
    CommitDialog(const OpenDocument& document, Host& host) : document_(document), host_(host) {}

    void open();
    void close() { shown_ = false; }
    bool isOpen() const { return shown_; }
    void draw();

private:
    void choose(std::string_view revision);
    void drawList();

    const OpenDocument& document_;
    Host& host_;
    bool shown_ = false;
    std::string typed_;
    /// Git is asked on another thread, since a long history takes it seconds.
    std::future<std::vector<Commit>> pending_;
    std::vector<Commit> commits_;
    /// Why there is no list.
    std::string problem_;
};

} // namespace tilescope
