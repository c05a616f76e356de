#pragma once

#include "model/base/progress.hpp"
#include "model/game/game.hpp"
#include "model/walk/walk.hpp"
#include "viewer/output/png.hpp"

namespace tilescope {

struct ReportContent {
    std::string title;
    Game game;
    std::span<const Finding> findings;
    /// Null unless the changes since it are wanted.
    std::shared_ptr<const Project> earlier;
    /// To play, and to search from.
    std::optional<Walk> walk;
};

/// One HTML page with its pictures inside. Needs a current OpenGL context.
void writeReport(const ReportContent& content, const ByteSink& sink, Progress& progress);

} // namespace tilescope
