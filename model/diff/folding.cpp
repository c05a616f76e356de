#include "model/diff/folding.hpp"

#include "model/base/lookup.hpp"
#include "model/diff/fact_text.hpp"

#include <algorithm>
#include <map>

namespace tilescope {

namespace {

/// `causes` has, for each change, the one that it follows from, if any.
void foldInto(std::vector<Change>& changes, std::span<const std::optional<std::size_t>> causes) {
    for (std::size_t index = 0; index < changes.size(); ++index) {
        if (const auto cause = causes[index]) {
            assert(!causes[*cause]);
            changes[*cause].folded.push_back(std::move(changes[index]));
        }
    }
    std::vector<Change> kept;
    for (std::size_t index = 0; index < changes.size(); ++index)
        if (!causes[index])
            kept.push_back(std::move(changes[index]));
    changes = std::move(kept);
}

/// The edits that may have changed the tiles of one derived layer.
class Causes {
public:
    Causes(std::span<const Change> changes, const Map& map, const Layer& layer, double reach) : changes_(changes) {
        const Derivation& derivation = *layer.derivation;
        std::vector<Rect> reaches(changes.size());
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const Change& change = changes[index];
            const auto isEditOf = [&](std::size_t input) {
                return change.layer == map.layers[input].name &&
                       (change.kind == "cell" || (change.kind == "tile" && !map.layers[input].derivation));
            };
            if (std::ranges::any_of(derivation.inputs, isEditOf))
                reaches[index] = Rect::around(*change.cell, reach);
            else if (change.kind == "layer" && change.name == layer.name &&
                     findProperty(derivation.recipe, change.aspect) != nullptr)
                recipeChange_ = index;
        }
        edits_ = RectIndex(reaches);
    }

    std::optional<std::size_t> of(Cell tile) const {
        const std::vector<std::uint32_t> near = edits_.meeting(Rect::around(tile, 0));
        if (near.empty())
            return recipeChange_;
        return std::ranges::min(near, {}, [&](std::size_t edit) { return length(Vec2(*changes_[edit].cell - tile)); });
    }

private:
    std::span<const Change> changes_;
    RectIndex edits_;
    std::optional<std::size_t> recipeChange_;
};

} // namespace

void foldDerivedTiles(std::vector<Change>& changes, const Map& before, const Map& after) {
    if (std::ranges::none_of(after.layers, [](const Layer& layer) { return layer.derivation.has_value(); }))
        return;
    std::vector<std::optional<std::size_t>> causes(changes.size());
    for (const Layer& layer : after.layers) {
        // A change names its layer, so it cannot be told from one on another layer of that name.
        if (!layer.derivation || std::ranges::count(after.layers, layer.name, &Layer::name) > 1)
            continue;
        double reach = layer.derivation->reach;
        if (const auto old = indexOf(before.layers, &Layer::id, layer.id); old && before.layers[*old].derivation)
            reach = std::max(reach, before.layers[*old].derivation->reach);
        // A tile that is off the grid takes its neighbours off it too.
        const Causes candidates(changes, after, layer, reach + 1);
        for (std::size_t index = 0; index < changes.size(); ++index)
            if (changes[index].kind == "tile" && changes[index].layer == layer.name)
                causes[index] = candidates.of(*changes[index].cell);
    }
    foldInto(changes, causes);
}

void foldUnderResize(std::vector<Change>& changes, std::span<Change> earlier, const Project& project, std::size_t map) {
    const auto resize = indexWhere(
        earlier, [&](const Change& change) { return change.aspect == "frame" && change.item == Item(MapRef{map}); });
    if (!resize)
        return;
    const auto derived = std::ranges::stable_partition(changes, [&](const Change& change) {
        return change.kind != "tile" || std::ranges::none_of(project.maps[map].layers, [&](const Layer& layer) {
                   return layer.derivation && layer.name == change.layer;
               });
    });
    std::ranges::move(derived, std::back_inserter(earlier[*resize].folded));
    changes.erase(derived.begin(), derived.end());
}

void foldSharedLayers(std::vector<Change>& changes, std::size_t mapCount) {
    const auto spelled = [](const std::optional<Value>& value) { return value ? typedText(*value) : ""; };
    std::map<std::pair<ChangeType, std::array<std::string, 4>>, std::vector<std::size_t>> alike;
    for (std::size_t index = 0; index < changes.size(); ++index)
        if (const Change& change = changes[index]; change.kind == "layer")
            alike[{change.type, {change.name, change.aspect, spelled(change.before), spelled(change.after)}}].push_back(
                index);

    std::vector<std::optional<std::size_t>> causes(changes.size());
    for (const auto& [likeness, members] : alike) {
        if (mapCount < 2 || members.size() != mapCount)
            continue;
        changes[members.front()].map.clear();
        for (const std::size_t member : std::span(members).subspan(1))
            causes[member] = members.front();
    }
    foldInto(changes, causes);
}

} // namespace tilescope
