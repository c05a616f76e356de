#include "model/reach/fine_timing.hpp"

#include "model/base/hash.hpp"

namespace tilescope {
namespace {

/// A hill climb over inputs.
class Tuner {
public:
    Tuner(const Aim& aim, SearchState& state, const Footings& footings,
          const std::function<bool(Footings::Index)>& mayLeave)
        : aim_(aim), state_(state), footings_(footings), mayLeave_(mayLeave), unit_(searchUnit(state.mover)) {}

    std::optional<Attempt> tune(Attempt best) {
        constexpr int mostTries = 4000;
        Score record = play(best);
        for (int tries = 0, stale = 0; !record.succeeds && tries < mostTries && stale < patienceAt(record.gap);
             ++tries) {
            Attempt changed = best;
            for (int changes = 1 + below(3); changes > 0; --changes)
                change(changed);
            const Score score = play(changed);
            stale = score.gap < record.gap - 0.01 ? 0 : stale + 1;
            if (score.isBetterThan(record)) {
                best = std::move(changed);
                record = score;
            }
        }
        return record.succeeds ? std::optional(std::move(best)) : std::nullopt;
    }

private:
    struct Score {
        bool succeeds = false;
        /// The least distance from the feet to the aim.
        double gap = std::numeric_limits<double>::infinity();
        std::uint32_t cost = 0;

        bool isBetterThan(const Score& other) const {
            return succeeds || gap < other.gap - 1e-6 || (gap <= other.gap && cost < other.cost);
        }
    };

    int patienceAt(double gap) const { return gap < unit_ / 2 ? 400 : (gap < 2 * unit_ ? 120 : 50); }
    /// From 0 to `count - 1`.
    int below(std::size_t count) { return static_cast<int>((hashMix(0x5EED, ++draws_) >> 8) % count); }
    /// From 1 to 8, mostly small.
    int fewSteps() { return 1 + below(std::size_t{1} << below(4)); }
    int towardAim(const Attempt& attempt) const {
        return aim_.zone.centre().x < footings_[attempt.origin].stance.feet.x ? -1 : 1;
    }

    /// Plays on with the last press to the end of the flight, and cuts the inputs there or where they succeed.
    Score play(Attempt& attempt) {
        constexpr std::size_t mostExtraSteps = 90;
        std::vector<Press>& presses = attempt.presses;
        const std::size_t limit = presses.size() + mostExtraSteps;
        Stance stance = state_.origin = footings_[attempt.origin].stance;
        Score score;
        std::size_t steps = 0;
        std::size_t nearestStep = 0;
        for (bool hasFlown = false; steps < limit && !score.succeeds && !(hasFlown && isFooting(stance));) {
            if (steps == presses.size())
                presses.push_back(Press::of({presses.empty() ? 0 : presses.back().x / Press::full * Press::full, 0},
                                            stance.moves.canCutJump && stance.moves.heldJump));
            state_.advance(stance, presses[steps++]);
            if (stance.fate == Fate::Died)
                break;
            hasFlown = hasFlown || !(stance.onGround || stance.moves.climbing);
            const double gap = gapBetween(aim_.zone, {stance.feet, stance.feet});
            const bool standsThere = stance.onGround && gap < 2 * unit_ && isOnAimsLevel(stance.feet, gap);
            score.succeeds = aim_.isFloor() ? standsThere : gap == 0;
            if (gap < score.gap || score.succeeds)
                nearestStep = steps;
            score.gap = std::min(score.gap, gap);
            if (stance.hasEnded() || state_.mover.hasLeftMap(stance.feet))
                break;
        }
        presses.resize(score.succeeds ? steps : std::min(steps, nearestStep + 4));
        for (std::size_t step = 1; step < presses.size(); ++step)
            score.cost += Routes::stepCost(presses[step - 1], presses[step]);
        return score;
    }

    /// A landing a little beyond the aim is as good, if it is on ground where the character has not been.
    bool isOnAimsLevel(Vec2 feet, double gap) const {
        return gap < 0.01 || (std::abs(feet.y - clampedTo(aim_.zone, feet).y) < 0.01 &&
                              !footings_.find(footings_.grain().keyOf({feet, 0, true}, GroundGrain::Fit::Stride)));
    }

    void change(Attempt& attempt) {
        std::vector<Press>& presses = attempt.presses;
        if (presses.empty())
            presses.emplace_back();
        const auto at = presses.begin() + below(presses.size());
        const auto upTo = [&](int steps) { return at + std::min<std::ptrdiff_t>(steps, presses.end() - at); };
        const int way = below(3) > 0 ? towardAim(attempt) : below(3) - 1;
        switch (below(9)) {
        case 0: presses.insert(at, fewSteps(), Press::of({at->x, at->y}, at->jump)); break;
        case 1: presses.erase(at, upTo(fewSteps())); break;
        case 2: presses.insert(presses.begin(), fewSteps(), Press::of({way * Press::full, 0})); break;
        case 3:
            presses.insert(below(2) == 0 ? at : presses.begin(), Press::of({way * (1 + below(Press::full - 1)), 0}));
            break;
        case 4:
            for (Press& press : std::span(at, upTo(below(3) == 0 ? 1000 : 2 * fewSteps())))
                press.x = static_cast<std::int8_t>(way * Press::full);
            break;
        case 5: return pressButton(std::span(at, presses.end()));
        case 6: return moveTakeOff(attempt);
        default: return shiftEdge(presses);
        }
    }

    /// Presses or lets go of a button from the first of these steps.
    void pressButton(std::span<Press> presses) {
        if (state_.mover.standardMoves().canDash() && below(2) == 0) {
            presses.front().dash = !presses.front().dash;
            return;
        }
        const bool isDown = !presses.front().jump;
        for (Press& press : presses.first(std::min<std::size_t>(presses.size(), below(2) == 0 ? 1 : 4 * fewSteps())))
            press.jump = isDown;
    }

    /// Makes the press before a change of input last longer or shorter. What follows moves with it.
    void shiftEdge(std::vector<Press>& presses) {
        std::vector<std::ptrdiff_t> edges;
        for (std::ptrdiff_t step = 1; step < std::ssize(presses); ++step)
            if (presses[step] != presses[step - 1])
                edges.push_back(step);
        if (edges.empty())
            return;
        const auto edge = presses.begin() + edges[below(edges.size())];
        const int steps = fewSteps();
        if (below(2) == 0)
            presses.insert(edge, steps, Press(edge[-1]));
        else
            presses.erase(edge - std::min<std::ptrdiff_t>(steps, edge - presses.begin()), edge);
    }

    void moveTakeOff(Attempt& attempt) {
        const int columns = below(3) == 0 ? 0 : fewSteps() * (below(2) == 0 ? 1 : -1);
        const std::vector<Footings::Index> others = footings_.beside(attempt.origin, columns);
        if (others.empty())
            return;
        if (const Footings::Index other = others[below(others.size())]; mayLeave_(other))
            attempt.origin = other;
    }

    const Aim& aim_;
    SearchState& state_;
    const Footings& footings_;
    const std::function<bool(Footings::Index)>& mayLeave_;
    double unit_;
    std::uint64_t draws_ = 0;
};

} // namespace

std::optional<Attempt> tuneToward(const Aim& aim, const Trail::Mark& nearMiss, SearchState& state,
                                  const Footings& footings, const std::function<bool(Footings::Index)>& mayLeave) {
    return Tuner(aim, state, footings, mayLeave)
        .tune({nearMiss.origin, state.routes.pressesBetween(footings[nearMiss.origin].route, nearMiss.route)});
}

} // namespace tilescope
