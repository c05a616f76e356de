#pragma once

#include "model/scene/placement.hpp"
#include "model/scene/view.hpp"

namespace tilescope {

/// A view of one map with its names resolved. The project must outlive it.
struct Scene {
    struct Burst {
        std::size_t node = 0;
        double timeMs = 0;
        bool operator==(const Burst&) const = default;
    };

    const Project* project = nullptr;
    std::size_t mapIndex = 0;
    Presentation presentation;
    /// Which layers are drawn. Colliders ignore this, since hidden layers block too.
    std::vector<bool> layers;
    /// Which physics groups' colliders are drawn.
    std::vector<bool> groups;
    std::optional<std::size_t> as;
    std::vector<Burst> bursts;
    Markup markup;

    /// The map as its file has it.
    static Scene of(const Project& project, std::size_t map);

    const Map& map() const { return project->maps[mapIndex]; }
    bool shows(Overlay overlay) const { return presentation.overlays.has(overlay); }
    bool shows(const Collider& collider) const { return !collider.group || groups[*collider.group]; }
    Vec2 shiftOf(std::optional<std::size_t> layer) const { return layerShift(map(), layer, presentation.camera); }
    bool hasParallax() const;
    /// Whether the picture changes with time.
    bool isAnimated() const;

    bool operator==(const Scene&) const = default;
};

enum class UnknownNames {
    /// Throws `Error` with the choices.
    Refuse,
    /// For carrying a view over to a changed export.
    Skip
};
/// Throws `Error` if the project has no map.
Scene resolveView(const Project& project, const View& view, UnknownNames unknown = UnknownNames::Refuse);
/// The names of what `scene` shows; region and scale are left at their defaults.
View viewOf(const Scene& scene);
/// Throws `Error` with the choices.
const Clip& clipNamed(const Project& project, std::string_view name);

/// Into `Map::entities`, back to front: those of the layer that may meet `area`, which leaves out the layer's shift.
std::vector<std::size_t> entitiesIn(const Scene& scene, const Layer& layer, const Rect& area);
/// Likewise for every layer that is drawn, with its shift.
std::vector<std::size_t> shownEntitiesIn(const Scene& scene, const Rect& area);

} // namespace tilescope
