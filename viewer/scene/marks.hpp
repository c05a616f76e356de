#pragma once

#include "model/diff/change.hpp"
#include "model/geometry/rect_index.hpp"
#include "viewer/paint/painter.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// Coloured boxes on maps: the uses of a tile, or what changed.
class Marks final : public Annotation {
public:
    struct Mark {
        std::size_t map = 0;
        /// The layer that it moves with, if any.
        std::optional<std::size_t> layer;
        Rect area;
        Color color;
        /// Else it is only outlined, so that what is inside keeps its colours.
        bool tinted = true;
    };

    explicit Marks(std::vector<Mark> marks);
    /// `reshaped` has the maps and areas of tiles whose colliders have changed.
    static Marks ofChanges(std::span<const Change> changes,
                           std::span<const std::pair<std::size_t, Rect>> reshaped = {});
    static Marks ofTiles(const Project& project, std::span<const TileRef> tiles);

    void draw(Painter& painter, const Scene& scene) const override;
    Rect boundsOn(std::size_t map) const;

private:
    std::vector<Mark> marks_;
    /// For each map and layer, its marks and an index over them.
    std::map<std::pair<std::size_t, std::optional<std::size_t>>, std::pair<std::vector<std::size_t>, RectIndex>>
        groups_;
};

/// A pin at each error and warning on the scene's map.
void drawFindings(Painter& painter, const Scene& scene, std::span<const Finding> findings);

} // namespace tilescope
