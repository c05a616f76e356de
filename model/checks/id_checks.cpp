#include "model/checks/check.hpp"

#include <fmt/format.h>

#include <functional>
#include <unordered_map>

namespace tilescope {

namespace {

/// A kind of thing that has ids, and the ids that have been seen.
struct IdSpace {
    /// That of its defects, which baselines hash.
    std::string_view subject;
    /// For the message.
    std::string_view plural;
    std::string_view key = "id";
    std::optional<Severity> severity;
    std::unordered_map<std::string_view, const Source*> seen;

    /// Reports each thing whose id an earlier one has.
    template <class Thing, class Inner = std::identity>
    void check(const std::vector<Thing>& things, FindingSink& sink, Inner inner = {}) {
        for (const Thing& outer : things) {
            const auto& thing = std::invoke(inner, outer);
            const auto [first, isNew] = seen.try_emplace(thing.id, &thing.source);
            if (isNew || thing.id.empty())
                continue;
            const Source& other = *first->second;
            sink.add({Code::IdDuplicate, thing.source.child(key),
                      fmt::format("Two {} have the id {}: this and {}; give one a new id", plural, thing.id,
                                  other.file == thing.source.file ? other.pointer : other.file),
                      std::string(subject), thing.id, std::nullopt, severity});
        }
    }
};

} // namespace

void checkIds(const Project& project, FindingSink& sink) {
    const Format::Words& words = project.format.words;
    for (const Map& map : project.maps)
        IdSpace{"nodes", "nodes", "node_id"}.check(map.nodes, sink);
    IdSpace{"maps", "maps", words.idKey}.check(project.maps, sink);
    IdSpace{"worlds", "worlds", words.idKey}.check(project.worlds, sink);
    IdSpace{"tilesets", "tilesets", words.definitionIdKey}.check(project.tilesets, sink);
    IdSpace{"entity definitions", "entity definitions", words.definitionIdKey}.check(project.definitions, sink);

    // A game looks for a layer within its map, so the same id in another does no harm yet.
    IdSpace allLayers{"layers of maps", "layers", words.idKey, Severity::Note};
    IdSpace entities{"entities", "entities", words.idKey};
    for (const Map& map : project.maps) {
        IdSpace{"layers", "layers", words.idKey}.check(map.layers, sink);
        if (map.entityIds == IdScope::Universal)
            allLayers.check(map.layers, sink);
        else
            entities.seen = {};
        if (map.entityIds != IdScope::Layer)
            entities.check(map.entities, sink);
        IdSpace{"points", "points"}.check(map.points, sink);
        IdSpace{"colliders", "colliders"}.check(map.colliders, sink, &MapCollider::collider);
    }
}

} // namespace tilescope
