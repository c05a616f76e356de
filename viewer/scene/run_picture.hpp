#pragma once

#include "model/movement/run.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// A character at one step of its run: its art and shape, its trail, and what it touches.
class RunPicture final : public Annotation {
public:
    enum class Arc { Hidden, Shown };

    /// The trail goes back `trailSteps`. The arc is that of a jump from where it stands.
    RunPicture(const Run& run, std::size_t step, std::size_t trailSteps, Arc arc = Arc::Hidden);

    void draw(Painter& painter, const Scene& scene) const override;

private:
    void drawArt(Painter& painter, const Scene& scene) const;

    std::size_t map_;
    Actor actor_;
    /// From the pixels that the actor's shape is given in to the map.
    Transform place_;
    Polygon outline_;
    std::vector<Vec2> trail_, arc_;
    std::vector<ColliderRef> touched_;
    std::optional<ColliderRef> obstacle_;
    /// Where it was stopped, and where it left the map.
    std::vector<Vec2> mishaps_;
};

} // namespace tilescope
