#pragma once

#include "model/checks/accepting.hpp"
#include "model/game/game.hpp"
#include "model/inspect/search.hpp"
#include "viewer/scene/marks.hpp"

#include <filesystem>

namespace tilescope {

/// An open project, with what is too slow to work out between two frames.
struct Document {
    std::filesystem::path path;
    SideFileChoices sideFiles;
    /// As the files have it, or with guessed rules. If the rules file has a mistake, the game has no rules.
    Game game;
    /// The rules file, or where one would go.
    std::filesystem::path rulesPlace;
    /// What is wrong with that file; empty if nothing is.
    std::string rulesProblem;
    /// The baseline and the notes, or where they would go.
    SideFile baselinePlace, notesPlace;
    /// Why the baseline cannot be read; empty if it can, or there is none.
    std::string baselineProblem;
    /// Less those that the rules and the baseline leave out.
    std::shared_ptr<const std::vector<Finding>> findings;
    std::shared_ptr<const std::vector<Finding>> allFindings;
    std::shared_ptr<const std::vector<Accepted>> accepted;
    std::shared_ptr<const SearchIndex> search;
    /// For each physics group.
    std::vector<std::size_t> colliderCounts;

    static Document of(const std::shared_ptr<const Project>& project, std::filesystem::path path,
                       const SideFileChoices& sideFiles = {});

    /// Works `findings` and `accepted` out again.
    void applyBaseline(const std::optional<Baseline>& baseline);
};

/// Those that `others` lack, or have less often.
std::vector<Finding> findingsOnlyIn(std::vector<Finding> findings, const std::vector<Finding>& others);

/// What the open project can be compared with.
enum class Since { PreviousSave, Opening, Commit, Export };

struct ComparisonChoice {
    Since since = Since::PreviousSave;
    /// Of a commit.
    std::string revision;
    /// Of another export.
    std::filesystem::path path;
};

/// How the open project differs from an earlier one.
struct Comparison {
    std::shared_ptr<const Project> before, after;
    /// What it is compared with, in words.
    std::string title;
    Since since = Since::PreviousSave;
    std::vector<Change> changes;
    std::vector<ChangeGroup> groups;
    std::shared_ptr<const Marks> marks;
    /// What `check` says of one of the two, and not of the other.
    std::vector<Finding> mended, introduced;

    static Comparison of(const std::shared_ptr<const Project>& before, const std::shared_ptr<const Project>& after,
                         std::string title, Since since = Since::PreviousSave);
};

} // namespace tilescope
