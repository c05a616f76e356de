#pragma once

#include "model/reach/reach_text.hpp"

namespace tilescope {

/// What an edit or another setting has done to an answer. In map pixels.
struct ReachChanges {
    /// Of the kinds `Lost`, for what has become worse, and then `Gained`. They have no ways.
    std::vector<ReachLine> lines;
    /// On the first map: the lines on which the feet could stand only before, and only now.
    std::vector<Rect> lostGround, gainedGround;

    /// Empty unless both are whole answers from one map. Both must number the maps as `project` does.
    static ReachChanges between(const Project& project, const Reach& before, const Reach& after);
};

} // namespace tilescope
