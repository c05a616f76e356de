#pragma once

#include "model/game/game.hpp"
#include "model/walk/walk.hpp"
#include "viewer/output/png.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

struct ReportContent {
    /// Another state of the project, and what to call it, such as "old.zip".
    struct Earlier {
        std::shared_ptr<const Project> project;
        std::string title;
    };

    /// What the game was loaded from.
    std::filesystem::path opened;
    Game game;
    std::shared_ptr<const std::vector<Finding>> findings;
    /// Only the open ones are shown.
    std::vector<Note> notes;
    /// If the changes since then are wanted.
    std::optional<Earlier> earlier;
    /// To play, and to search from.
    std::optional<Walk> walk;
    /// The file of the findings that were left out as accepted.
    std::optional<std::filesystem::path> baseline;
};

/// Writes one HTML page with its pictures inside, a little at a time, so that a window can go on between the steps.
/// What takes long and draws nothing is done on another thread.
class ReportWriter {
public:
    ReportWriter(Painter& painter, ReportContent content, const ByteSink& sink);
    ~ReportWriter();

    /// Takes one step, or waits briefly for that thread. Returns false once the page is whole. Throws `Error`.
    bool advance();
    std::size_t stepCount() const;
    std::size_t stepsTaken() const;

private:
    class Page;
    std::unique_ptr<Page> page_;
};

} // namespace tilescope
