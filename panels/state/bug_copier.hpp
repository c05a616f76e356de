#pragma once

#include "model/review/bug.hpp"
#include "panels/state/host.hpp"
#include "panels/state/map_view.hpp"

#include <future>

namespace tilescope {

/// Writes a bug report on another thread, since that asks git and reads the project's files again.
class BugCopier {
public:
    BugCopier(const OpenDocument& document, const MapView& view, Host& host)
        : document_(document), view_(view), host_(host) {}

    void start(std::variant<Sighting, Note> subject);
    /// The Markdown, once, when it is ready. Until then it asks the host for frames.
    std::optional<std::string> take();

private:
    const OpenDocument& document_;
    const MapView& view_;
    Host& host_;
    std::future<std::string> pending_;
};

} // namespace tilescope
