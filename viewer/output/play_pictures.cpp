#include "viewer/output/play_pictures.hpp"

#include "model/inspect/extent.hpp"
#include "viewer/scene/reach_picture.hpp"
#include "viewer/scene/run_picture.hpp"

namespace tilescope {

Composition composeRun(Renderer& renderer, const View& view, const Run& run, std::size_t step) {
    Composition composition = composeView(renderer, view, {std::make_shared<const RunPicture>(run, step, step)});
    if (run.mover().isStandIn())
        addCaption(renderer.painter(), composition, std::string(standInLabel));
    return composition;
}

Composition composeReach(Renderer& renderer, View view, const std::shared_ptr<const Reach>& reach) {
    if (!view.region) {
        constexpr double badge = 12;
        view.region = drawnBounds(resolveView(renderer.project(), view));
        for (const Reach::Way& fall : reach->falls)
            view.region->include(Rect::around(fall.at, badge / view.scale).wholePixels());
    }
    Composition composition = composeView(renderer, view, {std::make_shared<const ReachPicture>(reach)});
    if (reach->standIn)
        addCaption(renderer.painter(), composition, std::string(standInLabel));
    if (reach->partial)
        addCaption(renderer.painter(), composition, "Partial: the search stopped at its budget");
    return composition;
}

} // namespace tilescope
