#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/diff/change.hpp"
#include "model/diff/fact_text.hpp"
#include "model/diff/matching.hpp"
#include "model/inspect/properties.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// 5 and 5.0 are the same number.
bool sameValue(const std::optional<Value>& a, const std::optional<Value>& b) {
    const auto isNumber = [](const std::optional<Value>& value) {
        return value && (std::holds_alternative<double>(*value) || std::holds_alternative<std::int64_t>(*value));
    };
    return a == b || (isNumber(a) && isNumber(b) && textOf(*a) == textOf(*b));
}

/// Calls `visit(name, old, new)` for each name of either list.
template <class Visit>
void forEachName(const Properties& before, const Properties& after, Visit visit) {
    std::map<std::string_view, std::pair<std::optional<Value>, std::optional<Value>>> values;
    for (const Property& property : before)
        values[property.name].first = property.value;
    for (const Property& property : after)
        values[property.name].second = property.value;
    for (auto& [name, pair] : values)
        visit(std::string(name), pair.first, pair.second);
}

/// What a thing that does not set the property gets from elsewhere.
std::optional<Value> inherited(const Project& project, const Facts& facts, const std::string& name) {
    if (!facts.item || !std::holds_alternative<EntityRef>(*facts.item))
        return std::nullopt;
    const std::vector<ResolvedProperty> properties = propertiesOf(project, *facts.item);
    const auto index = indexOf(properties, &ResolvedProperty::name, name);
    return index ? std::optional(properties[*index].value) : std::nullopt;
}

class Differ {
public:
    Differ(const Project& before, const Project& after) : before_(before), after_(after) {}

    std::vector<Change> run() {
        const std::vector<Pairing> maps = compare("map", mapFacts(before_), mapFacts(after_), {});
        compareTilesets(maps);
        compareImages();
        for (const FactKind<Project>& kind : projectFactKinds())
            compare(kind.name, kind.factsOf(before_), kind.factsOf(after_), {});
        for (const Pairing& pair : maps)
            if (pair.before && pair.after)
                compareMaps(Scene::of(before_, *pair.before), Scene::of(after_, *pair.after));
        return std::move(changes_);
    }

private:
    /// `base` gives the map.
    std::vector<Pairing> compare(std::string_view kind, const FactList& before, const FactList& after,
                                 const Change& base) {
        std::vector<Pairing> pairs = pairUp(before, after);
        for (const Pairing& pair : pairs) {
            const Facts& facts = pair.after ? after[*pair.after] : before[*pair.before];
            Change change = base;
            change.kind = kind;
            change.id = facts.id;
            change.name = facts.title.empty() ? facts.name : facts.title;
            change.layer = facts.layer;
            change.area = facts.area;
            change.item = pair.after ? facts.item : std::nullopt;
            if (pair.before && pair.after) {
                compareFacts(before[*pair.before], facts, change);
            } else {
                change.type = pair.after ? ChangeType::Added : ChangeType::Removed;
                changes_.push_back(std::move(change));
            }
        }
        return pairs;
    }

    Change& add(const Change& base, ChangeType type, std::optional<Value> before, std::optional<Value> after) {
        Change& change = changes_.emplace_back(base);
        change.type = type;
        change.before = std::move(before);
        change.after = std::move(after);
        return change;
    }

    void compareFacts(const Facts& before, const Facts& after, const Change& base) {
        if (before.name != after.name)
            add(base, ChangeType::Renamed, before.name, after.name);
        if (before.position != after.position)
            add(base, ChangeType::Moved, pointText(*before.position), pointText(*after.position)).oldArea = before.area;
        if (before.aspects != after.aspects)
            forEachName(before.aspects, after.aspects, [&](const std::string& name, const auto& old, const auto& now) {
                if (!sameValue(old, now))
                    add(base, ChangeType::Changed, old.value_or(Value{}), now.value_or(Value{})).aspect = name;
            });
        forEachName(before.types, after.types, [&](const std::string& name, const auto& old, const auto& now) {
            if (old && now && old != now) // a new or removed property is reported below
                add(base, ChangeType::Changed, old, now).aspect = name;
        });
        if (before.properties == after.properties)
            return;
        forEachName(before.properties, after.properties,
                    [&](const std::string& name, std::optional<Value> old, std::optional<Value> now) {
                        old = old ? old : inherited(before_, before, name);
                        now = now ? now : inherited(after_, after, name);
                        if (sameValue(old, now))
                            return;
                        const ChangeType oneSided = now ? ChangeType::Added : ChangeType::Removed;
                        Change& change = add(base, old && now ? ChangeType::Changed : oneSided, old, now);
                        change.kind = "property";
                        change.owner = std::exchange(change.name, name);
                    });
    }

    /// tilemap-editor's tilesets belong to maps, and come and go with them.
    void compareTilesets(std::span<const Pairing> maps) {
        FactList before = tilesetFacts(before_);
        FactList after = tilesetFacts(after_);
        const auto scopeByMap = [&](FactList& list, const Project& project,
                                    std::optional<std::size_t> Pairing::* side) {
            if (project.format.stableIds)
                return;
            for (std::size_t index = 0; index < list.size(); ++index)
                if (const auto pair = indexOf(maps, side, project.tilesets[index].map);
                    maps[*pair].before && maps[*pair].after)
                    list[index].scope = std::to_string(*pair);
            std::erase_if(list, [](const Facts& facts) { return facts.scope.empty(); });
        };
        scopeByMap(before, before_, &Pairing::before);
        scopeByMap(after, after_, &Pairing::after);
        compare("tileset", before, after, {});
    }

    void compareImages() {
        const auto before = keyedImages(before_);
        for (const auto& [key, image] : keyedImages(after_)) {
            const auto old = before.find(key);
            if (old == before.end() || old->second == nullptr || image == nullptr)
                continue;
            const Change base{.kind = "image", .name = image->path};
            if (old->second->size != image->size) {
                add(base, ChangeType::Changed, pointText(old->second->size), pointText(image->size)).aspect = "size";
            } else if (const PixelDifference difference = comparePixels(*old->second, *image, 0);
                       difference.count > 0) {
                add(base, ChangeType::Changed, std::nullopt,
                    fmt::format("{} within {} to {}", counted(difference.count, "pixel"),
                                pointText(difference.bounds.min), pointText(difference.bounds.max)))
                    .aspect = "pixels";
            }
        }
    }

    void compareMaps(const Scene& before, const Scene& after) {
        const Change base{.map = after.map().name, .mapIndex = after.mapIndex};
        const std::vector<Pairing> layers = compare("layer", layerFacts(before), layerFacts(after), base);
        for (const std::size_t moved : reordered(layers)) {
            Change& change = add(base, ChangeType::Moved, static_cast<std::int64_t>(*layers[moved].before),
                                 static_cast<std::int64_t>(*layers[moved].after));
            change.kind = "layer";
            change.name = after.map().layers[*layers[moved].after].name;
        }
        std::map<std::string, std::size_t> looks;
        const auto looksOf = [&](const Scene& scene) {
            std::vector<std::size_t> numbers;
            for (const TileKind& kind : scene.map().tileKinds)
                numbers.push_back(
                    looks.try_emplace(tileText(*scene.project, kind, TilesetBy::Identity), looks.size()).first->second);
            return numbers;
        };
        const Side old{before, looksOf(before)};
        const Side now{after, looksOf(after)};
        for (const Pairing& pair : layers)
            if (pair.before && pair.after)
                compareTiles(old, now, pair, base);

        // An object's key is unique only within its layer.
        const auto entitiesOf = [&](const Scene& scene, std::optional<std::size_t> Pairing::* side) {
            FactList list = entityFacts(scene);
            for (std::size_t index = 0; !scene.project->format.stableIds && index < list.size(); ++index)
                list[index].scope = std::to_string(*indexOf(layers, side, scene.map().entities[index].layer));
            return list;
        };
        compare("entity", entitiesOf(before, &Pairing::before), entitiesOf(after, &Pairing::after), base);
        for (const FactKind<Scene>& kind : mapFactKinds())
            compare(kind.name, kind.factsOf(before), kind.factsOf(after), base);
    }

    struct Side {
        const Scene& scene;
        /// For each tile kind, a number that is equal on both sides if the tiles look alike.
        std::vector<std::size_t> looks;
    };

    void compareTiles(const Side& before, const Side& after, const Pairing& layers, const Change& base) {
        const Layer& oldLayer = before.scene.map().layers[*layers.before];
        const Layer& newLayer = after.scene.map().layers[*layers.after];
        const auto record = [&](const std::optional<TileSpot>& old, const std::optional<TileSpot>& now) {
            const auto text = [](const Side& side, const std::optional<TileSpot>& spot) {
                return spot ? std::optional<Value>(tileText(*side.scene.project, side.scene.map().tileKinds[spot->kind],
                                                            TilesetBy::Name))
                            : std::nullopt;
            };
            const ChangeType oneSided = now ? ChangeType::Added : ChangeType::Removed;
            Change& change =
                add(base, old && now ? ChangeType::Changed : oneSided, text(before, old), text(after, now));
            const TileSpot& spot = now ? *now : *old;
            change.kind = "tile";
            change.layer = newLayer.name;
            change.cell = spot.cell;
            change.area =
                tileBounds((now ? after : before).scene.map().tileKinds[spot.kind], spot.corner + newLayer.offset);
            if (now)
                change.item = TileRef{after.scene.mapIndex, *layers.after, *now};
        };
        newLayer.grid.forEach(CellRange::all(), [&](Cell cell, KindIndex kind) {
            const auto old = oldLayer.grid.at(cell);
            if (!old || before.looks[*old] != after.looks[kind])
                record(old ? std::optional(gridSpot(oldLayer, cell, *old)) : std::nullopt,
                       gridSpot(newLayer, cell, kind));
        });
        oldLayer.grid.forEach(CellRange::all(), [&](Cell cell, KindIndex kind) {
            if (!newLayer.grid.at(cell))
                record(gridSpot(oldLayer, cell, kind), std::nullopt);
        });
        compareFreeTiles(before, oldLayer, after, newLayer, record);
    }

    /// Free tiles have no ids, so they are matched by position.
    template <class Record>
    static void compareFreeTiles(const Side& before, const Layer& oldLayer, const Side& after, const Layer& newLayer,
                                 const Record& record) {
        std::map<std::pair<double, double>, std::pair<std::vector<TileSpot>, std::vector<TileSpot>>> stacks;
        for (std::size_t index = 0; index < oldLayer.freeTiles.size(); ++index)
            stacks[{oldLayer.freeTiles[index].corner.y, oldLayer.freeTiles[index].corner.x}].first.push_back(
                freeSpot(oldLayer, index));
        for (std::size_t index = 0; index < newLayer.freeTiles.size(); ++index) {
            const TileSpot spot = freeSpot(newLayer, index);
            auto& [old, added] = stacks[{spot.corner.y, spot.corner.x}];
            if (const auto same = std::ranges::find(old, after.looks[spot.kind],
                                                    [&](const TileSpot& other) { return before.looks[other.kind]; });
                same != old.end())
                old.erase(same);
            else
                added.push_back(spot);
        }
        const auto at = [](const std::vector<TileSpot>& stack, std::size_t index) {
            return index < stack.size() ? std::optional(stack[index]) : std::nullopt;
        };
        for (const auto& [position, stack] : stacks)
            for (std::size_t index = 0; index < std::max(stack.first.size(), stack.second.size()); ++index)
                record(at(stack.first, index), at(stack.second, index));
    }

    const Project& before_;
    const Project& after_;
    std::vector<Change> changes_;
};

} // namespace

std::vector<Change> diffProjects(const Project& before, const Project& after) {
    return Differ(before, after).run();
}

} // namespace tilescope
