#pragma once

#include "model/movement/run.hpp"
#include "model/reach/reach.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope {

// These have a caption if the movement is only a stand-in, or the search stopped early.
Composition composeRun(Renderer& renderer, const View& view, const Run& run, std::size_t step);
enum class Legend { Hidden, Shown };
/// Without a region, the view takes in the marks too.
Composition composeReach(Renderer& renderer, View view, const std::shared_ptr<const Reach>& reach, Legend legend);

} // namespace tilescope
