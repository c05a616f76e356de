#pragma once

#include "viewer/output/composition.hpp"
#include "viewer/scene/renderer.hpp"

// The compositions refer to the renderers and marks that they are given.
namespace tilescope {

/// The picture of a view, with the view stored in it. Throws `Error` for a name that matches nothing.
Composition composeView(Renderer& renderer, const View& view, const Annotations& annotations = {});
/// The frame at this time, outlined, between the frames before and after it. The clip must have frames.
Composition composeFrameInContext(Renderer& renderer, const Clip& clip, double timeMs, double scale);

/// Adds a line of text below the picture, which is widened if need be.
void addCaption(Painter& painter, Composition& composition, const std::string& text);

/// The scale at which `size` fits in `room`; a whole number if it magnifies.
double fittingScale(Vec2 size, Vec2 room);

/// What is left open is chosen so that the changes show well.
struct Framing {
    std::optional<Rect> region;
    std::optional<double> scale;
};
/// A scene of the new project beside the same of the old, with the changes marked on both.
Composition composeComparison(Renderer& before, Renderer& after, const Scene& scene, const Marks& marks,
                              const Framing& framing);

/// Of a picture or a recording. Throws `Error` with the file's name and the cause.
View readStoredView(const std::filesystem::path& file);

/// Whether tilescope wrote the picture.
bool holdsView(const std::filesystem::path& file);

} // namespace tilescope
