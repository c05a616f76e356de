#include "tests/support/tiled_project.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace tilescope::test {

TiledProject::TiledProject() {
    put(image, sheet());
    put(tileset, R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="16" tileheight="16" margin="2" spacing="1">
 <image source="stone.png" width="54" height="37"/>
 <tile id="0"><objectgroup><object id="1" width="16" height="16"/></objectgroup></tile>
 <tile id="1" type="Ramp">
  <properties><property name="grip" type="int" value="2"/><property name="tag" value="tile"/></properties>
  <objectgroup><object id="1" x="16" y="4"><polygon points="0,0 0,12 -16,12"/></object></objectgroup>
 </tile>
 <tile id="5"><animation><frame tileid="2" duration="40"/><frame tileid="3" duration="60"/></animation></tile>
</tileset>)");
    put(map, fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" nextobjectid="50">
 <tileset firstgid="1" source="../tiles/stone.tsx"/>
 <layer id="1" name="Floor" width="3" height="2">{}</layer>
 <objectgroup id="2" name="Things">
 </objectgroup>
</map>)",
                         noCells));
}

TiledProject& TiledProject::edit(const std::string& file, std::string_view text, std::string_view replacement) {
    std::string& content = files.at(file);
    const std::size_t at = content.find(text);
    if (at == std::string::npos)
        throw std::logic_error(fmt::format("{} has no {}", file, text));
    content.replace(at, text.size(), replacement);
    return *this;
}

TiledProject& TiledProject::paint(std::string_view gids) {
    return edit("0,0,0,0,0,0", gids);
}

TiledProject& TiledProject::place(std::string_view objects) {
    return edit(" </objectgroup>", fmt::format("{}\n </objectgroup>", objects));
}

TiledProject& TiledProject::addLayers(std::string_view layers) {
    return edit("</map>", fmt::format("{}\n</map>", layers));
}

TiledProject& TiledProject::withTypes() {
    put(types, R"({"folders": ["."], "propertyTypes": [
        {"id": 1, "name": "Sides", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["Up", "Down", "Left"]},
        {"id": 2, "name": "Span", "type": "class", "members": [
            {"name": "from", "type": "int", "value": 1}, {"name": "to", "type": "int", "value": 9}]},
        {"id": 3, "name": "Ramp", "type": "class", "members": [
            {"name": "grip", "type": "int", "value": 1}, {"name": "tag", "type": "string", "value": "class"},
            {"name": "wet", "type": "bool", "value": false}, {"name": "noise", "type": "float", "value": 0.5}]}]})");
    return *this;
}

TiledProject& TiledProject::withNeighbour(Vec2 at) {
    put("maps/lane.tmx", files.at(map));
    put(world, fmt::format(R"({{"maps": [{{"fileName": "yard.tmx", "x": 0, "y": 0}},
                                         {{"fileName": "lane.tmx", "x": {}, "y": {}}}]}})",
                           at.x, at.y));
    return *this;
}

} // namespace tilescope::test
