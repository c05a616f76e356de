#pragma once

#include "model/load/load.hpp"
#include "tests/panels/panels.hpp"
#include "tests/support/drawn_game.hpp"

namespace tilescope::test {

/// The panels, with a game that is on the disk.
class Ruling : public Panels {
protected:
    Ruling() { display = {1280, 1000}; }

    void openGame(const TestProject& files) {
        workspace.open(Document::of(loadProject(files.writeFolder(game)), game));
        settle();
    }
    void reloadGame() {
        const auto fresh = loadProject(game);
        workspace.reload(Document::of(fresh, game),
                         Comparison::of(workspace.document.loaded().game.project, fresh, ""));
        settle();
    }
    void rightClick(Vec2 inWindow) { drag(inWindow, inWindow, ImGuiMouseButton_Right); }
    /// Until the character rests, or for this many steps.
    void hold(Controls controls, std::size_t steps) {
        host.held = controls;
        const std::size_t end = workspace.play.step() + steps;
        settle();
        while (workspace.play.step() < end && workspace.play.isMoving())
            workspace.advance(0.1);
        host.held = {};
        settle();
    }
    void awaitReach() {
        do
            workspace.advance(0.1);
        while (workspace.reach.isBusy());
    }

    const std::filesystem::path game = folder / "game";
    const std::filesystem::path rulesFile = game / DrawnGame::rulesFile;
    const Rows hall{"#                 #", "#                 #", "#                 #",
                    "#                 #", "# S   :    :    G #", "###################"};
};

} // namespace tilescope::test
