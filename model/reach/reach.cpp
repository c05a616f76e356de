#include "model/reach/reach.hpp"

#include "model/base/lookup.hpp"

namespace tilescope {

Reach::Region Reach::Region::of(std::vector<Rect> parts) {
    RectIndex index(parts);
    return {std::move(parts), std::move(index)};
}

Walk Reach::walkOf(const Way& way) const {
    Walk whole = walk;
    whole.inputs = way.inputs;
    return whole;
}

const Reach::Room* Reach::roomOf(std::size_t other) const {
    const auto room = indexOf(rooms, &Room::map, other);
    return room ? &rooms[*room] : nullptr;
}

bool replays(const Playfield& playfield, const Situation& from, const Reach::Way& way) {
    constexpr double rounding = 1e-6; // of going from one map's pixels to another's
    const Situation end = playfield.after(from, way.inputs);
    const auto feet = playfield.feetOn(way.map, end);
    return feet && length(*feet - way.at) <= rounding && !end.stance.hasEnded();
}

} // namespace tilescope
