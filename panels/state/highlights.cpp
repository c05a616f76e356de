#include "panels/state/highlights.hpp"

#include "model/base/text.hpp"
#include "model/inspect/uses.hpp"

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

std::shared_ptr<const Marks> Highlights::marks() const {
    return !uses && marksChanges && document_.comparison() ? document_.comparison()->marks : uses;
}

} // namespace tilescope
