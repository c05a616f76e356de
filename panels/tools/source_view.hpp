#pragma once

#include "model/json/json_locator.hpp"
#include "panels/state/host.hpp"
#include "panels/state/open_document.hpp"

#include <future>

namespace tilescope {

/// A source's file, pointer and raw JSON. The text is fetched in the background, since a map may be large.
class SourceView {
public:
    SourceView(const OpenDocument& document, Host& host) : document_(document), host_(host) {}

    void draw(const Source& source);
    /// Only the file and the line.
    void drawPlace(const Source& source);

    /// "FILE:LINE", or until the line is known, the file.
    std::string placeOf(const Source& source);

private:
    using Request = std::pair<std::uint64_t, Source>;
    struct Fetched {
        Request request;
        std::optional<Excerpt> excerpt;
        std::string problem;
    };

    void update(const Request& request);
    /// Null while it is being read.
    const Fetched* fetch(const Source& source);
    std::optional<std::uint64_t> lineOf(const Source& source);

    const OpenDocument& document_;
    Host& host_;
    std::future<Fetched> pending_;
    std::optional<Fetched> fetched_;
};

} // namespace tilescope
