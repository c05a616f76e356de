#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/workspace.hpp"

namespace tilescope {

/// Lists the findings, and leads to each of their places.
class FindingsPanel {
public:
    void draw(Workspace& workspace);
    /// To the next place of the current finding, and after its last to the next finding that the filter lets through.
    void step(Workspace& workspace, Step direction);

private:
    enum class Grouping { Severity, Code, File };
    struct Filter {
        /// By severity.
        std::array<bool, 3> shown{true, true, true};
        std::string text;
        Grouping grouping = Grouping::Severity;
        bool operator==(const Filter&) const = default;
    };
    /// A group's title, or a position among the findings.
    using Line = std::variant<std::string, std::size_t>;
    struct Cursor {
        std::uint64_t fingerprint = 0;
        std::size_t occurrence = 0;
    };

    const std::vector<Line>& lines(const Workspace& workspace);
    const Finding* current(const Workspace& workspace) const;
    void go(Workspace& workspace, const Finding& finding, std::size_t occurrence);
    void drawControls(Workspace& workspace);
    void drawList(Workspace& workspace);
    void drawDetail(Workspace& workspace, const Finding& finding);

    Filter filter_;
    Memo<std::pair<std::uint64_t, Filter>, std::vector<Line>> lines_;
    std::optional<Cursor> cursor_;
    std::optional<std::size_t> scrollTo_;
};

} // namespace tilescope
