#pragma once

#include "model/journey/place_keys.hpp"
#include "model/journey/scout.hpp"
#include "model/reach/trail.hpp"

#include <functional>
#include <map>
#include <set>

namespace tilescope {

/// What is known of one map for one set of moves, whatever keys the character holds: its zones, and the links between
/// them with the devices that each meets.
class Chart {
public:
    /// Names a zone. When zones are found to be one, each of their numbers leads to it through `zoneOf`.
    using Node = std::uint32_t;

    struct Link {
        /// To a landing. Those that differ only in where in one zone they land are one link.
        Passage passage;
        /// Of a `Move` or a `Warp`: its zone in one chart of the passage's map, which is this one if it is on this map.
        Node node = 0;
        Contacts contacts;
        std::uint32_t chart = 0;
        /// Whether it meets only one device, and ends at that.
        bool endsAtItsDevice = false;

        bool leadsToZone() const { return passage.kind == Passage::Kind::Move || passage.kind == Passage::Kind::Warp; }
    };
    /// Places between which the character gets both ways, and meets no device but one that it is at all along.
    struct Zone {
        /// One of them, at which it can stop if there is such a one.
        Stance stance;
        bool canStop = false;
        /// Whether moves have been tried from it; and whether a search from it alone has run to its end. Other
        /// searches miss links, since they try a flight only from the first zone that comes to it.
        bool isExplored = false, isExhausted = false;
        /// How many searches have begun here to find a way out.
        int retries = 0;
        std::size_t placeCount = 0;
        /// Of the places at which it can stop, in world pixels.
        Rect feet;
        std::vector<Link> links;
        /// Each door that its moves meet, in each state that has been tried, with the places that those moves begin at.
        std::map<Contact, std::vector<Stance>> doors;
        /// The squares in which its moves leave the map, or snag.
        std::set<std::uint64_t> flaws;

        void include(Zone other);
    };
    /// What one search found. Links on its own map name its zones by their positions.
    struct Survey {
        std::vector<Zone> zones;
        std::vector<std::pair<PlaceKey, Node>> places;
        /// The feet at which moves have ended, on this map and on others, in its own world pixels.
        std::vector<Vec2> stoodOn, departures;
    };

    /// `moves` is as `Inventory::moves`.
    Chart(const Mover& mover, std::uint32_t moves)
        : map_(mover.map()), moves_(moves), keys_(mover), trail_(searchUnit(mover)) {}

    std::size_t map() const { return map_; }
    std::uint32_t moves() const { return moves_; }
    const PlaceKeys& keys() const { return keys_; }
    bool isSearched() const { return isSearched_; }
    bool hasStoodOn(const Rect& floor) const { return trail_.hasStoodOn(floor); }
    const std::map<Node, Zone>& zones() const { return zones_; }
    const Zone& operator[](Node zone) const { return zones_.at(zone); }
    Zone& operator[](Node zone) { return zones_.at(zone); }
    Node zoneOf(Node node) const;
    std::optional<Node> find(const PlaceKey& key) const;
    /// Adds an unexplored zone if none has the place.
    Node zoneAt(const Stance& stance);

    /// Its links to other maps must have their nodes.
    void absorb(Survey survey);
    /// Merges the links that lead to one zone, after `update` has brought the ends of each up to date.
    void tidy(const std::function<void(Link&)>& update);

private:
    Node add(Zone zone);
    void merge(Node one, Node other);
    void mergeCycles();

    std::size_t map_;
    std::uint32_t moves_;
    PlaceKeys keys_;
    Trail trail_;
    bool isSearched_ = false;
    GroundGrain::KeyMap<Node> nodes_;
    /// For each node, one with a lower number that is in its zone; or itself.
    std::vector<Node> parents_;
    std::map<Node, Zone> zones_;
};

} // namespace tilescope
