#pragma once

#include "model/rules/role_shapes.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

Color colorOf(Role role);
/// So that colour is not the only cue. Empty for the roles that need none.
std::string_view symbolOf(Role role);

/// Colours a map by what a game's rules make of each thing.
class RoleOverlay {
public:
    explicit RoleOverlay(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    void draw(Painter& painter, const Scene& scene);

private:
    /// What is worked out once for a map.
    struct Known {
        Known(const Scene& scene, const Rules& rules);

        RoleShapes shapes;
        std::vector<std::pair<Role, Rect>> places;
        /// The parts of the walls that are beside the frame.
        std::vector<Rect> walls;
    };

    std::shared_ptr<const Rules> rules_;
    std::map<std::size_t, Known> maps_;
};

} // namespace tilescope
