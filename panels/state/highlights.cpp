#include "panels/state/highlights.hpp"

#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/uses.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

void Highlights::showUses(const SheetTileRef& tile) {
    constexpr std::size_t mostUsesMarked = 1'000'000;
    const auto found = usesOf(
        document_.project(), [&](const TileKind& kind) { return showsTile(document_.project(), kind, tile); },
        mostUsesMarked);
    uses = std::make_shared<const Marks>(Marks::ofTiles(document_.project(), found));
    notices_.show({Severity::Note, found.empty()
                                       ? "No map places this tile"
                                       : "Marked " + counted(found.size(), "use") + "; Esc clears the marks"});
    if (!found.empty()) {
        const std::size_t map = uses->boundsOn(view_.scene.mapIndex).empty() ? found.front().map : view_.scene.mapIndex;
        view_.flyTo(map, uses->boundsOn(map));
    }
}

void Highlights::light(std::span<const Item> items) {
    std::vector<Marks::Mark> boxes;
    std::optional<Scene> scene;
    for (const Item& item : items) {
        if (const auto map = mapOf(item)) {
            if (!scene || scene->mapIndex != *map)
                scene = Scene::of(document_.project(), *map);
            boxes.push_back({*map, std::nullopt, boundsOf(*scene, item), palette::yellow});
        }
    }
    uses = boxes.empty() ? nullptr : std::make_shared<const Marks>(std::move(boxes));
}

std::shared_ptr<const Marks> Highlights::marks() const {
    return !uses && marksChanges && document_.comparison() ? document_.comparison()->marks : uses;
}

} // namespace tilescope
