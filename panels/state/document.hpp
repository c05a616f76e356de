#pragma once

#include "model/game/game.hpp"
#include "model/inspect/search.hpp"
#include "viewer/scene/marks.hpp"

#include <filesystem>

namespace tilescope {

/// An open project, with what is too slow to work out between two frames.
struct Document {
    std::filesystem::path path;
    /// As the files have it, or with guessed rules. If the rules file has a mistake, the game has no rules.
    Game game;
    /// The rules file, or where one would go.
    std::filesystem::path rulesPlace;
    /// What is wrong with that file; empty if nothing is.
    std::string rulesProblem;
    /// Less those that the rules leave out.
    std::shared_ptr<const std::vector<Finding>> findings;
    std::shared_ptr<const SearchIndex> search;
    /// For each physics group.
    std::vector<std::size_t> colliderCounts;

    static Document of(const std::shared_ptr<const Project>& project, std::filesystem::path path,
                       const RulesChoice& rules = {});
};

/// How the open project differs from an earlier one.
struct Comparison {
    std::shared_ptr<const Project> before, after;
    /// What it is compared with, in words.
    std::string title;
    std::vector<Change> changes;
    std::vector<ChangeGroup> groups;
    std::shared_ptr<const Marks> marks;
    /// What `check` says of one of the two, and not of the other.
    std::vector<Finding> mended, introduced;

    static Comparison of(const std::shared_ptr<const Project>& before, const std::shared_ptr<const Project>& after,
                         std::string title);
};

} // namespace tilescope
