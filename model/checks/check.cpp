#include "model/checks/check.hpp"

#include "model/base/lookup.hpp"
#include "model/scene/placement.hpp"

#include <tuple>

namespace tilescope {
namespace {

FindingSink checkForErrors(const Project& project) {
    FindingSink sink = project.readerFindings;
    for (const auto check : {checkTiles, checkProperties, checkIds, checkClips})
        check(project, sink);
    return sink;
}

/// Gives each finding that has no place that of the thing that it is in. Readers report before the map exists.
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
        for (EntityRef ref{index, 0}; ref.entity < map.entities.size(); ++ref.entity)
            offer(map.entities[ref.entity].source, placeOf(project, ref));
        for (PointRef ref{index, 0}; ref.point < map.points.size(); ++ref.point)
            offer(map.points[ref.point].source, placeOf(project, ref));
        for (NodeRef ref{index, 0}; ref.node < map.nodes.size(); ++ref.node)
            offer(map.nodes[ref.node].source, placeOf(project, ref));
        for (ColliderRef ref{MapRef{index}}; ref.collider < map.colliders.size(); ++ref.collider)
            if (const Collider& collider = map.colliders[ref.collider].collider; !collider.points.empty())
                offer(collider.source, placeOf(project, ref));
        for (std::size_t position = 0; position < map.layers.size(); ++position)
            if (const Layer& layer = map.layers[position]; anyBelow(layer.addressing.container))
                forEachTile(layer, [&](const TileSpot& spot) {
                    offer(tileSource(layer, spot), placeOf(project, TileRef{index, position, spot}));
                });
    }
}

} // namespace

std::vector<Finding> checkProject(const Project& project, const FindingSink& others) {
    FindingSink sink = checkForErrors(project);
    sink.merge(others);
    for (const auto check : {checkShapes, checkPhysics, checkSeams, checkSpawns, checkLayout, checkCells, checkWorlds})
        check(project, sink);
    if (project.format.check != nullptr)
        project.format.check(project, sink);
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

std::optional<std::size_t> mapOf(const Project& project, const Occurrence& occurrence) {
    if (occurrence.place)
        return occurrence.place->map;
    return indexWhere(project.maps, [&](const Map& map) {
        const bool isWholeFile = map.source.pointer.empty() || map.source.syntax == Syntax::Xml;
        return (isWholeFile ? map.source.file == occurrence.source.file : map.source.holds(occurrence.source)) ||
               (!map.nodes.empty() && map.nodes.front().source.file == occurrence.source.file);
    });
}

} // namespace tilescope
