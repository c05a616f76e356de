#include "app/report/sheet.hpp"

#include "model/base/base64.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

void Sheet::addFigure(const Composition& picture, std::string_view caption) {
    std::string png;
    writePng(painter, picture, [&](std::string_view bytes) { png += bytes; });
    html.add(
        R"(<figure><img alt="{}" width="{}" height="{}" src="data:image/png;base64,{}"><figcaption>{}</figcaption></figure>)",
        caption, picture.size.x, picture.size.y, base64(png), caption);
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

} // namespace tilescope
