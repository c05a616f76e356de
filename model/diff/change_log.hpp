#pragma once

#include "model/diff/change.hpp"
#include "model/diff/matching.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tilescope {

/// Collects the changes between two projects, and finds those that follow from facts alone.
class ChangeLog {
public:
    ChangeLog(const Project& before, const Project& after) : before_(before), after_(after) {}

    Change& add(const Change& base, ChangeType type, std::optional<Value> before, std::optional<Value> after);
    /// Logs what was added, removed and changed. `base` gives the map.
    std::vector<Pairing> compare(std::string_view kind, const FactList& before, const FactList& after,
                                 const Change& base = {});
    /// These two leave the log empty.
    std::vector<Change> take() { return std::exchange(changes_, {}); }
    void moveTo(std::vector<Change>& changes) { std::ranges::move(take(), std::back_inserter(changes)); }

private:
    void compareFacts(const Facts& before, const Facts& after, const Change& base);

    void compareProperties(const Facts& before, const Facts& after, const Change& base);

    const Project& before_;
    const Project& after_;
    std::vector<Change> changes_;
};

/// `base`, made to be about the thing that has these facts.
Change changeOf(std::string_view kind, const Facts& facts, Change base);

} // namespace tilescope
