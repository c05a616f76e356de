#pragma once

#include "model/movement/run.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// A character at one step of its run: its art and shape, its trail, and what it touches.
class RunPicture final : public Annotation {
public:
    /// What may come next: the arc of a jump from where it stands, and the trail of the run's later steps.
    enum class Ahead { Hidden, Shown };

    /// The trail goes back `trailSteps`.
    RunPicture(const Run& run, std::size_t step, std::size_t trailSteps, Ahead ahead = Ahead::Hidden);

    void draw(Painter& painter, const Scene& scene) const override;

private:
    void drawArt(Painter& painter, const Scene& scene) const;

    std::size_t map_;
    Actor actor_;
    /// From the pixels that the actor's shape is given in to the map.
    Transform place_;
    Polygon outline_;
    std::vector<Vec2> trail_, laterTrail_, arc_;
    std::vector<Item> touched_;
    /// What stops it at this step, and the art that it last dropped through.
    std::vector<Item> culprits_;
    /// Where it was stopped, dropped through art, or left the map.
    std::vector<Vec2> mishaps_;
};

} // namespace tilescope
