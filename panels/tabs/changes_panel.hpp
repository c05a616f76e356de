#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/highlights.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// What changed since the last load, or since another export.
class ChangesPanel {
public:
    ChangesPanel(OpenDocument& document, MapView& view, Navigator& navigator, Highlights& highlights, Actions& actions)
        : document_(document), view_(view), navigator_(navigator), highlights_(highlights), actions_(actions) {}

    void draw();

private:
    void go(std::size_t group, std::size_t member);

    struct Cursor {
        std::uint64_t revision = 0;
        std::size_t group = 0, member = 0;
    };
    OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    Highlights& highlights_;
    Actions& actions_;
    std::optional<Cursor> cursor_;
};

} // namespace tilescope
