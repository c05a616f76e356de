#include "model/movement/warp_ends.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/spelling.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/refs.hpp"
#include "model/rules/placeholders.hpp"
#include "model/scene/naming.hpp"

namespace tilescope {

const std::vector<Landmark>& WarpEnds::landmarksOn(std::size_t map) {
    const auto [entry, isNew] = landmarks_.try_emplace(map);
    if (isNew)
        entry->second = landmarksOf(project_, map, rules_);
    return entry->second;
}

std::size_t WarpEnds::mapNamed(const std::string& name) const {
    const Naming maps(project_.maps, &Map::name);
    const std::string file = paths::withForwardSlashes(name);
    for (const std::string_view spelling : {std::string_view(name), paths::stemOf(file)})
        if (const std::vector<std::size_t> found = maps.find(spelling); !found.empty())
            return found.front();
    if (const auto byId = indexOf(project_.maps, &Map::id, name))
        return *byId;
    std::vector<std::string_view> names;
    std::ranges::transform(project_.maps, std::back_inserter(names), &Map::name);
    throw Error(fmt::format(R"(there is no map "{}"; the nearest is "{}")", name, nearestWord(name, names)));
}

std::optional<Place> WarpEnds::placeNamed(std::size_t map, const std::string& name, const Item& warp) {
    const std::vector<Landmark> found = landmarksMatching(landmarksOn(map), name, map);
    // Two pipes that share a name lead to each other.
    const auto other = indexWhere(found, [&](const Landmark& place) { return place.item != warp; });
    return found.empty() ? std::nullopt : std::optional(Place{map, found[other.value_or(0)].feet()});
}

std::optional<Place> WarpEnds::endOf(const Item& thing, const Rule::Warp& warp) {
    const std::vector<ItemField> fields = fieldsOf(project_, thing);
    std::optional<std::string> lacking;
    const auto filled = [&](const std::optional<std::string>& text) {
        const FilledText result = FilledText::of(text.value_or(""), fields);
        lacking = lacking ? lacking : result.missing;
        return result.texts.empty() ? std::nullopt : std::optional(result.texts.front());
    };
    const std::optional<std::string> mapName = filled(warp.map);
    const std::optional<std::string> to = filled(warp.to);
    if (!mapName && !to && lacking)
        throw Error(fmt::format(R"(it has no property "{}")", *lacking));
    if (!mapName && !to && (warp.map || warp.to))
        return std::nullopt;

    const std::size_t map = mapName ? mapNamed(*mapName) : mapOf(thing).value();
    if (!to) {
        const std::vector<Landmark> starts = usualStarts(landmarksOn(map));
        if (starts.empty())
            throw Error(fmt::format(R"(the map "{}" has no start)", project_.maps[map].name));
        return Place{map, starts.front().feet()};
    }
    if (const auto place = placeNamed(map, *to, thing))
        return place;
    if (const auto target = mapName ? std::nullopt : resolveRef(project_, map, *to); target && mapOf(*target))
        if (const auto place = placeNamed(*mapOf(*target), *to, thing))
            return place;
    throw Error(fmt::format(R"(nothing on the map "{}" is named "{}")", project_.maps[map].name, *to));
}

} // namespace tilescope
