#include "viewer/output/play_pictures.hpp"

#include "model/inspect/extent.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/reach_picture.hpp"
#include "viewer/scene/run_picture.hpp"

namespace tilescope {
namespace {

/// Adds the keys below the picture, in as many rows as its width needs.
void addLegend(Painter& painter, Composition& composition, std::span<const ReachKey> keys) {
    constexpr int rowHeight = 22;
    constexpr int markWidth = 26;
    constexpr int gap = 10;
    constexpr int narrowest = 320;
    const int width = std::max(composition.size.x, narrowest);
    std::vector<std::pair<Vec2, ReachKey>> placed;
    Cell corner{0, 0};
    for (const ReachKey& key : keys) {
        const int needed = markWidth + static_cast<int>(painter.textPixels(key.meaning)) + gap;
        if (corner.x + needed > width)
            corner = {0, corner.y + rowHeight};
        placed.emplace_back(corner, key);
        corner.x += needed;
    }
    const PixelRect area{0, composition.size.y, width, corner.y + rowHeight};
    composition.size = {width, area.y + area.height};
    composition.panes.push_back({.area = area, .background = palette::shade, .paint = [&painter, placed] {
                                     for (const auto& [at, key] : placed) {
                                         drawKey(painter, at + Vec2{markWidth, rowHeight} / 2.0, key);
                                         painter.text(at + Vec2{markWidth, 3}, key.meaning, palette::white);
                                     }
                                 }});
}

} // namespace

Composition composeRun(Renderer& renderer, const View& view, const Run& run, std::size_t step) {
    Composition composition = composeView(renderer, view, {std::make_shared<const RunPicture>(run, step, step)});
    if (run.mover().isStandIn())
        addCaption(renderer.painter(), composition, std::string(standInLabel));
    return composition;
}

Composition composeReach(Renderer& renderer, View view, const std::shared_ptr<const Reach>& reach, Legend legend) {
    if (!view.region) {
        constexpr double badge = 12;
        view.region = drawnBounds(resolveView(renderer.project(), view));
        const auto includeMarkAbove = [&, drawn = *view.region](const Rect& box) {
            if (box.meets(drawn))
                view.region->include(Rect::around({box.centre().x, box.min.y}, 2 * badge / view.scale).wholePixels());
        };
        for (const Reach::Target& target : reach->targets)
            includeMarkAbove(target.landmark.box);
        std::ranges::for_each(reach->unvisited, includeMarkAbove);
        view.region->include(Rect::around(*reach->walk.start, badge / view.scale).wholePixels());
        for (const Reach::Fall& fall : reach->falls)
            view.region->include(Rect::around(fall.at, badge / view.scale).wholePixels());
    }
    Composition composition = composeView(renderer, view, {std::make_shared<const ReachPicture>(reach)});
    if (legend == Legend::Shown)
        addLegend(renderer.painter(), composition, legendOf(*reach));
    if (reach->standIn)
        addCaption(renderer.painter(), composition, std::string(standInLabel));
    if (reach->partial)
        addCaption(renderer.painter(), composition, "Partial: the search stopped at its budget");
    return composition;
}

} // namespace tilescope
