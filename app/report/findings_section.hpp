#pragma once

#include "app/report/sheet.hpp"
#include "model/json/json_locator.hpp"

#include <set>

namespace tilescope {

/// The findings, one code after another, so that what is said of a code is said once.
class FindingsSection {
public:
    /// The findings must outlive it.
    FindingsSection(Sheet& sheet, std::span<const Finding> findings);

    /// What comes before the first.
    void begin();
    /// Call it for each position, in order.
    void add(std::size_t position);

private:
    void addFilters();
    /// Its message, less the advice at its end if an earlier finding of that code has given the same.
    std::string_view withoutRepeatedAdvice(const Finding& finding);
    void addSource(std::string_view label, const Source& source);
    // These return whether the occurrence has such a picture.
    bool addPlace(const Occurrence& occurrence);
    bool addFrame(const Occurrence& occurrence);

    Sheet& sheet_;
    std::span<const Finding> unsorted_;
    std::vector<const Finding*> findings_;
    std::map<Source, TextPosition> positions_;
    /// The clip and the time of each key that the project's clips have.
    std::map<Source, std::pair<std::size_t, double>> keys_;
    std::set<Code> explained_;
    std::set<std::pair<Code, std::string_view>> advised_;
    std::size_t pictures_ = 0;
};

} // namespace tilescope
