#pragma once

#include "model/journey/chart.hpp"

#include <functional>
#include <map>
#include <set>

namespace tilescope {

/// The square of `Chart::Zone::flaws` that has these feet.
std::uint64_t flawSquareAt(const Mover& mover, Vec2 feet);

/// Searches a map once, for its chart. It only reads the chart.
class Surveyor final : public Scout {
public:
    /// What to do on coming to a place.
    enum class Then { GoOn, Turn, Stop };
    using Policy = std::function<Then(const PlaceKey&)>;
    struct Result {
        Chart::Survey survey;
        Outcome outcome;
        /// Where the feet have been, and where they have stood, in map pixels.
        std::vector<Vec2> covered, stoodOn;
        double coveragePitch = 0, groundPitch = 0;
        Vec2 resolution{0, 0};
    };

    /// Whether it adds to what the chart has, or doubts that.
    enum class Purpose { Extend, Doubt };

    Surveyor(const Stage& stage, const Chart& chart, Purpose purpose, Policy policy)
        : Scout(stage), chart_(chart), purpose_(purpose), policy_(std::move(policy)) {}

    Result survey(std::span<const Stance> starts, std::uint64_t budget);

    void expands(const Stance& origin) override;
    void joins(const Stance& from, const Stance& to) override;
    void strays(const Stance& origin, Vec2 feet) override;
    bool wantsFinerSearch() const override;
    bool knowsFloor(const Rect& floor) const override {
        return purpose_ == Purpose::Extend && chart_.hasStoodOn(floor);
    }

private:
    struct Spot {
        PlaceKey key;
        Stance stance;
        bool isExpanded = false, canStop = false;
    };
    /// To a spot; or, for a passage that does not end on this map, to one of `ends_`.
    struct Hop {
        std::uint32_t from = 0, to = 0, contacts = 0;
        bool isToSpot = true;
        auto operator<=>(const Hop&) const = default;
    };

    bool notes(const Stance& origin, const Passage& passage, const InputMaker& inputs) override;
    void meetsDoor(const Stance& origin, Contact door) override;
    void reads(const SearchState& state, const Reach& found) override;
    std::uint32_t spotOf(const Stance& stance);
    void add(const Hop& hop);
    bool isAt(Contact contact, const Stance& stance) const;
    Chart::Survey condensed(bool isWhole);

    const Chart& chart_;
    const PlaceKeys& keys_ = chart_.keys();
    Purpose purpose_;
    Policy policy_;
    std::vector<Spot> spots_;
    GroundGrain::KeyMap<std::uint32_t> spotsByKey_;
    /// Most moves begin where the last one did.
    std::optional<std::pair<Stance, std::uint32_t>> lastOrigin_;
    std::vector<Passage> ends_;
    std::map<std::tuple<Passage::Kind, std::size_t, std::uint32_t, PlaceKey>, std::uint32_t> endsByKey_;
    std::vector<Hop> hops_;
    /// The size of `hops_` at which its repeats are next taken out.
    std::size_t roomForHops_ = 1 << 16;
    /// For a spot and a door, where exactly the first move between them began.
    std::map<std::pair<std::uint32_t, Contact>, Stance> doors_;
    std::set<std::pair<std::uint32_t, std::uint64_t>> flaws_;
    bool hasTurned_ = false;
    Result result_;
};

} // namespace tilescope
