#pragma once

#include "model/review/bug.hpp"
#include "panels/state/clock.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"
#include "panels/tabs/finding_details.hpp"

namespace tilescope {

/// Lists the findings, and leads to each of their places. On request it lists the accepted ones too.
class FindingsPanel {
public:
    FindingsPanel(const OpenDocument& document, MapView& view, Navigator& navigator, Acceptances& acceptances,
                  Host& host, Actions& actions)
        : document_(document), view_(view), navigator_(navigator),
          details_(document, navigator, acceptances, host, actions) {}

    void draw();
    /// To the next finding that the filter lets through.
    void step(Step direction);
    /// To the next place of the current finding.
    void stepPlace(Step direction);

    /// Of the current finding.
    enum class Standing { None, Open, Accepted };
    Standing standing() const;
    /// There must be a current finding.
    Sighting sighting() const;

private:
    enum class Grouping { Severity, Code, File, Map };

    struct Filter {
        /// By severity.
        std::array<bool, 3> shown{true, true, true};
        std::string text;
        Grouping grouping = Grouping::Severity;
        bool showsAccepted = false;

        bool operator==(const Filter&) const = default;
    };

    using Subject = FindingSubject;
    /// A group's title, or what a row is about.
    using Line = std::variant<std::string, Subject>;

    /// Names a subject in a way that outlasts a reload.
    struct Cursor {
        std::uint64_t fingerprint = 0;
        std::optional<Baseline::Entry> entry;
        std::size_t occurrence = 0;
    };

    const std::vector<Line>& lines();
    bool passesFilter(Subject subject) const;
    std::optional<Subject> current() const;
    /// Of the current finding.
    std::size_t occurrenceIn(const Finding& finding) const {
        return std::min(cursor_->occurrence, finding.occurrences.size() - 1);
    }
    void go(Subject subject, std::size_t occurrence);
    /// Empty for one about the whole project.
    std::string mapNameOf(const Occurrence& occurrence) const;

    void drawControls();
    void drawList();
    void drawRow(std::size_t line, Subject subject, const std::optional<Subject>& selected);

    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    FindingDetails details_;
    Filter filter_;
    Memo<std::pair<std::uint64_t, Filter>, std::vector<Line>> lines_;
    std::optional<Cursor> cursor_;
    /// Where the cursor was in the list when it last moved.
    std::size_t lastLine_ = 0;
    std::optional<std::size_t> scrollTo_;
};

} // namespace tilescope
