#include "tests/support/drawn_game.hpp"

namespace tilescope::test {
namespace {

constexpr std::string_view tileMarks = "#=H^/_Lo:";

std::string drawnMap(const Rows& rows) {
    constexpr std::uint32_t flippedRamp = 0x8000'0005;
    // Each with its class, and the text of its property "of".
    const std::map<char, std::pair<std::string, std::string>> classes{
        {'S', {"Start", ""}},    {'G', {"Goal", ""}},      {'s', {"Spring", ""}},   {'x', {"Kill", ""}},
        {'a', {"Key", "a"}},     {'b', {"Key", "b"}},      {'c', {"Key", "c"}},     {'A', {"Door", "a"}},
        {'B', {"Door", "b"}},    {'C', {"Door", "c"}},     {'j', {"Boots", ""}},    {'$', {"Coin", ""}},
        {'w', {"Pipe", "next"}}, {'v', {"Pipe", "level"}}, {'u', {"Lift", "next"}}, {'m', {"Mat", ""}}};
    const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
    std::vector<std::string> gids, objects;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const char mark = x < rows[y].size() ? rows[y][x] : ' ';
            gids.push_back(std::to_string(mark == '\\' ? flippedRamp : tileMarks.find(mark) + 1));
            const auto thing = classes.find(mark);
            const auto isSameDoor = [&](std::size_t row) {
                return thing->second.first == "Door" && row < rows.size() && x < rows[row].size() &&
                       rows[row][x] == mark;
            };
            if (thing == classes.end() || isSameDoor(y - 1))
                continue;
            std::size_t height = 1;
            while (isSameDoor(y + height))
                ++height;
            objects.push_back(fmt::format(R"({{"id": {}, "type": "{}", "x": {}, "y": {}, "width": 16, "height": {},
                "properties": [{{"name": "of", "type": "string", "value": "{}"}}]}})",
                                          objects.size() + 1, thing->second.first, x * 16, y * 16, height * 16,
                                          thing->second.second));
        }
    }
    return fmt::format(R"({{"type": "map", "orientation": "orthogonal", "width": {0}, "height": {1}, "tilewidth": 16,
        "tileheight": 16, "nextobjectid": 9999, "tilesets": [{{"firstgid": 1, "source": "sheet.tsj"}}], "layers": [
        {{"id": 1, "type": "tilelayer", "name": "Ground", "width": {0}, "height": {1}, "data": [{2}]}},
        {{"id": 2, "type": "objectgroup", "name": "Things", "objects": [{3}]}}]}})",
                       width, rows.size(), join(gids), join(objects));
}

} // namespace

DrawnGame::DrawnGame(const Rows& rows, std::string_view settings) {
    put("sheet.png", pattern({144, 16}));
    put("sheet.tsj", R"({"type": "tileset", "name": "sheet", "image": "sheet.png", "imagewidth": 144, "imageheight": 16,
        "tilewidth": 16, "tileheight": 16, "tilecount": 9, "columns": 9, "tiles": [
        {"id": 0, "type": "wall"}, {"id": 1, "type": "shelf"}, {"id": 2, "type": "ladder"}, {"id": 3, "type": "spikes"},
        {"id": 4, "type": "ramp"},
        {"id": 5, "objectgroup": {"objects": [{"id": 1, "x": 0, "y": 9, "width": 16, "height": 7}]}},
        {"id": 6, "objectgroup": {"objects": [{"id": 1, "x": 0, "y": 0,
            "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 16}, {"x": 0, "y": 16}]}]}},
        {"id": 7, "objectgroup": {"objects": [{"id": 1, "x": 1, "y": 2, "width": 14, "height": 14, "ellipse": true}]}}]})");
    put(map, drawnMap(rows));
    put(rulesFile, fmt::format(R"({{
  "version": 1,
  "player": {{"size": [12, 20], "settings": {{{}}}}},
  "rules": [
    {{"is": "solid", "tiles": "class = wall"}},
    {{"is": "one-way", "tiles": "class = shelf"}},
    {{"is": "ladder", "tiles": "class = ladder"}},
    {{"is": "deadly", "tiles": "class = spikes"}},
    {{"is": "solid", "tiles": "class = ramp", "shape": [[0, 16], [16, 0], [16, 16]]}},
    {{"is": "deadly", "entities": "definition = Kill"}},
    {{"is": "spring", "entities": "definition = Spring", "speed": 600}},
    {{"is": "start", "entities": "definition = Start"}},
    {{"is": "goal", "entities": "definition = Goal"}}
  ]
}}
)",
                               settings));
}

DrawnGame& DrawnGame::addRule(std::string_view rule) {
    set(rulesFile, "/rules/-", std::string(rule));
    return *this;
}

DrawnGame& DrawnGame::withNeighbour(const Rows& rows, Cell at) {
    withOtherMap(rows);
    put("game.world", fmt::format(R"({{"type": "world", "maps": [{{"fileName": "level.tmj", "x": 0, "y": 0}},
        {{"fileName": "next.tmj", "x": {}, "y": {}}}]}})",
                                  at.x * 16, at.y * 16));
    return *this;
}

DrawnGame& DrawnGame::withOtherMap(const Rows& rows) {
    put("next.tmj", drawnMap(rows));
    return *this;
}

DrawnGame& DrawnGame::withDevices() {
    return addRule(R"({"is": "pickup", "entities": "definition = Key", "gives": "key {of}"})")
        .addRule(R"({"is": "door", "entities": "definition = Door", "needs": "key {of}", "spends": true})")
        .addRule(R"({"is": "pickup", "entities": "definition = Boots", "gives": "boots", "settings": {"airJumps": 1}})")
        .addRule(R"({"is": "pickup", "entities": "definition = Coin", "gives": "coin"})")
        .addRule(R"({"is": "warp", "entities": "definition = Pipe", "map": "{of}", "to": "Mat"})")
        .addRule(R"({"is": "warp", "entities": "definition = Lift", "map": "{of}", "to": "Mat", "use": true})");
}

Rows corridorOf(std::string_view line) {
    std::string above(line);
    std::ranges::replace_if(
        above, [](char mark) { return std::string_view("ABC#").find(mark) == std::string_view::npos; }, ' ');
    return {std::string(line.size() + 2, '#'), "#" + above + "#", fmt::format("#{}#", line),
            std::string(line.size() + 2, '#')};
}

Game DrawnGame::game() const {
    return Game::of(load(), RulesFile{{rulesFile}, files.at(rulesFile)});
}

Rows gapOf(std::size_t width, std::size_t runway) {
    return {std::string(runway - 1, ' ') + "S" + std::string(width, ' ') + "  G ",
            std::string(runway, '#') + std::string(width, ' ') + "####"};
}

Rows ledgeOf(std::size_t height, char beside) {
    Rows rows{"#        G #"};
    rows.insert(rows.end(), height - 1, std::string("#     ") + beside + "#####");
    rows.push_back(std::string("# S   ") + beside + "#####");
    rows.emplace_back("############");
    return rows;
}

} // namespace tilescope::test
