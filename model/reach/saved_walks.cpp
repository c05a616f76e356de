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

std::vector<std::optional<Reach::Target>> targetsOfSavedWalks(const Playfield& playfield, Vec2 start,
                                                              const ReachQuery& query) {
    std::vector<Rect> zones;
    for (const Landmark& target : query.targets)
        zones.push_back(target.box.grown(query.within));
    const RectIndex index(zones);

    std::vector<std::optional<Reach::Target>> targets(zones.size());
    std::vector<std::size_t> shortest(zones.size(), std::numeric_limits<std::size_t>::max());
    for (const SavedWalk& saved : query.savedWalks) {
        Situation now = playfield.standing(start);
        const auto goesOn = [&] { return !now.stance.hasEnded() && (query.world || now.map == query.map); };
        Walk played;
        std::size_t steps = 0;
        for (const Hold& hold : saved.inputs) {
            for (std::size_t step = 0; step < hold.steps && goesOn(); ++step) {
                now = playfield.step(now, hold.controls).to;
                played.append({hold.controls});
                ++steps;
                const Rect box = playfield.moverIn(now).mapBoxAt(now.stance.feet);
                for (const std::uint32_t near : index.meeting(box)) {
                    const Landmark& target = query.targets[near];
                    const double gap = gapBetween(box, target.box);
                    if (target.map != now.map || gap > query.within || now.stance.hasEnded() || steps >= shortest[near])
                        continue;
                    shortest[near] = steps;
                    targets[near] = {.landmark = target,
                                     .reached = true,
                                     .way = {*playfield.feetOn(now.map, now), played.inputs, now.map},
                                     .distance = gap,
                                     .savedWalk = saved.name};
                }
            }
        }
    }
    return targets;
}

} // namespace tilescope
