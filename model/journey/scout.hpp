#pragma once

#include "model/journey/journey_context.hpp"
#include "model/reach/search_state.hpp"

#include <deque>
#include <functional>
#include <map>

namespace tilescope {

/// Where a move has led, or what it has touched on its way.
struct Passage {
    enum class Kind : std::uint8_t {
        /// To the ground, on this map or another; or in the air, far into another.
        Move,
        Warp,
        /// It touches one of the journey's places.
        Touch,
        /// Into a map that the search leaves out.
        Out
    };
    Kind kind = Kind::Move;
    /// Where it ends, in the world pixels of that map.
    std::size_t map = 0;
    Stance to;
    /// Of a `Touch`: into `JourneyContext::places`. Of a passage into another map, or through a warp: that warp, or
    /// `Device::none`.
    std::uint32_t place = 0;
};

/// One map, set up to be searched with one inventory. It takes the map's mover until it is no longer used. It is made
/// on the thread that owns the playfield, and may then go to another.
struct Stage {
    /// `motion` is the inventory's, unless a chart for fewer moves is searched.
    Stage(const JourneyContext& journey, std::size_t map, const Inventories::Inventory& held, const Motion& motion);
    Stage(const JourneyContext& journey, std::size_t map, const Inventories::Inventory& held)
        : Stage(journey, map, held, held.holdings.motion) {}

    /// With its `atDevice` set.
    Stance marked(Stance stance) const;
    /// Nothing for a device that does not matter.
    std::optional<Contact> contactWith(Device::Index device) const;

    const JourneyContext& context;
    const Inventories::Inventory& inventory;
    Mover& mover;
    /// Its targets are the journey's places that are near, and then the pickups and warps that are worth trying for.
    ReachQuery query;
    /// For the first of those targets, their positions in `JourneyContext::places`.
    std::vector<std::uint32_t> places;
};

/// Searches one map, and tells of each passage. It goes on only from those that stay on the map and leave the
/// inventory as it is.
class Scout : public SearchState::Guide {
public:
    struct Outcome {
        bool isPartial = false;
        /// Whether `stop` ended it.
        bool wasStopped = false;
        std::uint64_t steps = 0;
    };

    explicit Scout(const Stage& stage) : stage_(stage) {}

    /// A start on the ground should say whether it is at a device, as `Stage::marked` does.
    Outcome search(std::span<const Stance> starts, std::uint64_t budget);

    void expands(const Stance& /*origin*/) override {}
    void tracks(const Stance& origin, std::span<const Device::Index> met, Stance& stance) final;
    void passes(const Stance& origin, const SearchState::Arrival& arrival,
                std::span<const std::uint32_t> touched) final;
    bool arrives(const Stance& origin, const SearchState::Arrival& arrival) final;
    void joins(const Stance& /*from*/, const Stance& /*to*/) override {}
    void strays(const Stance& /*origin*/, Vec2 /*feet*/) override {}

protected:
    /// Makes the inputs from the start to the end of a passage.
    using InputMaker = std::function<std::vector<Hold>()>;

    /// Returns whether the search may go on from its end.
    virtual bool notes(const Stance& origin, const Passage& passage, const InputMaker& inputs) = 0;
    virtual void meetsDoor(const Stance& /*origin*/, Contact /*door*/) {}
    /// After a search that was not stopped.
    virtual void reads(const SearchState& /*state*/, const Reach& /*found*/) {}

    /// Ends the search at once.
    [[noreturn]] static void stop() { throw Stopped(); }
    const Stage& stage() const { return stage_; }
    /// What a stance's `contacts` stand for.
    const Contacts& contactsOf(std::uint32_t number) const { return contacts_[number]; }

private:
    struct Stopped : std::exception {};

    /// Whether meeting it again can change nothing. It can for a shut door, if a pickup has come between.
    bool isRepeat(const Contacts& earlier, Contact contact) const;
    Passage through(Device::Index warp, const Stance& stance) const;

    const Stage& stage_;
    const SearchState* state_ = nullptr;
    std::deque<Contacts> contacts_{1};
    /// The number of each list, by that of the list before its last contact.
    std::map<std::pair<std::uint32_t, Contact>, std::uint32_t> longer_;
};

} // namespace tilescope
