#pragma once

#include "tests/model/random_games.hpp"

#include <set>

namespace tilescope::test {

/// Six rooms with keys, and doors between them that each use a key up. It can be drawn, and searched as a graph.
struct RandomDungeon {
    static constexpr int columns = 3, roomCount = 6;
    struct Door {
        int from = 0, to = 0;
        /// 0 for an opening with no door.
        char mark = 0;
    };

    explicit RandomDungeon(unsigned seed) {
        std::mt19937 chance(seed);
        for (int room = 0; room < roomCount; ++room) {
            keys.push_back(room > 0 && randomBelow(chance, 3) == 0 ? '\0' : "ab"[randomBelow(chance, 2)]);
            for (const int other : {room % columns + 1 < columns ? room + 1 : roomCount, room + columns})
                if (const int kind = randomBelow(chance, 8); other < roomCount && kind < 7)
                    doors.push_back({room, other, kind == 0 ? '\0' : "AB"[kind % 2]});
        }
    }

    /// A room is 5 by 5 cells inside, with its key in a corner, so that it can be passed by.
    Rows drawn() const {
        Rows rows(6 * roomCount / columns + 1, std::string(6 * columns + 1, '#'));
        const auto cornerOf = [](int room) { return Cell{room % columns, room / columns} * 6 + 1; };
        for (int room = 0; room < roomCount; ++room) {
            const Cell corner = cornerOf(room);
            for (int row = 0; row < 5; ++row)
                rows[corner.y + row].replace(corner.x, 5, 5, ' ');
            rows[corner.y][corner.x] = keys[room] != 0 ? keys[room] : ' ';
        }
        for (const Door& door : doors) {
            const Cell at = (cornerOf(door.from) + cornerOf(door.to)) / 2 + 2;
            rows[at.y][at.x] = door.mark != 0 ? door.mark : ' ';
        }
        rows[3][3] = 'S';
        rows[cornerOf(roomCount - 1).y + 2][cornerOf(roomCount - 1).x + 2] = 'G';
        return rows;
    }

    /// A room, and a bit for each key that is taken and each door that is opened.
    using State = std::tuple<int, unsigned, unsigned>;
    /// Each with the door that it opens, if any.
    std::vector<std::pair<State, std::optional<std::size_t>>> movesFrom(const State& state) const {
        const auto [room, taken, opened] = state;
        std::vector<std::pair<State, std::optional<std::size_t>>> moves{
            {{room, taken | 1U << room, opened}, std::nullopt}};
        for (std::size_t index = 0; index < doors.size(); ++index) {
            const Door& door = doors[index];
            int held = 0;
            for (int other = 0; other < roomCount; ++other)
                held += (taken >> other & 1) != 0 && keys[other] == door.mark - 'A' + 'a' ? 1 : 0;
            for (std::size_t other = 0; other < doors.size(); ++other)
                held -= (opened >> other & 1) != 0 && doors[other].mark == door.mark ? 1 : 0;
            if (door.from != room && door.to != room)
                continue;
            if (door.mark == 0 || (opened >> index & 1) != 0)
                moves.push_back({{door.from + door.to - room, taken, opened}, std::nullopt});
            else if (held > 0)
                moves.push_back({{room, taken, opened | 1U << index}, index});
        }
        return moves;
    }
    std::set<State> statesFrom(const State& first) const {
        std::set<State> seen{first};
        for (std::vector<State> open{first}; !open.empty();) {
            const State state = open.back();
            open.pop_back();
            for (const auto& [next, door] : movesFrom(state))
                if (seen.insert(next).second)
                    open.push_back(next);
        }
        return seen;
    }
    bool canFinish(const State& state) const { return std::get<0>(*statesFrom(state).rbegin()) == roomCount - 1; }

    /// The cells of the doors that it can be a fatal mistake to open.
    std::set<std::pair<int, int>> fatalDoors() const {
        std::set<std::pair<int, int>> cells;
        for (const State& state : statesFrom({}))
            for (const auto& [next, index] : canFinish(state) ? movesFrom(state) : decltype(movesFrom(state))())
                if (index && !canFinish(next))
                    cells.emplace((doors[*index].from % columns + doors[*index].to % columns) * 3 + 3,
                                  (doors[*index].from / columns + doors[*index].to / columns) * 3 + 3);
        return cells;
    }

    /// For each room; 0 for none.
    std::vector<char> keys;
    std::vector<Door> doors;
};

} // namespace tilescope::test
