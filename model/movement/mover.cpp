#include "model/movement/mover.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/geometry/clipping.hpp"
#include "model/scene/naming.hpp"

namespace tilescope {
namespace {

Solids::Filter filterFor(const Project& project, const Map& map, const Walk& walk, const Actor& actor) {
    Solids::Filter filter{.group = actor.group};
    const auto addNamed = [](const Naming& naming, const char* field, const auto& names, auto& list) {
        for (const std::string& name : names)
            std::ranges::copy(naming.require(field, name), std::back_inserter(list));
    };
    addNamed(Naming(map.layers, &Layer::name), "ignoreLayers", walk.ignoreLayers, filter.ignoredLayers);
    addNamed(Naming(project.definitions, &EntityDefinition::name), "solid", walk.solid, filter.definitions);
    return filter;
}

} // namespace

Mover::Mover(const Project& project, std::size_t map, const Walk& walk)
    : actor_(actorFor(project, walk)), motion_(walk.motion),
      solids_(CollisionWorld(project, map), filterFor(project, project.maps[map], walk, actor_)),
      extent_(solids_.toMap(solids_.bounds())) {
    validate(motion_);
    for (const Layer& layer : project.maps[map].layers)
        if (layer.tileCount() > 0)
            extent_.include(layer.index.extent.moved(layer.offset));
}

void Mover::setMotion(const Motion& motion) {
    validate(motion);
    motion_ = motion;
}

const Solid* Mover::solidAt(Vec2 feet) const {
    near_.lookAround(feet, {0, 0});
    return isTopDown(motion_.mode) ? near_.any(feet) : near_.solid(feet);
}

std::vector<ColliderRef> Mover::touching(Vec2 feet) const {
    const double gap = solids_.toWorld({0.5, 0.5}).x;
    near_.lookAround(feet, Vec2{gap});
    std::vector<ColliderRef> refs;
    for (const Vec2 way : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}})
        for (const Solid* solid : near_.all(feet + way * gap))
            if (!contains(refs, solid->ref))
                refs.push_back(solid->ref);
    return refs;
}

bool Mover::hasLeftMap(Vec2 feet) const {
    if (isTopDown(motion_.mode))
        return !extent_.meets(mapBoxAt(feet));
    return feet.y - actor_.body.size().y > solids_.bounds().max.y;
}

std::optional<double> Mover::clearance(Vec2 feet, Vec2 way, double most) const {
    constexpr int samples = 16;
    constexpr int halvings = 14;
    for (int sample = 1; sample <= samples; ++sample) {
        double free = most * sample / samples;
        if (solidAt(feet + way * free) != nullptr)
            continue;
        double stuck = free - most / samples;
        for (int round = 0; round < halvings; ++round) {
            const double middle = (free + stuck) / 2;
            (solidAt(feet + way * middle) != nullptr ? stuck : free) = middle;
        }
        return free;
    }
    return std::nullopt;
}

Obstacle Mover::obstacleOf(const Stance& from, const Refusal& refusal) const {
    const Vec2 push = separation(actor_.body.outlineAt(refusal.tried), refusal.solid->points).value_or(Vec2{0, 0});
    Obstacle obstacle{refusal.solid->ref, length(solids_.toMap(push))};
    if (!isTopDown(motion_.mode) && refusal.tried.x != from.feet.x)
        if (const auto rise = clearance({refusal.tried.x, from.feet.y}, {0, -1},
                                        std::max(2 * solids_.cellSize().y, actor_.body.size().y)))
            obstacle.height = solids_.toMap(Vec2{0, *rise}).y;
    return obstacle;
}

const Solid* Mover::heldBy(const Stance& stance) const {
    const Solid* solid = solidAt(stance.feet);
    for (const Vec2 stick : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        for (const bool jump : {false, true}) {
            constexpr int patience = 8;
            Stance now = stance;
            for (int count = 0; solid != nullptr && count < patience; ++count)
                if (now = step(now, {stick, jump}).to; now.feet.x != stance.feet.x || solidAt(now.feet) == nullptr)
                    return nullptr;
        }
    }
    return solid;
}

bool Mover::standsByATie(const Stance& stance) const {
    constexpr double hair = 0.025;
    if (motion_.mode != MoveMode::PlatformerSlide || !stance.onGround)
        return false;
    const auto stays = [&](double shift) { return step({stance.feet + Vec2{shift, 0}, 0, true}, {}).to.onGround; };
    return stays(0) && !(stays(-hair) && stays(hair));
}

std::optional<JumpSize> jumpSizeOf(const Motion& motion) {
    constexpr double mostSeconds = 60;
    const MoveSettings& settings = motion.settings;
    JumpSize size;
    double y = 0;
    double speed = -settings.jumpSpeed;
    for (int step = 0; step * motion.stepSeconds < mostSeconds; ++step) {
        y += speed * motion.stepSeconds;
        size = {std::max(size.height, -y), size.length + motion.stride()};
        if (y >= 0)
            return size;
        speed = std::min(speed + settings.gravity * motion.stepSeconds, settings.fallSpeed);
    }
    return std::nullopt;
}

std::size_t mapFor(const Project& project, const Walk& walk, const std::optional<std::string>& name) {
    return resolveView(project, {.map = name ? name : walk.map}).mapIndex;
}

} // namespace tilescope
