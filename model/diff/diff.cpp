#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/diff/cell_changes.hpp"
#include "model/diff/folding.hpp"
#include "model/diff/place_changes.hpp"
#include "model/diff/tile_changes.hpp"
#include "model/scene/naming.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

using PairingSide = std::optional<std::size_t> Pairing::*;

/// Old files give no ids, and gain them when they are saved again. Such ids tell nothing of what was there before.
void forgetOneSidedIds(FactList& before, FactList& after) {
    const auto lacksIds = [](const FactList& list) {
        return std::ranges::all_of(list, &std::string::empty, &Facts::id);
    };
    if (lacksIds(before) != lacksIds(after) && !before.empty() && !after.empty())
        for (Facts& facts : lacksIds(before) ? after : before)
            facts.id.clear();
}

/// A map that goes by its path keeps its name when it is saved in another syntax, and a map stays in a world that is
/// renamed.
FactList mapsAsNowNamed(const Project& before, const Project& after) {
    const auto withoutExtension = [](const Map& map) { return map.name.substr(0, map.name.rfind('.')); };
    FactList list = mapFacts(before);
    for (const Map& now : after.maps) {
        if (now.name != now.source.file || indexOf(before.maps, &Map::name, now.name))
            continue;
        const auto old = indexWhere(before.maps, [&](const Map& map) {
            return withoutExtension(map) == withoutExtension(now) && !indexOf(after.maps, &Map::name, map.name);
        });
        if (old)
            list[*old].name = now.name;
    }
    for (const World& world : before.worlds)
        if (const auto now = world.id.empty() ? std::nullopt : indexOf(after.worlds, &World::id, world.id))
            for (const std::size_t map : world.maps)
                list[map].aspects[*indexOf(list[map].aspects, &Property::name, "world")].value =
                    after.worlds[*now].name;
    return list;
}

/// Adds to each figure its layer, by the name that this has now, since it may have had another or no id.
void nameLayersOfFigures(FactList& entities, const Map& map, std::span<const Pairing> layers, PairingSide side,
                         const Map& now) {
    const Naming naming(now.layers, &Layer::name);
    std::vector<std::string> names(map.layers.size());
    for (const Pairing& pair : layers)
        if (pair.*side)
            names[*(pair.*side)] = pair.after ? naming.uniqueName(*pair.after) : map.layers[*(pair.*side)].name;
    for (std::size_t index = 0; index < entities.size(); ++index)
        if (const Entity& entity = map.entities[index]; entity.figure)
            entities[index].aspects.push_back({"layer", names[*entity.layer]});
}

/// Entities that have no ids are matched only with others of their declared kind.
void scopeByDefinition(FactList& entities, const Scene& scene) {
    for (std::size_t index = 0; scene.map().entityIds == IdScope::Universal && index < entities.size(); ++index)
        if (entities[index].id.empty())
            entities[index].scope = scene.project->definitionOf(scene.map().entities[index])->id;
}

class Differ {
public:
    explicit Differ(const std::pair<Edition, Edition>& editions)
        : before_(editions.first), after_(editions.second), log_(before_.project, after_.project) {}

    std::vector<Change> run() {
        const std::vector<Pairing> maps = compareMapFacts();
        comparePlaces(before_.project, after_.project, maps, log_);
        log_.compare("tileset", tilesetsOf(before_, maps, &Pairing::before), tilesetsOf(after_, maps, &Pairing::after));
        compareImages();
        for (const FactKind<Edition>& kind : projectFactKinds())
            log_.compare(kind.name, kind.factsOf(before_), kind.factsOf(after_));

        std::vector<Change> changes = log_.take();
        std::size_t compared = 0;
        for (const Pairing& pair : maps) {
            if (!pair.before || !pair.after)
                continue;
            ++compared;
            compareMaps(Scene::of(before_.project, *pair.before), Scene::of(after_.project, *pair.after));
            std::vector<Change> ofMap = log_.take();
            foldDerivedTiles(ofMap, before_.project.maps[*pair.before], after_.project.maps[*pair.after]);
            if (before_.project.maps[*pair.before].frame != after_.project.maps[*pair.after].frame)
                foldUnderResize(ofMap, changes, after_.project, *pair.after);
            std::ranges::move(ofMap, std::back_inserter(changes));
        }
        matchEntitiesAcrossMaps(changes, before_, after_);
        if (after_.project.sharesLayers)
            foldSharedLayers(changes, compared);
        return changes;
    }

private:
    std::vector<Pairing> compareMapFacts() {
        FactList old = mapsAsNowNamed(before_.project, after_.project);
        FactList now = mapFacts(after_.project);
        forgetOneSidedIds(old, now);
        for (const Pairing& pair : pairUp(old, now)) // a map whose edge was dragged has not moved
            if (pair.before && pair.after && old[*pair.before].position)
                *old[*pair.before].position -=
                    contentShift(before_.project.maps[*pair.before], after_.project.maps[*pair.after]);
        return log_.compare("map", old, now);
    }

    /// The tilesets that are part of a map come and go with it.
    static FactList tilesetsOf(const Edition& edition, std::span<const Pairing> maps, PairingSide side) {
        FactList kept;
        FactList all = tilesetFacts(edition);
        for (std::size_t index = 0; index < all.size(); ++index) {
            const auto map = edition.project.tilesets[index].map;
            const auto pair = map ? indexOf(maps, side, map) : std::nullopt;
            if (pair && !(maps[*pair].before && maps[*pair].after))
                continue;
            all[index].scope = pair ? std::to_string(*pair) : "";
            kept.push_back(std::move(all[index]));
        }
        return kept;
    }

    static FactList entitiesOf(const Edition& edition, const Scene& scene, std::span<const Pairing> layers,
                               PairingSide side) {
        FactList list = factsOf(scene.map().entities,
                                [&](const Entity&, std::size_t index) { return entityFacts(edition, scene, index); });
        for (std::size_t index = 0; scene.map().entityIds == IdScope::Layer && index < list.size(); ++index)
            list[index].scope = std::to_string(*indexOf(layers, side, scene.map().entities[index].layer));
        return list;
    }

    void compareImages() {
        const auto before = before_.sheets();
        for (const auto& [key, image] : after_.sheets()) {
            const auto old = before.find(key);
            if (old == before.end() || old->second == nullptr || image == nullptr)
                continue;
            const Change base{.kind = "image", .name = image->path};
            if (old->second->size != image->size) {
                log_.add(base, ChangeType::Changed, pointText(old->second->size), pointText(image->size)).aspect =
                    "size";
            } else if (const PixelDifference difference = comparePixels(*old->second, *image, 0);
                       difference.count > 0) {
                log_.add(base, ChangeType::Changed, std::nullopt,
                         fmt::format("{} within {} to {}", counted(difference.count, "pixel"),
                                     pointText(difference.bounds.min), pointText(difference.bounds.max)))
                    .aspect = "pixels";
            }
        }
    }

    void compareMaps(const Scene& before, const Scene& after) {
        const Change base{.map = after.map().name, .mapIndex = after.mapIndex};
        FactList oldLayers = layerFacts(before_, before);
        FactList newLayers = layerFacts(after_, after);
        forgetOneSidedIds(oldLayers, newLayers);
        const std::vector<Pairing> layers = log_.compare("layer", oldLayers, newLayers, base);
        for (const std::size_t moved : reordered(layers)) {
            Change& change = log_.add(base, ChangeType::Moved, static_cast<std::int64_t>(*layers[moved].before),
                                      static_cast<std::int64_t>(*layers[moved].after));
            change.kind = "layer";
            change.name = after.map().layers[*layers[moved].after].name;
        }
        compareCells(before.map(), after.map(), layers, base, log_);
        compareTiles(before_, before, after_, after, layers, base, log_);
        compareEntities(before, after, layers, base);
        for (const FactKind<Scene>& kind : mapFactKinds())
            log_.compare(kind.name, kind.factsOf(before), kind.factsOf(after), base);
    }

    void compareEntities(const Scene& before, const Scene& after, std::span<const Pairing> layers, const Change& base) {
        FactList old = entitiesOf(before_, before, layers, &Pairing::before);
        FactList now = entitiesOf(after_, after, layers, &Pairing::after);
        shiftEntities(old, before.map(), after.map());
        forgetOneSidedIds(old, now);
        scopeByDefinition(old, before);
        scopeByDefinition(now, after);
        nameLayersOfFigures(old, before.map(), layers, &Pairing::before, after.map());
        nameLayersOfFigures(now, after.map(), layers, &Pairing::after, after.map());
        const std::vector<Pairing> pairs = log_.compare("entity", old, now, base);

        std::vector<std::size_t> rankOfOld(old.size());
        for (const Layer& layer : before.map().layers)
            for (std::size_t rank = 0; rank < layer.index.drawOrder.size(); ++rank)
                rankOfOld[layer.index.drawOrder[rank]] = rank;
        const auto alike = [](const Facts& a, const Facts& b) {
            return a.position == b.position && a.aspects == b.aspects;
        };
        for (const Layer& layer : after.map().layers) {
            const std::vector<std::size_t>& order = layer.index.drawOrder;
            std::vector<std::optional<std::size_t>> oldRanks(order.size());
            for (std::size_t rank = 0; rank < order.size(); ++rank) // what changed otherwise is reported already
                if (const auto twin = pairs[order[rank]].before; twin && alike(old[*twin], now[order[rank]]))
                    oldRanks[rank] = rankOfOld[*twin];
            const auto behind = [&](std::size_t rank) {
                return layer.index.entities.meeting(entityBounds(after_.project, after.map().entities[order[rank]]));
            };
            const auto shows = [&](std::size_t a, std::size_t b) {
                return overlap(now[order[a]].area, now[order[b]].area) && !alike(now[order[a]], now[order[b]]);
            };
            for (const auto& [front, back] : overtakers(oldRanks, behind, shows))
                log_.add(changeOf("entity", now[order[front]], base), ChangeType::Changed, std::nullopt,
                         "now in front of " + inQuotes(now[order[back]].title))
                    .aspect = "draw order";
        }
    }

    const Edition& before_;
    const Edition& after_;
    ChangeLog log_;
};

} // namespace

std::vector<Change> diffProjects(const Project& before, const Project& after) {
    const auto editions = editionsOf(before, after);
    return Differ(editions).run();
}

} // namespace tilescope
