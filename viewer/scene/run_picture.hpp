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
    /// The feet at each step, in stretches that a warp ends.
    using Trail = std::vector<std::vector<Place>>;

    static Trail trailOf(const Run& run, std::size_t first, std::size_t last);
    void drawArt(Painter& painter, const Scene& scene) const;
    void drawCharacter(Painter& painter, const Scene& scene) const;

    /// The one that the character is on.
    std::size_t map_;
    Actor actor_;
    /// From the pixels that the actor's shape is given in to that map.
    Transform place_;
    Polygon outline_;
    std::vector<Vec2> arc_;
    Trail trail_, laterTrail_;
    std::vector<Item> touched_;
    /// What stops it at this step, and the art that it last dropped through.
    std::vector<Item> culprits_;
    /// Where it was stopped, dropped through art, or left the map.
    std::vector<Place> mishaps_;
    /// The boxes of the pickups that it has taken and the doors that it has opened, with their maps.
    std::vector<std::pair<std::size_t, Rect>> used_;
};

} // namespace tilescope
