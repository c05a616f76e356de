#include "model/reach/falls.hpp"

#include "model/reach/escapes.hpp"
#include "model/reach/indoors.hpp"

#include <cassert>

// In the open air a fall is where the ground ends, or a gap in it. In a level that is built as a closed shell, it is
// the hole in that shell, however far the character then walks over the roof before it drops.

namespace tilescope {
namespace {

using FallKind = Reach::Fall::Kind;

class FallFinder {
public:
    explicit FallFinder(const SearchState& state)
        : state_(state), mover_(state.mover), shell_(*state.silhouette), ledges_(escapesOffLedges(state)),
          exits_(escapesThroughExits(state)) {}

    std::vector<Reach::Fall> find() const {
        if (isIndoors(state_))
            if (std::vector<Reach::Fall> falls = holesInShell(); roofIsMostlyWhole(falls))
                return falls;
        return gapsAndEnds();
    }

private:
    /// Where an escape goes below the last solid that could have caught it.
    struct Drop {
        const Escape* escape = nullptr;
        Vec2 feet{0, 0};
        Silhouette::Gap gap;
    };

    bool isInside(Vec2 feet) const { return shell_.holds(state_.middleAt(feet)); }
    std::uint32_t costOf(const Escape& escape) const { return state_.routes.costOf(escape.route); }

    /// A roof that is mostly holes is only a row of platforms.
    bool roofIsMostlyWhole(std::span<const Reach::Fall> falls) const {
        double open = 0;
        for (const Reach::Fall& fall : falls)
            open += fall.kind == FallKind::Roof ? fall.area.size().x : 0;
        return open < mover_.solids().toMap(mover_.solids().bounds()).size().x / 2;
    }

    Reach::Fall fallOf(FallKind kind, const Rect& area, Vec2 near, const Escape& escape) const {
        Walk walk{.inputs = state_.routes.inputsOf(escape.route)};
        for (const Hold& hold : escape.inputs)
            walk.append(hold);
        const Solids& solids = mover_.solids();
        return {kind,
                solids.toMap(clampedTo(area, near)),
                solids.toMap(area),
                {solids.toMap(escape.path.back()), std::move(walk.inputs), mover_.map()}};
    }

    Drop dropOf(const Escape& escape) const {
        // Never the first place, at which it may still stand on the very edge.
        auto feet = escape.path.end() - 1;
        while (feet - 1 > escape.path.begin() && shell_.isClear(feet[-1], Silhouette::Side::Bottom))
            --feet;
        return {&escape, *feet, shell_.gapAt(*feet, Silhouette::Side::Bottom)};
    }

    Reach::Fall fallOf(const Drop& drop) const {
        const Vec2 cell = mover_.solids().cellSize();
        const double beyondEnd = std::max(cell.x, mover_.actor().body.size().x);
        const bool isLeftEnd = std::isinf(drop.gap.from);
        const bool isRightEnd = std::isinf(drop.gap.to);
        const double left = !isLeftEnd ? drop.gap.from : (isRightEnd ? drop.feet.x : drop.gap.to) - beyondEnd;
        const double right = !isRightEnd ? drop.gap.to : left + beyondEnd;
        const FallKind kind = isLeftEnd ? FallKind::LeftEnd : (isRightEnd ? FallKind::RightEnd : FallKind::Floor);
        return fallOf(kind, {{left, drop.feet.y}, {right, drop.feet.y + cell.y}}, drop.feet, *drop.escape);
    }

    /// Keeps one drop for each gap. The widest of a gap's drops is that from its own rim, rather than from a platform
    /// above it. An end of the ground counts only if it is no other view of a gap.
    std::vector<Drop> distinct(std::vector<Drop> drops, std::vector<Drop> kept) const {
        std::ranges::stable_sort(drops, {}, [&](const Drop& drop) {
            const double width = drop.gap.width();
            return std::tuple(std::isinf(width), std::isinf(width) ? 0 : -width, costOf(*drop.escape));
        });
        for (const Drop& drop : drops)
            if (std::ranges::none_of(kept, [&](const Drop& other) { return other.gap.overlaps(drop.gap); }))
                kept.push_back(drop);
        return kept;
    }

    std::vector<Reach::Fall> gapsAndEnds() const {
        std::vector<Drop> kept;
        for (const std::vector<Escape>* escapes : {&ledges_, &exits_}) {
            std::vector<Drop> drops;
            for (const Escape& escape : *escapes)
                drops.push_back(dropOf(escape));
            kept = distinct(std::move(drops), std::move(kept));
        }
        std::vector<Reach::Fall> falls;
        for (const Drop& drop : kept)
            falls.push_back(fallOf(drop));
        return falls;
    }

    /// The last step of an escape from the inside to the open air.
    std::optional<std::pair<Vec2, Vec2>> crossingOf(const Escape& escape) const {
        for (std::size_t index = escape.path.size() - 1; index > 0; --index)
            if (isInside(escape.path[index - 1]) && !isInside(escape.path[index]))
                return std::pair(escape.path[index - 1], escape.path[index]);
        return std::nullopt;
    }

    Silhouette::Opening openingAt(const std::pair<Vec2, Vec2>& crossing) const {
        return shell_.openingBetween(state_.middleAt(crossing.first), state_.middleAt(crossing.second));
    }

    /// A roof between two towers is inside the silhouette, whose mouth is then the sky between them. The hole is the
    /// gap through which the character last came out from under cover.
    Silhouette::Opening holeUnder(const Silhouette::Opening& mouth, const Escape& escape) const {
        constexpr Silhouette::Side top = Silhouette::Side::Top;
        std::optional<Vec2> cameOut;
        bool wasCovered = false;
        for (const Stance& stance : state_.replay(escape.route)) {
            const Vec2 middle = state_.middleAt(stance.feet);
            const bool isCovered = !shell_.isClear(middle, top);
            if (std::exchange(wasCovered, isCovered) && !isCovered && shell_.holds(middle))
                cameOut = middle;
        }
        const auto hole = cameOut ? shell_.openingToward(*cameOut, top) : std::nullopt;
        return hole && mouth.area.min.x <= hole->area.min.x && hole->area.max.x <= mouth.area.max.x ? *hole : mouth;
    }

    std::vector<Reach::Fall> holesInShell() const {
        std::vector<Drop> drops;
        for (const Escape& ledge : ledges_)
            if (const auto crossing = isInside(ledge.path.front()) ? crossingOf(ledge) : std::nullopt;
                crossing && openingAt(*crossing).side == Silhouette::Side::Bottom)
                drops.push_back(dropOf(ledge));
        std::vector<Reach::Fall> falls;
        for (const Drop& drop : distinct(std::move(drops), {}))
            falls.push_back(fallOf(drop));

        // In world pixels: the mouths that are accounted for. A gap in the floor may lead down a shaft of any depth.
        std::vector<Silhouette::Opening> known;
        for (const Reach::Fall& fall : falls)
            known.push_back({Silhouette::Side::Bottom, mover_.solids().toWorld(fall.area)});
        const auto isKnown = [&](const Silhouette::Opening& opening) {
            return std::ranges::any_of(known, [&](Silhouette::Opening other) {
                if (other.side == Silhouette::Side::Bottom && opening.side == Silhouette::Side::Bottom)
                    other.area.max.y = std::numeric_limits<double>::infinity();
                return other.area.meets(opening.area);
            });
        };
        const auto add = [&](const Escape& escape) {
            const auto crossing = crossingOf(escape);
            if (!crossing)
                return;
            const Silhouette::Opening mouth = openingAt(*crossing);
            if (isKnown(mouth))
                return;
            constexpr std::array kinds{FallKind::Wall, FallKind::Wall, FallKind::Roof, FallKind::Floor};
            const Silhouette::Opening hole = mouth.side == Silhouette::Side::Top ? holeUnder(mouth, escape) : mouth;
            if (!isKnown(hole))
                falls.push_back(
                    fallOf(kinds[static_cast<std::size_t>(hole.side)], hole.area, hole.area.centre(), escape));
            known.insert(known.end(), {mouth, hole});
        };
        std::vector<SearchState::Visit> crossings;
        for (const auto& [key, crossing] : state_.crossings)
            crossings.push_back(crossing);
        std::ranges::stable_sort(crossings, {}, [&](const auto& one) { return state_.routes.costOf(one.route); });
        for (const SearchState::Visit& crossing : crossings)
            if (!isKnown(openingAt({crossing.from, crossing.stance.feet})))
                if (const auto escape = escapeFrom(state_, crossing))
                    add(*escape);
        std::ranges::for_each(exits_, add);
        return falls;
    }

    const SearchState& state_;
    const Mover& mover_;
    const Silhouette& shell_;
    std::vector<Escape> ledges_, exits_;
};

} // namespace

std::vector<Reach::Fall> fallsOf(const SearchState& state) {
    std::vector<Reach::Fall> falls;
    if (!state.silhouette)
        falls = topDownFallsOf(state);
    else if (!state.exits.empty())
        falls = FallFinder(state).find();
    assert(std::ranges::all_of(falls, [](const auto& fall) { return fall.area.meets(Rect::around(fall.at, 0)); }));
    std::ranges::stable_sort(falls, {}, [](const Reach::Fall& fall) { return std::pair(fall.at.x, fall.at.y); });
    return falls;
}

} // namespace tilescope
