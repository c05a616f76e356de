#include "model/reach/saved_walks.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/files/file_tree.hpp"
#include "model/scene/naming.hpp"
#include "model/walk/walk_file.hpp"

namespace tilescope {

std::vector<std::string> walkFilesIn(const Project& project) {
    std::vector<std::string> files;
    for (const FileRecord& file : project.files)
        if (paths::hasSuffix(file.path, walkSuffix))
            files.push_back(file.path);
    return files;
}

Walk readWalkIn(const Project& project, const std::string& path, const Walk& inherited) {
    return parseWalk(readAll(*project.tree->open(path)), inherited);
}

std::vector<SavedWalk> savedWalksFor(const Project& project, std::size_t map) {
    const Naming maps(project.maps, &Map::name);
    std::vector<SavedWalk> walks;
    for (const std::string& file : walkFilesIn(project)) {
        try {
            if (Walk walk = readWalkIn(project, file);
                !walk.inputs.empty() && (!walk.map || contains(maps.find(*walk.map), map)))
                walks.push_back({file, std::move(walk.inputs)});
        } catch (const Error&) {
            continue; // it is only a shortcut, and `walk` names what is wrong with it
        }
    }
    return walks;
}

std::vector<std::optional<Reach::Target>> targetsOfSavedWalks(const Mover& mover, Vec2 start, const ReachQuery& query) {
    std::vector<Rect> zones;
    for (const Landmark& target : query.targets)
        zones.push_back(target.box.grown(query.within));
    const RectIndex index(zones);
    std::vector<std::optional<Reach::Target>> targets(zones.size());
    std::vector<std::size_t> shortest(zones.size(), std::numeric_limits<std::size_t>::max());
    for (const SavedWalk& saved : query.savedWalks) {
        Stance stance = mover.standing(start);
        Walk played;
        std::size_t steps = 0;
        for (const Hold& hold : saved.inputs) {
            for (std::size_t step = 0; step < hold.steps && !stance.hasEnded(); ++step) {
                stance = mover.step(stance, hold.controls).to;
                played.append({hold.controls});
                ++steps;
                const Rect box = mover.mapBoxAt(stance.feet);
                for (const std::uint32_t near : index.meeting(box)) {
                    const double gap = gapBetween(box, query.targets[near].box);
                    if (gap > query.within || stance.fate == Fate::Died || steps >= shortest[near])
                        continue;
                    shortest[near] = steps;
                    targets[near] = {.landmark = query.targets[near],
                                     .reached = true,
                                     .way = {mover.solids().toMap(stance.feet), played.inputs},
                                     .distance = gap,
                                     .savedWalk = saved.name};
                }
            }
        }
    }
    return targets;
}

} // namespace tilescope
