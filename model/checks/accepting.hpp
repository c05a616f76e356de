#pragma once

#include "model/checks/baseline.hpp"
#include "model/project/project.hpp"

namespace tilescope {

// Accepting findings into a baseline one at a time. The text is edited, so that its other entries stay as they are.

std::string emptyBaselineText();

// These throw `Error` if the text is no baseline.

/// Adds an entry for the finding's occurrences.
std::string withAccepted(std::string text, const Finding& finding, std::string_view reason);
/// The entry need not be there.
std::string withoutAccepted(std::string text, const Baseline::Entry& entry);

/// An entry of a baseline, and what it hides now.
struct Accepted {
    Baseline::Entry entry;
    /// With only the occurrences that the entry has. Nothing if none of them occurs any longer.
    std::optional<Finding> finding;
};

/// `findings` are all of the project's, with none left out. An entry about a file that is there but was not read is
/// left out, since nothing is known of it.
std::vector<Accepted> acceptedAmong(const Baseline& baseline, const Project& project,
                                    std::span<const Finding> findings);

} // namespace tilescope
