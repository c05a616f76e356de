#pragma once

#include "model/walk/jump_shape.hpp"
#include "panels/state/play_session.hpp"
#include "panels/tools/pen.hpp"

namespace tilescope {

/// Two handles on the arc of a jump, at its peak and at its end, by which the user sets its height and length.
class JumpHandles {
public:
    explicit JumpHandles(PlaySession& play) : play_(play) {}

    /// Takes hold of the handle within `reach` of a point, in map pixels. Returns whether there is one.
    bool grab(Vec2 point, double reach);
    bool isHeld() const { return held_.has_value(); }
    /// Sets the jump to the nearest quarter of a cell.
    void dragTo(Vec2 point);
    void release() { held_.reset(); }
    void draw(const Pen& pen) const;

private:
    /// A jump on level ground, in map pixels.
    struct Arc {
        Vec2 from{0, 0};
        /// 1 for right and -1 for left.
        double facing = 1;
        JumpSize size;
        /// A cell in map pixels, and in world pixels.
        Vec2 cell{1, 1}, worldCell{1, 1};

        Vec2 peak() const { return from + Vec2{facing * size.length / 2, -size.height}; }
        Vec2 end() const { return from + Vec2{facing * size.length, 0}; }
    };
    enum class Handle { Peak, End };

    /// Nothing unless the character stands still on the ground.
    std::optional<Arc> arc() const;

    PlaySession& play_;
    /// The arc stays where it was taken hold of, though another jump may take the character elsewhere.
    std::optional<std::pair<Handle, Arc>> held_;
};

} // namespace tilescope
