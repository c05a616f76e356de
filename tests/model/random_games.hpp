#pragma once

#include "tests/support/drawn_game.hpp"

#include <random>

// Seeded levels, players and inputs for the properties of the mode standard. They draw on the generator directly, since
// the standard's distributions differ between libraries.
namespace tilescope::test {

inline int randomBelow(std::mt19937& chance, int count) {
    return static_cast<int>(chance() % static_cast<unsigned>(count));
}

/// A closed room with the start at its bottom left, and runs of the marks in `stock` strewn about.
inline Rows randomRoom(std::mt19937& chance, Size size, std::string_view stock) {
    Rows rows(size.y, "#" + std::string(size.x - 2, ' ') + "#");
    rows.front() = rows.back() = std::string(size.x, '#');
    for (int piece = 0; piece < size.x * size.y / 22; ++piece) {
        const char mark = stock[randomBelow(chance, static_cast<int>(stock.size()))];
        const bool isUpright = mark == 'H' || mark == 'L' || (mark == '#' && randomBelow(chance, 3) == 0);
        const int length =
            std::string_view("#=HL").find(mark) != std::string_view::npos ? 2 + randomBelow(chance, 3) : 1;
        Cell cell{4 + randomBelow(chance, size.x - 5), 0};
        cell.y = 1 + randomBelow(chance, size.y - 2);
        for (int part = 0; part < length && cell.x < size.x - 1 && cell.y < size.y - 1; ++part) {
            rows[cell.y][cell.x] = mark;
            cell += isUpright ? Cell{0, 1} : Cell{1, 0};
        }
    }
    rows[size.y - 2][2] = 'S';
    return rows;
}

/// Each move is switched on in one of three.
inline MoveSettings randomPlayer(std::mt19937& chance) {
    const auto between = [&](int least, int most) { return least + randomBelow(chance, 10 * (most - least)) / 10.0; };
    const auto has = [&] { return randomBelow(chance, 3) == 0; };
    MoveSettings player;
    player.runSpeed = between(90, 220);
    player.gravity = between(900, 1600);
    player.jumpSpeed = between(230, 350);
    if (has()) {
        player.acceleration = between(500, 1800);
        player.airAcceleration = between(300, 1200);
    }
    player.jumpCut = has() ? 0.4 : 1;
    player.coyote = has() ? 0.1 : 0;
    player.airJumps = has() ? 1 : 0;
    player.airJumpSpeed = between(150, 250);
    if (has()) {
        player.wallJumpUp = between(150, 260);
        player.wallJumpOut = between(150, 250);
        player.wallJumpLock = 0.25;
        player.wallSlide = between(50, 200);
    }
    if (has()) {
        player.dashSpeed = between(300, 500);
        player.dashTime = 0.1;
    }
    player.dropThrough = has();
    return player;
}

/// With whole pushes of the stick, as keys give them.
inline Hold randomHold(std::mt19937& chance) {
    Hold hold;
    hold.controls.stick.x = randomBelow(chance, 3) - 1;
    hold.controls.stick.y = randomBelow(chance, 3) == 0 ? randomBelow(chance, 3) - 1 : 0;
    hold.controls.jump = randomBelow(chance, 2) == 0;
    hold.controls.dash = randomBelow(chance, 5) == 0;
    hold.steps = 1 + randomBelow(chance, 20);
    return hold;
}

} // namespace tilescope::test
