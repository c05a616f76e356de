#include "model/ldtk/worlds.hpp"

#include <map>

namespace tilescope::ldtk {

namespace {

/// The editor leaves this many pixels between the levels of a linear world.
constexpr double linearGap = 48;

void addWorld(Context& context, const Field& field, std::string name, std::vector<std::size_t> maps) {
    Project& project = context.project();
    const std::string_view layout = field["worldLayout"].asText();
    World world{.name = std::move(name),
                .maps = std::move(maps),
                .source = field.source(),
                .isLinear = layout.starts_with("Linear")};
    const int axis = layout == "LinearVertical" ? 1 : 0;
    Vec2 next{0, 0};
    for (const std::size_t index : world.maps) {
        Map& map = project.maps[index];
        const LevelHead& head = context.levels[index];
        map.inWorld = {project.worlds.size(), world.isLinear ? next : head.at, head.depth, head.source};
        next[axis] += map.frame.size()[axis] + linearGap;
        world.mapsByDepth[head.depth].push_back(index);
    }
    if (world.mapsByDepth.size() == 1)
        world.mapsByDepth.clear();
    project.worlds.push_back(std::move(world));
}

} // namespace

void arrangeWorlds(Context& context, const Field& root) {
    Project& project = context.project();
    std::map<std::optional<std::size_t>, std::vector<std::size_t>> mapsOfWorld;
    for (std::size_t map = 0; map < context.levels.size(); ++map)
        mapsOfWorld[context.levels[map].world].push_back(map);
    for (const Field& field : root["worlds"].array()) {
        field.requireObject();
        addWorld(context, field, field["identifier"].text("World"), std::exchange(mapsOfWorld[field.position()], {}));
        project.worlds.back().id = field["iid"].text("");
    }
    for (auto& [world, maps] : mapsOfWorld)
        if (!maps.empty())
            addWorld(context, root, "World", std::move(maps));

    std::map<std::string, int> bearers;
    for (const Map& map : project.maps)
        ++bearers[map.name];
    const Color surround = colorIn(root["bgColor"]).value_or(Color::fromRgb(0x40465B));
    const Color background = colorIn(root["defaultLevelBgColor"]).value_or(Color::fromRgb(0x696A79));
    for (Map& map : project.maps) {
        assert(map.inWorld);
        if (bearers[map.name] > 1)
            map.name = project.worlds[map.inWorld->world].name + "/" + map.name;
        map.surround = surround;
        map.background = map.background.value_or(background);
    }
}

} // namespace tilescope::ldtk
