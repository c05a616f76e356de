#pragma once

#include "panels/state/host.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/play_session.hpp"
#include "panels/state/rules_session.hpp"
#include "panels/tools/jump_handles.hpp"
#include "panels/tools/motion_editor.hpp"
#include "panels/tools/source_view.hpp"
#include "panels/tools/tool.hpp"

namespace tilescope {

/// Puts the character where the user clicks, gives it the keys, and tells what stopped it.
class PlayTool final : public Tool {
public:
    PlayTool(const OpenDocument& document, const MapView& view, PlaySession& play, RulesSession& rules,
             Navigator& navigator, Host& host)
        : document_(document), view_(view), play_(play), rules_(rules), navigator_(navigator), source_(document, host) {
    }

    Info info() const override {
        return {.label = "Play",
                .chord = "K",
                .help = "Walk a character through the level",
                .pans = true,
                .hasDetails = true};
    }
    void activate() override;
    void forgetMap() override { play_.followMap(); }
    bool press(std::string_view chord) override;
    bool grab(Vec2 point, double reach) override { return handles_.grab(point, reach); }
    Then drag(const Drag& drag) override;
    void annotate(const Pen& pen, std::optional<Vec2> hovered) const override;
    Then drawDetails() override;

private:
    // These return whether they changed the walk.
    bool drawCharacter(Walk& walk) const;
    bool drawBlockers(Walk& walk) const;
    bool drawHoldings(Walk& walk) const;
    void drawKeepButton();
    std::string instruction(const Run& run) const;
    Then drawMishap(const RunEvent& event);
    Then drawDeath(const RunEvent& event);
    Then drawObstacle(const RunEvent& event);
    Then drawDrop(const RunEvent& event);

    const OpenDocument& document_;
    const MapView& view_;
    PlaySession& play_;
    RulesSession& rules_;
    Navigator& navigator_;
    SourceView source_;
    MotionEditor motion_;
    JumpHandles handles_{play_};
};

} // namespace tilescope
