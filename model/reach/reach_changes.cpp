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
    ChangeLines(const Project& project, const Reach& one, const Reach& other, std::vector<ReachLine>& lines)
        : project_(project), one_(one), other_(other), lines_(lines) {}

    void addTargets(ReachLine::Kind kind, std::string_view verdict) {
        for (const Reach::Target& target : one_.targets) {
            const Landmark& place = target.landmark;
            const auto isMissedTwin = [&](const Reach::Target& twin) {
                return !twin.reached && twin.landmark.name == place.name && twin.landmark.id == place.id &&
                       twin.landmark.map == place.map;
            };
            const bool isWorse = (kind == ReachLine::Kind::Lost) != (place.demand == Landmark::Demand::Avoided);
            if (target.reached && std::ranges::any_of(other_.targets, isMissedTwin))
                lines_.push_back({isWorse ? ReachLine::Kind::Lost : ReachLine::Kind::Gained,
                                  fmt::format("{} at {} {}", inQuotes(place.name),
                                              placeText(project_, one_, {place.map, place.at}), verdict),
                                  place.box, nullptr, true, place.map});
        }
    }
    template <class Problem>
    void addProblems(std::vector<Problem> Reach::* list, ReachLine::Kind kind, std::string_view sentence) {
        for (const Problem& problem : one_.*list) {
            const std::size_t map = problem.way.map;
            const auto isTwin = [&](const Problem& twin) {
                return twin.way.map == map && twin.area.meets(problem.area);
            };
            if (std::ranges::none_of(other_.*list, isTwin))
                lines_.push_back(
                    {kind, fmt::format("{} at {}", sentence, placeText(project_, one_, {map, problem.area.centre()})),
                     problem.area, nullptr, true, map});
        }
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
                              bounds, nullptr, false, one_.map});
    }

private:
    const Project& project_;
    const Reach& one_;
    const Reach& other_;
    std::vector<ReachLine>& lines_;
};

} // namespace

ReachChanges ReachChanges::between(const Project& project, const Reach& before, const Reach& after) {
    using enum ReachLine::Kind;
    ReachChanges changes;
    if (before.map != after.map || before.world != after.world || before.partial || after.partial || !before.searched ||
        !after.searched)
        return changes;
    const double cellSide = project.maps[after.map].lattice.cellSize.x;
    if (!isTopDown(before.walk.motion.mode) && !isTopDown(after.walk.motion.mode)) {
        changes.lostGround = groundOnlyIn(before.rooms.front().ground, after.rooms.front().ground, cellSide);
        changes.gainedGround = groundOnlyIn(after.rooms.front().ground, before.rooms.front().ground, cellSide);
    }
    ChangeLines onlyBefore(project, before, after, changes.lines);
    ChangeLines onlyAfter(project, after, before, changes.lines);
    onlyBefore.addTargets(Lost, "can no longer be reached");
    onlyAfter.addProblems(&Reach::traps, Lost, "There is a new trap");
    onlyAfter.addProblems(&Reach::falls, Lost, "There is a new fall");
    onlyBefore.addGround(changes.lostGround, Lost, "no longer reached", cellSide);
    onlyAfter.addTargets(Gained, "can now be reached");
    onlyBefore.addProblems(&Reach::traps, Gained, "There is no longer a trap");
    onlyBefore.addProblems(&Reach::falls, Gained, "There is no longer a fall");
    onlyAfter.addGround(changes.gainedGround, Gained, "newly reached", cellSide);
    return changes;
}

} // namespace tilescope
