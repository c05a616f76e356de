#pragma once

#include "model/json/json_locator.hpp"
#include "panels/state/workspace.hpp"

#include <future>

namespace tilescope {

/// A source's file, pointer and raw JSON. The text is fetched in the background, since a map may be large.
class SourceView {
public:
    void draw(Workspace& workspace, const Source& source);

private:
    using Request = std::pair<std::uint64_t, Source>;
    struct Fetched {
        Request request;
        std::optional<Excerpt> excerpt;
        std::string problem;
    };

    void update(Workspace& workspace, const Request& request);

    std::future<Fetched> pending_;
    std::optional<Fetched> fetched_;
};

} // namespace tilescope
