#include "app/commands/view_options.hpp"

#include "model/base/error.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope {

View ViewOptions::view() const {
    View result = like ? readStoredView(*like) : View{};
    if (has("--clip") ? !result.clip : has("--map") && result.clip) // a region means nothing across a map and a clip
        result = {.scale = result.scale, .presentation = result.presentation, .caption = result.caption};
    applyOptions(typed, result);
    if (has("--as") && !has("--overlay"))
        result.presentation.overlays.set(Overlay::Colliders, true); // else the option would change nothing
    if (result.strip && !result.clip)
        throw Error("--strip: needs --clip SHEET/CLIP");
    return result;
}

} // namespace tilescope
