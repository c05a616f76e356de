#include "app/report/sheet.hpp"

#include "model/base/base64.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

void Sheet::addFigure(const Composition& picture, std::string_view caption) {
    html.add(
        R"(<figure><img alt="{}" width="{}" height="{}" src="data:image/png;base64,{}"><figcaption>{}</figcaption></figure>)",
        caption, picture.size.x, picture.size.y, base64(pngOf(painter, picture)), caption);
}

View Sheet::viewOfMap(std::size_t map, OverlaySet overlays) const {
    Scene scene = Scene::of(project, map);
    scene.presentation = {.overlays = overlays, .background = palette::canvas};
    return viewOf(scene);
}

View Sheet::viewOfArea(std::size_t map, OverlaySet overlays, const Rect& area, Vec2 room) const {
    View view = viewOfMap(map, overlays);
    view.region = area.wholePixels();
    view.scale = fittingScale(view.region->size(), room);
    return view;
}

View Sheet::viewAround(Place place, OverlaySet overlays, double cells, Vec2 room) const {
    const Map& map = project.maps[place.map];
    View view = viewOfMap(place.map, overlays);
    for (const Overlay overlay : {Overlay::Cells, Overlay::Points})
        view.presentation.overlays.set(overlay, map.cellCount() > 0);
    view.scale = fittingScale(Vec2{map.lattice.cellSize.x * cells, 1}, room);
    view.region = Rect::at(rounded(place.at - room / view.scale / 2.0), room / view.scale);
    return view;
}

} // namespace tilescope
