#pragma once

#include "model/base/color.hpp"
#include "model/scene/markup.hpp"
#include "model/scene/playback.hpp"

namespace tilescope {

enum class Overlay {
    Grid,
    Chunks,
    Colliders,
    Outline,
    Points,
    Nodes,
    Particles,
    Bounds,
    Labels,
    Findings,
    Placeholders,
    Cells,
    Roles,
    Notes
};

struct OverlayInfo {
    Overlay overlay;
    /// On the command line and in screenshots.
    std::string_view name;
    const char* title;
    const char* description;
};
std::span<const OverlayInfo> allOverlays();
/// Throws `Error` with the choices.
Overlay overlayNamed(std::string_view name);

class OverlaySet {
public:
    OverlaySet() = default;
    OverlaySet(std::initializer_list<Overlay> overlays) {
        for (const Overlay overlay : overlays)
            set(overlay, true);
    }

    bool has(Overlay overlay) const { return (bits_ & bitOf(overlay)) != 0; }
    void set(Overlay overlay, bool on) { bits_ = on ? bits_ | bitOf(overlay) : bits_ & ~bitOf(overlay); }
    std::vector<std::string> names() const;
    bool operator==(const OverlaySet&) const = default;

private:
    static unsigned bitOf(Overlay overlay) { return 1U << static_cast<unsigned>(overlay); }
    unsigned bits_ = 0;
};

/// The choices of a view that name nothing in the project.
struct Presentation {
    Moment moment;
    OverlaySet overlays;
    /// Nothing for transparent.
    std::optional<Color> background;
    /// The view centre that parallax is measured from; nothing for no parallax.
    std::optional<Vec2> camera;
    /// Whether entities of one z index are ordered by y, on the layers that ask for it.
    bool ySort = true;
    /// Whether a map's own background colour and picture are drawn over `background`.
    bool mapBackground = false;
    /// Whether the other maps of the map's world are drawn around it.
    bool world = false;

    bool operator==(const Presentation&) const = default;
};

/// Everything that decides a picture, by name, so that it can be stored and applied to another export.
/// If it shows a world, its positions are in the world's pixels.
struct View {
    struct Burst {
        /// The emitter's node id.
        std::string node;
        double timeMs = 0;
        bool operator==(const Burst&) const = default;
    };

    std::optional<std::string> map;
    /// Nothing for the tight bounds of what is drawn.
    std::optional<Rect> region;
    double scale = 1;
    Presentation presentation;
    /// Nothing for those that the file makes visible.
    std::optional<std::vector<std::string>> layers;
    /// The physics layer or character that colliders are judged against.
    std::optional<std::string> as;
    std::vector<std::string> hiddenGroups;
    std::vector<Burst> bursts;
    /// A clip to draw instead of a map.
    std::optional<std::string> clip;
    /// All of the clip's frames, side by side.
    bool strip = false;
    /// A line below the picture that gives the map, position and time.
    bool caption = false;
    Markup markup;

    bool operator==(const View&) const = default;
};

} // namespace tilescope
