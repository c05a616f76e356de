#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/clock.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/notes_session.hpp"
#include "panels/state/screenshots.hpp"

namespace tilescope {

/// Lists the notes, ticks them off, and flags those whose thing has changed.
class NotesPanel {
public:
    NotesPanel(const OpenDocument& document, MapView& view, Clock& clock, Navigator& navigator, NotesSession& notes,
               Screenshots& screenshots, Actions& actions)
        : document_(document), view_(view), clock_(clock), navigator_(navigator), notes_(notes),
          screenshots_(screenshots), actions_(actions) {}

    void draw();

private:
    /// Positions among the notes: by map, and then from left to right.
    const std::vector<std::size_t>& listed();
    void go(std::size_t position);
    void drawControls();
    void drawList();
    void drawDetail(std::size_t position);

    const OpenDocument& document_;
    MapView& view_;
    Clock& clock_;
    Navigator& navigator_;
    NotesSession& notes_;
    Screenshots& screenshots_;
    Actions& actions_;
    bool showsDone_ = false;
    std::string filter_;
    Memo<std::tuple<std::shared_ptr<const std::vector<Note>>, std::optional<std::size_t>, bool, std::string>,
         std::vector<std::size_t>>
        listed_;
};

} // namespace tilescope
