#pragma once

#include "panels/state/acceptances.hpp"
#include "panels/state/actions.hpp"
#include "panels/state/navigator.hpp"
#include "panels/tools/source_view.hpp"

#include <deque>

namespace tilescope {

/// What a row of the Findings panel is about. These point into the document. A finding that is not accepted has no
/// entry, and an entry of the baseline that no longer occurs has no finding.
struct FindingSubject {
    const Finding* finding = nullptr;
    const Baseline::Entry* entry = nullptr;

    static FindingSubject of(const Accepted& accepted) {
        return {accepted.finding ? &*accepted.finding : nullptr, &accepted.entry};
    }

    bool operator==(const FindingSubject&) const = default;
};

/// One place of a finding: what is wrong there, where it is mended, and what can be done with it.
class FindingDetails {
public:
    FindingDetails(const OpenDocument& document, Navigator& navigator, Acceptances& acceptances, Host& host,
                   Actions& actions)
        : document_(document), navigator_(navigator), acceptances_(acceptances), host_(host), actions_(actions) {}

    /// `place` is among the finding's occurrences.
    void draw(FindingSubject subject, std::size_t place);
    /// Takes an entry out of the baseline if the user has asked for that, which leaves every subject dangling.
    void commit();

private:
    void drawButtons(FindingSubject subject, std::size_t place);
    void drawSources(const Occurrence& occurrence);

    const OpenDocument& document_;
    Navigator& navigator_;
    Acceptances& acceptances_;
    Host& host_;
    Actions& actions_;
    /// One for each source that the occurrence has.
    std::deque<SourceView> sources_;
    std::optional<Baseline::Entry> toTakeOut_;
};

} // namespace tilescope
