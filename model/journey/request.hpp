#pragma once

#include "model/reach/reach_text.hpp"

namespace tilescope {

/// The places of a game by the names that people type. The project and the rules must outlive it.
class Gazetteer {
public:
    /// Without `world`, it has only the places of `map`.
    Gazetteer(const Project& project, const Rules& rules, std::size_t map, bool world);

    std::span<const Landmark> all() const { return all_; }
    /// `text` is as for `landmarksMatching`, or "MAP:PLACE". It may match nothing.
    std::vector<Landmark> matching(std::string_view text) const;
    /// Never empty: throws `Error` with `option` and the choices.
    std::vector<Landmark> named(std::string_view option, std::string_view text) const;

private:
    const Project& project_;
    std::size_t map_;
    bool world_;
    std::vector<Landmark> all_;
};

/// What the request's targets do to the rules' goals, which are otherwise the targets.
enum class Targets { ReplaceGoals, AddToGoals };

/// With the project's saved walks. `map` is where to start, unless the request's `from` names another. Throws `Error`
/// with the choices for a name that matches nothing.
ReachQuery queryFor(const Project& project, std::shared_ptr<const Rules> rules, std::size_t map, Walk walk,
                    const ReachRequest& request = {}, Targets targets = Targets::ReplaceGoals);

/// The results that fail the request. An answer that is partial fails any that it might have failed.
std::vector<ReachLine> failuresOf(const Project& project, const ReachRequest& request, const Reach& reach);

} // namespace tilescope
