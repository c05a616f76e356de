#include "model/movement/mover.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/geometry/clipping.hpp"
#include "model/movement/landmarks.hpp"
#include "model/scene/naming.hpp"

#include <glm/common.hpp>

namespace tilescope {
namespace {

Solids::Filter filterFor(const Project& project, const Walk& walk, const Actor& actor) {
    Solids::Filter filter{.group = actor.group,
                          .ignoredLayers = walk.ignoreLayers,
                          .bodySide = std::max(actor.body.size().x, actor.body.size().y)};
    if (project.format.runtime == Runtime::TilemapParser && walk.motion.mode != MoveMode::Standard)
        filter.lookup = Solids::TileLookup::FromOwnCell;
    const Naming definitions(project.definitions, &EntityDefinition::name);
    for (const std::string& name : walk.solid)
        std::ranges::copy(definitions.require("solid", name), std::back_inserter(filter.definitions));
    return filter;
}

/// More than shapes may share without overlapping.
constexpr double probeInset = 10 * overlapTolerance;

Body boxOfSize(Vec2 size) {
    return {ShapeKind::Rectangle, corners(Rect::at({0, 0}, size))};
}

Actor actorMovedAs(const Project& project, const Walk& walk) {
    Actor actor = actorFor(project, walk);
    if (walk.motion.mode == MoveMode::Standard)
        actor.body = boxOfSize(actor.body.size());
    return actor;
}

Motion validated(const Motion& motion) {
    validate(motion);
    return motion;
}

} // namespace

Mover::Mover(const Project& project, std::size_t map, const Rules& rules, const Devices& devices, const Walk& walk)
    : rules_(rules), motion_(validated(walk.motion)), actor_(actorMovedAs(project, walk)),
      solids_(project, map, rules, devices, filterFor(project, walk, actor_)),
      terrain_(solids_, actor_.body.size(),
               isStandard() ? Terrain::Content::Everything : Terrain::Content::HazardsAndDevices),
      moves_(motion_), probe_(isStandard() ? boxOfSize(actor_.body.size() - 2 * probeInset) : actor_.body),
      extent_(solids_.toMap(solids_.bounds())), bottom_(std::max(solids_.bounds().max.y, terrain_.zoneBounds().max.y)),
      vicinity_(freshVicinity()) {
    for (const Layer& layer : project.maps[map].layers)
        if (layer.tileCount() + layer.cellCount() > 0)
            extent_.include(layer.index.extent.moved(layer.offset));
    for (const Landmark& goal : markedPlaces(solids_.shapes(), Role::Goal))
        bottom_ = std::max(bottom_, solids_.toWorld(goal.box.max).y);
    if (const Borders& borders = solids_.borders(); !borders.neighbours.empty()) { // so that it gets as far as those
        extent_.include(borders.frame);
        bottom_ = std::max(bottom_, solids_.toWorld(borders.frame.max).y);
    }
}

Vicinity Mover::freshVicinity() const {
    return {terrain_, moves_.reachOn(terrain_), moves_.floorNormal, solids_.openDoors()};
}

void Mover::setOpenDoors(const std::vector<Device::Index>& doors) {
    if (doors == solids_.openDoors() || !terrain_.has(Role::Door))
        return;
    solids_.setOpenDoors(doors);
    near_.forget();
    vicinity_ = freshVicinity();
}

void Mover::setMotion(const Motion& motion) {
    if (motion == motion_)
        return;
    assert((motion.mode == MoveMode::Standard) == isStandard());
    motion_ = validated(motion);
    moves_ = StandardMoves(motion_);
    steepestRise_ = steepestRiseOf(motion_.settings);
    vicinity_ = freshVicinity();
}

Stance Mover::standing(Vec2 mapFeet) const {
    const Vec2 feet = solids_.toWorld(mapFeet);
    return {isStandard() ? freedStart(feet, moves_, vicinity_) : feet};
}

StepDeeds Mover::advance(Stance& stance, const Controls& controls) const {
    assert(isStandard());
    if (stance.hasEnded())
        return {};
    const Vec2 from = stance.feet;
    const StepDeeds deeds = takeStandardStep(stance, controls, moves_, vicinity_);
    noteDeparture(from, stance);
    return deeds;
}

void Mover::noteDeparture(Vec2 from, Stance& to) const {
    if (to.hasEnded())
        return;
    if (const auto warp = terrain_.has(Role::Warp) ? warpEntered(from, to.feet) : std::nullopt) {
        to.fate = Fate::EnteredWarp;
        to.warp = *warp;
    } else if (!solids_.borders().neighbours.empty() &&
               (range_ == Range::OwnMap || !solids_.surroundings().contains(to.feet)) && neighbourAt(to.feet)) {
        to.fate = Fate::EnteredNeighbour;
    }
}

void Mover::addDevicesAlong(Vec2 from, Vec2 to) const {
    const Vec2 boxes = glm::abs(to - from) / actor_.body.size();
    const int parts = static_cast<int>(std::max(boxes.x, boxes.y)) + 1;
    for (int part = 1; part <= parts; ++part) {
        const Vec2 feet = part == parts ? to : from + (to - from) * (static_cast<double>(part) / parts);
        vicinity_.lookAround(feet);
        vicinity_.addDevicesAt(feet, met_);
    }
}

std::span<const Device::Index> Mover::devicesAt(Vec2 feet) const {
    return devicesAlong(feet, feet);
}

std::span<const Device::Index> Mover::devicesAlong(Vec2 from, Vec2 to) const {
    met_.clear();
    if (terrain_.hasDevices())
        addDevicesAlong(from, to);
    return met_.all();
}

std::span<const Device::Index> Mover::devicesMet(Vec2 from, const Stride& stride) const {
    met_.clear();
    if (!terrain_.hasDevices())
        return met_.all();
    if (!isStandard()) { // which stop short of a door rather than flush with it
        for (const std::optional<Refusal>& refusal : {stride.wall, stride.ceiling})
            if (refusal)
                addDevicesAlong(refusal->tried, refusal->tried);
        met_.removeIf([&](Device::Index device) { return solids_.devices()[device].role() != Role::Door; });
    }
    addDevicesAlong(from, stride.to.feet);
    return met_.all();
}

std::optional<Device::Index> Mover::warpEntered(Vec2 from, Vec2 to) const {
    if (devicesAlong(from, to).empty())
        return std::nullopt;
    const std::vector<Device::Index> met(met_.all().begin(), met_.all().end());
    for (const Device::Index index : met)
        if (const Device& device = solids_.devices()[index];
            device.role() == Role::Warp && !device.needsUse() && !contains(devicesAt(from), index))
            return index;
    return std::nullopt;
}

Stride Mover::stepStandard(const Stance& from, const Controls& controls) const {
    Stride stride{from};
    stride.deeds = advance(stride.to, controls);
    const auto refusal = [&](Vec2 stopped, Vec2 move) {
        constexpr double nudge = 0.01;
        const Solid* solid = solidAt(stopped + unit(move) * nudge);
        return solid != nullptr ? std::optional(Refusal{solid, stopped + move}) : std::nullopt;
    };
    const Vec2 move = stride.deeds.move;
    const Vec2 moved = stride.to.feet - from.feet;
    if (stride.deeds.hitWall)
        stride.wall =
            refusal({stride.to.feet.x, stride.to.onGround ? std::min(from.feet.y, stride.to.feet.y) : from.feet.y},
                    {move.x - moved.x, 0});
    if (stride.deeds.hitCeiling)
        stride.ceiling = refusal(stride.to.feet, {0, move.y - moved.y});
    return stride;
}

Stride Mover::step(const Stance& from, const Controls& controls) const {
    if (from.hasEnded())
        return {from};
    return isStandard() ? stepStandard(from, controls) : stepAsRuntime(from, controls);
}

Stride Mover::stepAsRuntime(const Stance& from, const Controls& controls) const {
    Stride stride = takeStep(from, controls, {motion_, steepestRise_}, near_);
    if (from.onGround && stride.to.speedY < 0)
        stride.deeds.jump = StepDeeds::Jump::FromGround;
    stride.deeds.effectAt = stride.to.feet;
    if (isIn(Role::Deadly, stride.to.feet))
        stride.to.fate = Fate::Died;
    noteDeparture(from.feet, stride.to);
    return stride;
}

Vec2 Mover::probeAt(Vec2 feet) const {
    return isStandard() ? feet - Vec2{0, probeInset} : feet;
}

const Solid* Mover::solidAt(Vec2 feet) const {
    near_.lookAround(feet, {0, 0});
    return isTopDown(motion_.mode) ? near_.any(feet) : near_.solid(probeAt(feet));
}

bool Mover::isInTheOpen(Vec2 feet) const {
    assert(isTopDown(motion_.mode));
    const Rect within = Rect::around(feet, motion_.stride());
    const Rect swept{mapBoxAt(within.min).min, mapBoxAt(within.max).max};
    if (std::ranges::any_of(solids_.borders().neighbours, [&](const auto& other) { return other.frame.meets(swept); }))
        return false;
    vicinity_.lookAround(feet);
    return !vicinity_.hasZones() && near_.isClear(within);
}

std::vector<Item> Mover::touching(Vec2 feet) const {
    const double gap = solids_.toWorld({0.5, 0.5}).x;
    near_.lookAround(feet, Vec2{gap});
    std::vector<Item> things;
    for (const Vec2 way : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}})
        for (const Solid* solid : near_.all(probeAt(feet) + way * gap))
            if (!contains(things, solid->thing))
                things.push_back(solid->thing);
    return things;
}

bool Mover::isIn(Role role, Vec2 feet) const {
    if (!terrain_.has(role))
        return false;
    vicinity_.lookAround(feet);
    return vicinity_.zoneAt(feet, role) != nullptr;
}

std::optional<RoleShape> Mover::causeOf(Role role, Vec2 feet) const {
    const Rect box = actor_.body.boxAt(feet);
    // The one that it is deepest in. A thing with no area counts by how near it is.
    std::optional<RoleShape> cause;
    std::pair<double, double> best;
    solids_.forEachWithRole(box.grown(1), [&](const RoleShape& shape, const Polygon& points) {
        const std::pair rank(std::abs(signedArea(clipPolygon(points, box))), -gapBetween(boundsOf(points), box));
        if (shape.role == role && (!cause || rank > best)) {
            cause = shape;
            best = rank;
        }
    });
    return cause;
}

std::optional<std::size_t> Mover::neighbourAt(Vec2 feet) const {
    return solids_.borders().enteredBy(mapBoxAt(feet));
}

bool Mover::hasLeftMap(Vec2 feet) const {
    const bool isOutside =
        isTopDown(motion_.mode) ? !extent_.meets(mapBoxAt(feet)) : feet.y - actor_.body.size().y > bottom_;
    return isOutside && !neighbourAt(feet);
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
    Obstacle obstacle{refusal.solid->thing, length(solids_.toMap(push))};
    if (!isTopDown(motion_.mode) && refusal.tried.x != from.feet.x)
        if (const auto rise = clearance({refusal.tried.x, from.feet.y}, {0, -1},
                                        std::max(2 * solids_.cellSize().y, actor_.body.size().y)))
            obstacle.height = solids_.toMap(Vec2{0, *rise}).y;
    return obstacle;
}

const Solid* Mover::heldBy(const Stance& stance) const {
    const Solid* solid = solidAt(stance.feet);
    if (isStandard())
        return solid;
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

} // namespace tilescope
