#pragma once

#include "model/game/game.hpp"
#include "model/notes/note.hpp"
#include "viewer/scene/annotation.hpp"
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
    /// The overlays of roles, findings and notes go by the game's files. A mistake in those throws `Error` as they are
    /// drawn.
    Renderer(Painter& painter, const Game& game);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer() { painter_.forget(); }

    /// Call within `Painter::draw`. The annotations go over the overlays, and under the marks.
    void draw(const Scene& scene, const Annotations& annotations = {});
    /// For the overlays of those names.
    void setFindings(std::shared_ptr<const std::vector<Finding>> findings) { findings_ = std::move(findings); }
    void setNotes(std::shared_ptr<const std::vector<Note>> notes) { notes_ = std::move(notes); }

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
    void drawMarks(const Scene& scene);
    /// Around all that the map can show, whatever its layers and overlays.
    const Rect& reachOf(std::size_t map);
    void drawOverlay(const Scene& scene, Overlay overlay);

    Painter& painter_;
    std::shared_ptr<const Project> project_;
    std::shared_ptr<const std::vector<Finding>> findings_;
    std::function<std::vector<Finding>()> check_;
    std::shared_ptr<const std::vector<Note>> notes_;
    std::function<std::vector<Note>()> readNotes_ = [] { return std::vector<Note>(); };
    Mosaic mosaic_;
    Letterer letterer_;
    std::map<std::size_t, Rect> reaches_;
    ColliderOverlay colliders_;
    ParticleOverlay particles_;
    std::optional<RoleOverlay> roles_{std::make_shared<const Rules>()};
    RefArrows refArrows_{*project_};
};

} // namespace tilescope
