#pragma once

#include "model/movement/run.hpp"
#include "model/reach/reach_text.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope {

// These have a caption if the movement is only a stand-in, or the search stopped early.
Composition composeRun(Renderer& renderer, const View& view, const Run& run, std::size_t step);
enum class Legend { Hidden, Shown };
/// Without a region, the view takes in the marks too.
Composition composeReach(Renderer& renderer, View view, const std::shared_ptr<const Reach>& reach, Legend legend,
                         const Annotations& over = {});
/// The surroundings of one result, within `room` pixels, with the end of its walk if it has one.
Composition composeResult(Renderer& renderer, const std::shared_ptr<const Reach>& reach, const ReachLine& line,
                          Vec2 room);

} // namespace tilescope
