#pragma once

#include "model/scene/placement.hpp"
#include "model/scene/view.hpp"

#include <span>

namespace tilescope {

/// A view of one map with its names resolved. Its positions are in the map's pixels, even if it shows the world around
/// the map. The project must outlive it.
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
    /// The names of the only layers and groups that were asked for, which also holds for the other maps of a world.
    std::optional<std::vector<std::string>> onlyLayers;
    std::optional<std::size_t> as;
    std::vector<Burst> bursts;
    Markup markup;
    /// Whether it is what `neighbour` gave.
    bool isInShownWorld = false;

    /// The map as its file has it.
    static Scene of(const Project& project, std::size_t map);

    const Map& map() const { return project->maps[mapIndex]; }
    bool shows(Overlay overlay) const { return presentation.overlays.has(overlay); }
    bool shows(const Collider& collider) const { return !collider.group || groups[*collider.group]; }
    Vec2 shiftOf(std::optional<std::size_t> layer) const { return layerShift(map(), layer, presentation.camera); }
    /// How parallax scales a layer that has been shifted.
    Transform zoomOf(std::optional<std::size_t> layer) const;
    /// From a layer's pixels to the map's: its shift, and then its zoom.
    Transform placementOf(std::optional<std::size_t> layer) const {
        return zoomOf(layer) * Transform::translation(shiftOf(layer));
    }
    bool showsWorld() const { return presentation.world && map().inWorld; }
    /// What turns its positions into those of its `View`.
    Vec2 viewShift() const { return showsWorld() ? map().inWorld->at : Vec2{0, 0}; }
    /// The maps that are drawn, back to front: those of the world at this one's depth, or this one alone.
    std::span<const std::size_t> shownMaps() const;
    /// Those of the map's world, from the bottom up; empty unless it has several.
    std::vector<int> depths() const;
    /// Where the 0,0 of one of the shown maps is.
    Vec2 offsetOf(std::size_t shownMap) const;
    /// One of those, shown as this is: with the same overlays, and `onlyLayers`.
    Scene neighbour(std::size_t shownMap) const;
    /// Whether any of those has not been read yet.
    bool showsDeferredMap() const;
    /// What a picture covers when its layer is moved by `shift`. An endless one goes over all of `view`, but in a world
    /// only over the map, lest it hide the others.
    Rect areaOf(const Picture& picture, Vec2 shift, const Rect& view) const;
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
/// Throws `Error` if the project lacks the map or the clip that a picture stores. It says that the picture is of
/// another project, which is the likely cause.
void requireSubjectOf(const View& stored, std::string_view picture, const Project& project);

/// The names of what `scene` shows; region and scale are left at their defaults.
View viewOf(const Scene& scene);
/// Throws `Error` with the choices.
const Clip& clipNamed(const Project& project, std::string_view name);

/// Into `Map::entities`, back to front: those of the layer that may meet `area`, which leaves out the layer's shift.
std::vector<std::size_t> entitiesIn(const Scene& scene, const Layer& layer, const Rect& area);
/// Likewise for every layer that is drawn, with its shift.
std::vector<std::size_t> shownEntitiesIn(const Scene& scene, const Rect& area);

} // namespace tilescope
