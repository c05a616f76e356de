#include "model/checks/check.hpp"

#include "model/scene/placement.hpp"

namespace tilescope {
namespace {

FindingSink checkForErrors(const Project& project) {
    FindingSink sink = project.readerFindings;
    for (const auto check : {checkTiles, checkProperties, checkIds, checkClips})
        check(project, sink);
    return sink;
}

/// Readers report before the map exists. This gives their findings the place of the thing that they are in.
void addPlaces(const Project& project, std::vector<Finding>& findings) {
    std::multimap<Source, Occurrence*> placeless;
    for (Finding& finding : findings)
        for (Occurrence& occurrence : finding.occurrences)
            if (!occurrence.place && !occurrence.source.pointer.empty())
                placeless.emplace(occurrence.source, &occurrence);

    const auto offer = [&](const Source& source, Place place) {
        for (auto entry = placeless.lower_bound(source); entry != placeless.end() && entry->first.file == source.file &&
                                                         entry->first.pointer.starts_with(source.pointer);
             ++entry)
            if (const std::string& pointer = entry->first.pointer;
                pointer.size() == source.pointer.size() || pointer[source.pointer.size()] == '/')
                entry->second->place = place;
    };
    const auto anyBelow = [&](const Source& source) {
        const auto entry = placeless.upper_bound(source);
        return entry != placeless.end() && entry->first.file == source.file &&
               entry->first.pointer.starts_with(source.pointer + "/");
    };
    for (std::size_t index = 0; index < project.maps.size() && !placeless.empty(); ++index) {
        const Map& map = project.maps[index];
        for (const Entity& entity : map.entities)
            offer(entity.source, {index, entity.pose.position});
        for (const Point& point : map.points)
            offer(point.source, {index, point.position});
        for (const Node& node : map.nodes)
            offer(node.source, {index, node.area.min});
        for (const MapCollider& placed : map.colliders)
            if (!placed.collider.points.empty())
                offer(placed.collider.source, {index, placed.collider.points.front()});
        for (const Layer& layer : map.layers)
            if (anyBelow(layer.addressing.container) || anyBelow(layer.source.child("tiles")))
                forEachTile(layer, [&](const TileSpot& spot) {
                    offer(tileSource(layer, spot), {index, spot.corner + layer.offset});
                });
    }
}

} // namespace

std::vector<Finding> checkProject(const Project& project) {
    FindingSink sink = checkForErrors(project);
    for (const auto check : {checkShapes, checkPhysics, checkSeams, checkRuntimeLayers})
        check(project, sink);
    std::vector<Finding> findings = sink.findings();
    addPlaces(project, findings);
    std::ranges::stable_sort(findings, [](const Finding& a, const Finding& b) {
        return std::tie(b.severity, a.first().source.file, a.code) <
               std::tie(a.severity, b.first().source.file, b.code);
    });
    return findings;
}

std::size_t countErrors(const Project& project) {
    return Tally::of(checkForErrors(project).findings()).errors;
}

} // namespace tilescope
