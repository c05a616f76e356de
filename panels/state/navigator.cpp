#include "panels/state/navigator.hpp"

#include "model/inspect/appearance.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/counterpart.hpp"

namespace tilescope {

void Navigator::follow(const Item& item) {
    if (const auto map = mapOf(item))
        view_.showMap(*map);
    if (const auto tile = sheetTileOf(document_.project(), item))
        tileset_ = tile->tileset;
    if (auto played = clipOf(document_.project(), item)) {
        clip_ = std::move(played);
        clipOwner_ = item;
    }
}

void Navigator::select(const Item& item, std::optional<Source> focus) {
    // Only a choice of the thing itself changes the tab: following a finding must not hide the findings.
    if (const auto* chosen = std::get_if<TilesetRef>(&item); chosen != nullptr && !focus) {
        tileset_ = chosen->tileset;
        tab = Tab::Tileset;
    } else if (clipOf(document_.project(), item) && !focus && !std::holds_alternative<SheetTileRef>(item)) {
        tab = Tab::Animation;
    }
    selection.select({item, std::move(focus)});
    follow(item);
}

void Navigator::reveal(const Item& item, std::optional<Source> focus) {
    select(item, std::move(focus));
    Rect area = boundsOf(view_.scene, item);
    if (const auto* ref = std::get_if<NodeRef>(&item))
        if (const Node& node = view_.scene.map().nodes[ref->node]; node.emitter)
            area.include(particleReach(*node.emitter, node.area, view_.scene.map().renderScale));
    view_.flyTo(view_.scene.mapIndex, area);
}

void Navigator::reveal(const Occurrence& occurrence) {
    const auto item = itemAt(document_.project(), occurrence.source, occurrence.place);
    if (item)
        reveal(*item, occurrence.source);
    if (occurrence.place && (!item || boundsOf(view_.scene, *item).empty()))
        view_.flyTo(occurrence.place->map,
                    Rect::at(occurrence.place->at, document_.project().maps[occurrence.place->map].cellSize));
}

void Navigator::goBack() {
    selection.goBack();
    if (const Selection::Entry* entry = selection.entry())
        reveal(Item(entry->item), entry->focus);
}

void Navigator::goForward() {
    selection.goForward();
    if (const Selection::Entry* entry = selection.entry())
        reveal(Item(entry->item), entry->focus);
}

Navigator::Bookmark Navigator::bookmarkIn(const Project& other) const {
    const auto carried = [&](const std::optional<Item>& item) {
        return item ? counterpart(document_.project(), *item, other) : std::nullopt;
    };
    return {carried(selection.item()), carried(clipOwner_),
            tileset_ < document_.project().tilesets.size() ? carried(TilesetRef{tileset_}) : std::nullopt};
}

void Navigator::restart(const Bookmark& bookmark) {
    selection = {};
    if (bookmark.selected)
        selection.select({*bookmark.selected});
    clipOwner_ = bookmark.animated;
    clip_ = clipOwner_ ? clipOf(document_.project(), *clipOwner_) : nullptr;
    tileset_ = bookmark.tileset ? std::get<TilesetRef>(*bookmark.tileset).tileset : 0;
}

} // namespace tilescope
