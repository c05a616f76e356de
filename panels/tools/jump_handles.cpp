#include "panels/tools/jump_handles.hpp"

#include "model/base/text.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/core.h>

namespace tilescope {

std::optional<JumpHandles::Arc> JumpHandles::arc() const {
    const Run* run = play_.run();
    if (run == nullptr || play_.isMoving() || !run->stanceAt(play_.step()).onGround ||
        run->stanceAt(play_.step()).hasEnded() || !play_.isOnShownMap() ||
        run->situationAt(play_.step()).holdings->motion != run->walk().motion)
        return std::nullopt;
    const auto jump = jumpSizeOf(run->walk().motion);
    if (!jump)
        return std::nullopt;
    const Solids& solids = run->moverAt(play_.step()).solids();
    const Vec2 size = solids.toMap(Vec2{jump->length, jump->height});
    return Arc{run->placeAt(play_.step()).at,
               run->facingAt(play_.step()),
               {size.y, size.x},
               solids.toMap(solids.cellSize()),
               solids.cellSize()};
}

bool JumpHandles::grab(Vec2 point, double reach) {
    held_.reset();
    if (const auto shown = arc(); shown && length(point - shown->peak()) <= reach)
        held_ = {Handle::Peak, *shown};
    else if (shown && length(point - shown->end()) <= reach)
        held_ = {Handle::End, *shown};
    return isHeld();
}

void JumpHandles::dragTo(Vec2 point) {
    auto& [handle, arc] = *held_;
    const auto inQuarters = [](double pixels, double cell) {
        return std::max(1.0, std::round(4 * pixels / cell)) * cell / 4;
    };
    if (handle == Handle::Peak)
        arc.size.height = inQuarters(arc.from.y - point.y, arc.cell.y);
    else
        arc.size.length = inQuarters(arc.facing * (point.x - arc.from.x), arc.cell.x);
    const Vec2 scale = arc.worldCell / arc.cell;
    Walk walk = play_.walk();
    walk.motion = withJumpSize(walk.motion, {arc.size.height * scale.y, arc.size.length * scale.x});
    if (walk.motion != play_.walk().motion)
        play_.change(std::move(walk));
}

void JumpHandles::draw(const Pen& pen) const {
    const std::optional<Arc> shown = held_ ? held_->second : arc();
    if (!shown)
        return;
    const auto inCells = [](double pixels, double cell) { return brief(std::round(100 * pixels / cell) / 100); };
    pen.handle(shown->peak(), inCells(shown->size.height, shown->cell.y) + " high");
    pen.handle(shown->end(), inCells(shown->size.length, shown->cell.x) + " long");
    if (const MoveSettings& settings = play_.walk().motion.settings; isHeld())
        pen.instruct(fmt::format("jumpSpeed {}  ·  gravity {}  ·  runSpeed {}", brief(settings.jumpSpeed),
                                 brief(settings.gravity), brief(settings.runSpeed)));
}

} // namespace tilescope
