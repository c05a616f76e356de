#include "panels/state/navigator.hpp"

#include "model/base/lookup.hpp"
#include "model/collision/seams.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/counterpart.hpp"

namespace tilescope {

namespace {

std::optional<Overlay> overlayShowing(Code code) {
    const std::string_view name = infoOf(code).name;
    const auto isAbout = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return name.find(word) != std::string_view::npos; });
    };
    if (code == Code::ColliderSeam)
        return Overlay::Outline;
    if (isAbout({"colli", "polygon", "physics", "one-way", "floor", "solid"}))
        return Overlay::Colliders;
    if (isAbout({"emitter", "node", "area"}))
        return Overlay::Nodes;
    if (code == Code::CellUndefined)
        return Overlay::Cells;
    if (isAbout({"ref-"}))
        return Overlay::Points;
    return isAbout({"missing", "outside"}) ? std::optional(Overlay::Placeholders) : std::nullopt;
}

/// The shape that sticks out. It is this that must be mended, and not the tile that has it.
std::optional<ColliderRef> seamColliderAt(const Project& project, const Place& place) {
    std::optional<ColliderRef> found;
    forEachSeam(CollisionWorld(project, place.map), Rect::around(place.at, 2), [&](const Seam& seam) {
        if (length(seam.at - place.at) < 1e-6)
            found = seam.step < 0 ? seam.first : seam.second;
    });
    return found;
}

} // namespace

std::optional<ClipRef> Navigator::openClip() const {
    const std::optional<Item> item = selection.item();
    return item && tab == Tab::Animation && std::holds_alternative<ClipRef>(*item)
               ? std::optional(std::get<ClipRef>(*item))
               : std::nullopt;
}

void Navigator::follow(const Item& item) {
    if (const auto map = mapOf(item))
        view_.showMap(*map);
    if (const auto* ref = std::get_if<WorldRef>(&item)) {
        const std::vector<std::size_t>& maps = document_.project().worlds[ref->world].maps;
        if (!maps.empty() && !contains(maps, view_.scene.mapIndex))
            view_.showMap(maps.front());
        view_.showWorld(!maps.empty());
    }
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

void Navigator::reveal(Code code, const Occurrence& occurrence) {
    const Project& project = document_.project();
    const auto seam =
        code == Code::ColliderSeam && occurrence.place ? seamColliderAt(project, *occurrence.place) : std::nullopt;
    const auto item = seam ? std::optional<Item>(*seam) : itemAt(project, occurrence.source, occurrence.place);
    if (item)
        reveal(*item, seam ? colliderOf(project, *seam).source : occurrence.source);
    if (seam)
        view_.flyTo(occurrence.place->map,
                    Rect::around(occurrence.place->at, project.maps[occurrence.place->map].lattice.cellSize.x));
    spot = item && occurrence.place ? std::optional(std::pair(*item, occurrence.place->at)) : std::nullopt;
    if (const auto overlay = overlayShowing(code); overlay && occurrence.place)
        view_.show(*overlay);
    if (occurrence.place && (!item || boundsOf(view_.scene, *item).empty()))
        view_.flyTo(occurrence.place->map,
                    Rect::at(occurrence.place->at, document_.project().maps[occurrence.place->map].lattice.cellSize));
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

Scene Navigator::sceneWithSelection() const {
    Scene scene = view_.scene;
    if (const auto selected = selection.item())
        std::ranges::copy_if(outlineOf(scene, *selected), std::back_inserter(scene.markup.outlines),
                             [](const Polygon& shape) { return !shape.empty(); });
    return scene;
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
    spot.reset();
    if (bookmark.selected)
        selection.select({*bookmark.selected});
    clipOwner_ = bookmark.animated;
    clip_ = clipOwner_ ? clipOf(document_.project(), *clipOwner_) : nullptr;
    tileset_ = bookmark.tileset ? std::get<TilesetRef>(*bookmark.tileset).tileset : 0;
}

} // namespace tilescope
