#pragma once

#include "model/rules/likeness.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/rules_session.hpp"

namespace tilescope {

/// The menu in which the user says what a thing is, and which others are the same.
class RoleMenu {
public:
    RoleMenu(const OpenDocument& document, MapView& view, Navigator& navigator, RulesSession& rules)
        : document_(document), view_(view), navigator_(navigator), rules_(rules) {}

    /// Opens at the pointer once the session is asked about something.
    void draw();

private:
    void choose(std::size_t thing);
    void drawThings();
    void drawRoles();

    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    RulesSession& rules_;
    /// They are of the project at `revision_`.
    std::vector<Item> things_;
    std::uint64_t revision_ = 0;
    std::vector<Likeness> likenesses_;
    std::size_t thing_ = 0, likeness_ = 0;
    double springSpeed_ = 600;
};

} // namespace tilescope
