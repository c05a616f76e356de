#pragma once

#include "panels/state/acceptances.hpp"
#include "panels/state/bug_copier.hpp"
#include "panels/state/clock.hpp"
#include "panels/state/highlights.hpp"
#include "panels/state/leaving.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/reach_session.hpp"
#include "panels/state/recordings.hpp"
#include "panels/state/rules_session.hpp"
#include "panels/state/screenshots.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// Owns the parts of the window's state, and keeps them in step when the project changes. Only what assembles the
/// window sees it; a panel is given the parts that it uses.
class Workspace {
public:
    Workspace(Host& hostProgram, Painter& painter, Preferences stored);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace() = default;

    void open(Document opened);
    /// Keeps the camera, selection, layers and time. The Changes panel gets `standing` if there is one, which is
    /// against what the project was being compared with already.
    void reload(Document fresh, Comparison sinceLast, std::optional<Comparison> standing = std::nullopt);
    /// Takes the open project with other maps read, which is no change to tell of.
    void fillIn(Document fuller);
    /// Shows what a screenshot stored. Throws `Error` if the project lacks its map or clip.
    void restore(const View& stored);

    /// Throws `Error` if the project lacks what the walk names.
    void replay(const Walk& walk);
    /// Moves the clock, a flight, the character and the notice on by this much real time.
    void advance(double seconds);
    bool isMoving() const {
        return clock.playing || view.isFlying() || play.isMoving() || reach.isBusy() || recordings.fraction();
    }
    /// Whether the keys move the character.
    bool isPlaying() const;

    Host& host;
    Preferences preferences;
    Notices notices;
    OpenDocument document;
    RulesSession rules{document, notices};
    NotesSession notes{document, notices};
    Acceptances acceptances{document, notices};
    MapView view{document};
    Clock clock{view.scene.presentation.moment};
    Navigator navigator{document, view};
    Highlights highlights{document, view, notices};
    PlaySession play{document, view, preferences};
    ReachSession reach{document, play};
    Screenshots screenshots{document, view, navigator, preferences, notices, host};
    Recordings recordings{document, view, screenshots, notices};
    BugCopier bugs{document, view, host};
    Leaving leaving{rules, notes, screenshots};
    Toolbox tools{view};

private:
    void swapIn(Document fresh);
    /// Tells of a mistake in the rules, the baseline or the notes, and shows its panel.
    void mentionSideFiles();

    /// Those that the character last followed.
    std::shared_ptr<const Rules> followed_;
    double lastZoom_ = 0;
};

} // namespace tilescope
