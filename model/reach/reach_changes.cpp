#include "model/reach/reach_changes.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

/// The parts of `ground` that are over half a cell from all of `other`.
std::vector<Rect> groundOnlyIn(const Reach::Region& ground, const Reach::Region& other, double cellSide) {
    std::vector<Rect> only;
    for (const Rect& part : ground.parts) {
        const int pieces = std::max(1, static_cast<int>(std::ceil(2 * part.size().x / cellSide)));
        const Vec2 size{part.size().x / pieces, 0};
        for (int index = 0; index < pieces; ++index) {
            const Rect piece = Rect::at(part.min + size * static_cast<double>(index), size);
            if (!other.index.meeting(piece.grown(cellSide / 2)).empty())
                continue;
            if (!only.empty() && only.back().grown(0.01).meets(piece))
                only.back().include(piece);
            else
                only.push_back(piece);
        }
    }
    return only;
}

/// Adds a line for each thing that `one` has and `other` has not.
class ChangeLines {
public:
    ChangeLines(const Reach& one, const Reach& other, std::vector<ReachLine>& lines)
        : one_(one), other_(other), lines_(lines) {}

    void addTargets(ReachLine::Kind kind, std::string_view verdict) {
        for (const Reach::Target& target : one_.targets) {
            const Landmark& place = target.landmark;
            const auto isMissedTwin = [&](const Reach::Target& twin) {
                return !twin.reached && twin.landmark.name == place.name && twin.landmark.id == place.id;
            };
            if (target.reached && std::ranges::any_of(other_.targets, isMissedTwin))
                lines_.push_back(
                    {kind, fmt::format("{} at {} {}", inQuotes(place.name), roughly(place.at), verdict), place.box});
        }
    }
    template <class Problem>
    void addProblems(std::vector<Problem> Reach::* list, ReachLine::Kind kind, std::string_view sentence) {
        for (const Problem& problem : one_.*list)
            if (std::ranges::none_of(other_.*list, [&](const Problem& twin) { return twin.area.meets(problem.area); }))
                lines_.push_back(
                    {kind, fmt::format("{} at {}", sentence, roughly(problem.area.centre())), problem.area});
    }
    void addGround(std::span<const Rect> ground, ReachLine::Kind kind, std::string_view verdict, double cellSide) {
        Rect bounds;
        std::set<std::uint64_t> cells; // the parts of a slope overlap, so their widths do not add up
        for (const Rect& part : ground) {
            bounds.include(part);
            const int count = std::max(1, static_cast<int>(std::lround(part.size().x / cellSide)));
            for (int index = 0; index < count; ++index)
                cells.insert(packed(CellRange::cellAt((part.min + part.size() * ((index + 0.5) / count)) / cellSide)));
        }
        if (!ground.empty())
            lines_.push_back({kind, fmt::format("About {} of ground {}", counted(cells.size(), "cell"), verdict),
                              bounds, nullptr, false});
    }

private:
    const Reach& one_;
    const Reach& other_;
    std::vector<ReachLine>& lines_;
};

} // namespace

ReachChanges ReachChanges::between(const Reach& before, const Reach& after, double cellSide) {
    using enum ReachLine::Kind;
    ReachChanges changes;
    if (before.map != after.map || before.partial || after.partial || !before.searched || !after.searched)
        return changes;
    if (!isTopDown(before.walk.motion.mode) && !isTopDown(after.walk.motion.mode)) {
        changes.lostGround = groundOnlyIn(before.ground, after.ground, cellSide);
        changes.gainedGround = groundOnlyIn(after.ground, before.ground, cellSide);
    }
    ChangeLines onlyBefore(before, after, changes.lines);
    ChangeLines onlyAfter(after, before, changes.lines);
    onlyBefore.addTargets(Lost, "is no longer reached");
    onlyAfter.addProblems(&Reach::traps, Lost, "There is a new trap");
    onlyAfter.addProblems(&Reach::falls, Lost, "There is a new fall");
    onlyBefore.addGround(changes.lostGround, Lost, "no longer reached", cellSide);
    onlyAfter.addTargets(Gained, "is now reached");
    onlyBefore.addProblems(&Reach::traps, Gained, "There is no longer a trap");
    onlyBefore.addProblems(&Reach::falls, Gained, "There is no longer a fall");
    onlyAfter.addGround(changes.gainedGround, Gained, "newly reached", cellSide);
    return changes;
}

} // namespace tilescope
