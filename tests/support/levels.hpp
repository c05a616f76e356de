#pragma once

#include "model/walk/walk.hpp"
#include "tests/support/test_project.hpp"

#include <fmt/core.h>

namespace tilescope::test {

using Rows = std::vector<std::string>;

/// `#` is solid, `/` a ramp that rises to the right, `=` a one-way shelf in the lower half of its cell, `_` a bump of
/// 7 px, and `:` art with no collider.
inline T levelOf(const Rows& rows) {
    T level;
    const auto shape = [&](int variant, const std::string& members) {
        level.set(T::shapes, "/tiles/" + std::to_string(variant),
                  R"({"tile_id": )" + std::to_string(variant) + R"(, "shapes": [{)" + members + "}]}");
    };
    shape(5, R"("vertices": [[0, 16], [16, 16], [16, 0]])");
    shape(6, R"("vertices": [[0, 8], [16, 8], [16, 16], [0, 16]], "one_way": true)");
    shape(7, R"("vertices": [[0, 9], [16, 9], [16, 16], [0, 16]])");
    std::vector<std::string> tiles;
    for (std::size_t y = 0; y < rows.size(); ++y)
        for (std::size_t x = 0; x < rows[y].size(); ++x)
            if (const std::size_t mark = std::string_view(":#/=_").find(rows[y][x]); mark != std::string_view::npos)
                tiles.push_back(
                    fmt::format(R"("{0};{1}": {{"pos": "{0};{1}", "ttype": 0, "variant": {2}}})", x, y, 3 + mark));
    level.set(T::map, "/data/layers/0/tiles", "{" + join(tiles) + "}");
    return level;
}

/// A little above the floor of the marked cell, and off every round number.
inline Vec2 feetAt(const Rows& rows, char mark) {
    const auto row =
        std::ranges::find_if(rows, [&](const std::string& line) { return line.find(mark) != std::string::npos; });
    return Vec2{row->find(mark), row - rows.begin()} * 16.0 + Vec2{8.3, 15.3};
}

/// Adds an area node that fills the marked cell.
inline T& addArea(T& level, const Rows& rows, char mark, const std::string& name, const std::string& type = "area") {
    const Cell corner = floored(feetAt(rows, mark) / 16.0) * 16.0;
    level.set(
        T::nodes, "/nodes/-",
        fmt::format(
            R"({{"node_id": "{0}", "name": "{0}", "node_type": "{1}", "area": {{"x": {2}, "y": {3}, "w": 16, "h": 16}}}})",
            name, type, corner.x, corner.y));
    return level;
}

/// Of a box of 12 x 20 px from `S`.
inline Walk walkIn(const Rows& rows, MoveMode mode = MoveMode::Platformer) {
    return {.motion = {mode}, .size = Vec2{12, 20}, .start = feetAt(rows, 'S')};
}

inline Hold going(double x, std::size_t steps, bool jump = false) {
    return {{{x, 0}, jump}, steps};
}

} // namespace tilescope::test
