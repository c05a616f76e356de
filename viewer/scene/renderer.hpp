#pragma once

#include "model/game/game.hpp"
#include "viewer/scene/collider_overlay.hpp"
#include "viewer/scene/letterer.hpp"
#include "viewer/scene/marks.hpp"
#include "viewer/scene/particle_overlay.hpp"
#include "viewer/scene/ref_arrows.hpp"
#include "viewer/scene/role_overlay.hpp"

namespace tilescope {

/// Draws the scenes of one project, for the window and for pictures alike, and keeps what speeds that up.
class Renderer {
public:
    /// `findings` are what the findings overlay marks; without them the project is checked when that is first drawn.
    Renderer(Painter& painter, std::shared_ptr<const Project> project,
             std::shared_ptr<const std::vector<Finding>> findings = nullptr);
    /// The overlays of roles and findings go by the game's rules.
    Renderer(Painter& painter, const Game& game);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer() { painter_.forget(); }

    /// Call within `Painter::draw`.
    void draw(const Scene& scene);

    /// For the overlay of roles. Until then the game has no rules.
    void setRules(std::shared_ptr<const Rules> rules) { roles_.emplace(std::move(rules)); }

    Painter& painter() { return painter_; }
    const Project& project() const { return *project_; }
    ColliderOverlay& colliders() { return colliders_; }
    ParticleOverlay& particles() { return particles_; }
    RefArrows& refArrows() { return refArrows_; }

private:
    void drawWorld(const Scene& scene);
    void drawArt(const Scene& scene);
    void drawOverlays(const Scene& scene);
    /// Around all that the map can show, whatever its layers and overlays.
    const Rect& reachOf(std::size_t map);
    void drawOverlay(const Scene& scene, Overlay overlay);

    Painter& painter_;
    std::shared_ptr<const Project> project_;
    std::shared_ptr<const std::vector<Finding>> findings_;
    std::function<std::vector<Finding>()> check_;
    Mosaic mosaic_;
    Letterer letterer_;
    std::map<std::size_t, Rect> reaches_;
    ColliderOverlay colliders_;
    ParticleOverlay particles_;
    std::optional<RoleOverlay> roles_{std::make_shared<const Rules>()};
    RefArrows refArrows_{*project_};
};

} // namespace tilescope
