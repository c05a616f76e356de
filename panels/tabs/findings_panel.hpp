#pragma once

#include "model/findings/finding.hpp"
#include "panels/state/map_view.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// Lists the findings, and leads to each of their places.
class FindingsPanel {
public:
    FindingsPanel(const OpenDocument& document, MapView& view, Navigator& navigator)
        : document_(document), view_(view), navigator_(navigator) {}

    void draw();
    /// To the next place of the current finding, and after its last to the next finding that the filter lets through.
    void step(Step direction);

private:
    enum class Grouping { Severity, Code, File, Map };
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

    const std::vector<Line>& lines();
    const Finding* current() const;
    void go(const Finding& finding, std::size_t occurrence);
    /// Empty for one about the whole project.
    std::string mapNameOf(const Occurrence& occurrence) const;
    void drawControls();
    void drawList();
    void drawDetail(const Finding& finding);

    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    Filter filter_;
    Memo<std::pair<std::uint64_t, Filter>, std::vector<Line>> lines_;
    std::optional<Cursor> cursor_;
    std::optional<std::size_t> scrollTo_;
};

} // namespace tilescope
