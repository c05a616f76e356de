#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/run.hpp"
#include "model/reach/reach.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

std::string roughly(Vec2 point) {
    return pointText(rounded(point * 10.0) / 10.0);
}

ReachLine lineOf(const Reach& reach, const Reach::Target& target) {
    const Landmark& landmark = target.landmark;
    const std::string name =
        landmark.item ? fmt::format("{} {} at {}", inQuotes(landmark.name), landmark.id, roughly(landmark.at))
                      : landmark.name;
    if (target.way)
        return {ReachLine::Kind::Reached,
                fmt::format("{}: reached in {:.1f} s", name,
                            static_cast<double>(reach.walkOf(*target.way).stepCount()) * reach.walk.motion.stepSeconds),
                landmark.box, &*target.way};
    if (reach.partial)
        return {ReachLine::Kind::Unknown, name + ": unknown, since the search stopped early", landmark.box};
    return {ReachLine::Kind::Missed,
            fmt::format("{}: no way found; the nearest miss is {:.1f} px", name, target.nearest), landmark.box};
}

} // namespace

std::string Reach::caveat() const {
    std::string text = fmt::format(
        "The search tells positions apart to {} px across and {} px in height, and may miss a way that needs finer.",
        brief(resolution.x), brief(resolution.y));
    if (partial)
        text += fmt::format(" The answer is partial: it stopped at its budget, after {} steps.", steps);
    return standIn ? text.append(" ").append(standInCaveat) : text;
}

std::vector<ReachLine> linesOf(const Project& project, const Reach& reach) {
    using enum ReachLine::Kind;
    std::vector<ReachLine> lines;
    lines.reserve(reach.targets.size());
    for (const Reach::Target& target : reach.targets)
        lines.push_back(lineOf(reach, target));
    for (const Reach::Trap& trap : reach.traps)
        lines.push_back({Trap,
                         fmt::format("Trap at {}: no way on was found from this ground, {:.0f} px wide",
                                     roughly(trap.way.at), trap.area.size().x),
                         trap.area, &trap.way});
    for (const Reach::Way& fall : reach.falls)
        lines.push_back({Fall, fmt::format("Fall at {}: it can leave the map here", roughly(fall.at)),
                         Rect::around(fall.at, 0), &fall});
    for (const Reach::Snag& snag : reach.snags)
        lines.push_back({Snag,
                         fmt::format("Snag at {}: {} stands out {:.1f} px, and stops it", roughly(snag.way.at),
                                     describe(project, snag.collider).name, snag.height),
                         Rect::around(snag.way.at, 0), &snag.way});
    return lines;
}

std::string summaryOf(const Reach& reach) {
    return fmt::format(
        "{} of {} reached; {}, {}, {}{}",
        std::ranges::count_if(reach.targets, [](const Reach::Target& target) { return target.way.has_value(); }),
        counted(reach.targets.size(), "target"), counted(reach.traps.size(), "trap"),
        counted(reach.falls.size(), "fall"), counted(reach.snags.size(), "snag"), reach.partial ? " so far" : "");
}

} // namespace tilescope
