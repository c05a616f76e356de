#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/highlights.hpp"
#include "panels/state/host.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// What changed since the previous save, the opening, a commit or another export.
class ChangesPanel {
public:
    ChangesPanel(OpenDocument& document, MapView& view, Navigator& navigator, Highlights& highlights, Host& host,
                 Actions& actions)
        : document_(document), view_(view), navigator_(navigator), highlights_(highlights), host_(host),
          actions_(actions) {}

    void draw();

private:
    void drawChoice();
    void go(std::size_t group, std::size_t member);

    struct Cursor {
        std::uint64_t revision = 0;
        std::size_t group = 0, member = 0;
    };
    OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    Highlights& highlights_;
    Host& host_;
    Actions& actions_;
    std::optional<Cursor> cursor_;
};

} // namespace tilescope
