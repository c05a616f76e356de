#include "model/scene/view.hpp"

#include "model/base/text.hpp"
#include "model/scene/naming.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr auto overlays = std::to_array<OverlayInfo>({
    {Overlay::Grid, "grid", "Grid", "The lines between cells"},
    {Overlay::Chunks, "chunks", "Chunks", "Lost's chunks, or the runtime's blocks of 32 x 32 cells"},
    {Overlay::Colliders, "colliders", "Colliders", "Every collider, coloured by physics layer"},
    {Overlay::Outline, "outline", "Outline", "The solid ground as one contour, with tiny steps and gaps marked"},
    {Overlay::Points, "points", "Points", "Points, paths, refs, and entities that have no sprite"},
    {Overlay::Nodes, "nodes", "Nodes", "Areas and emitters"},
    {Overlay::Particles, "particles", "Particles", "What the emitters show at this time"},
    {Overlay::Bounds, "bounds", "Bounds", "The map's frame, and each entity's box and position"},
    {Overlay::Labels, "labels", "Labels", "The names of entities, points, nodes and colliders"},
    {Overlay::Findings, "findings", "Findings", "A marker at each error and warning that has a place"},
    {Overlay::Placeholders, "placeholders", "Placeholders",
     "A crossed box for each tile or sprite that cannot be drawn"},
});

std::string shellWord(std::string_view word) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("_-./=,:+@").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, plain))
        return std::string(word);
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' ? std::string_view("'\\''") : std::string_view(&letter, 1);
    return quoted + "'";
}

} // namespace

std::span<const OverlayInfo> allOverlays() {
    return overlays;
}

Overlay overlayNamed(std::string_view name) {
    return overlays[Naming(overlays, &OverlayInfo::name).require("--overlay", name).front()].overlay;
}

std::vector<std::string> OverlaySet::names() const {
    std::vector<std::string> result;
    for (const OverlayInfo& info : overlays)
        if (has(info.overlay))
            result.emplace_back(info.name);
    return result;
}

std::string renderCommand(const View& view, std::string_view input, std::string_view output) {
    std::vector<std::string> words{"tilescope", "render", shellWord(input), "-o", shellWord(output)};
    const auto option = [&](std::string_view name, const auto& value) {
        words.push_back(fmt::format("--{}={}", name, shellWord(fmt::format("{}", value))));
    };
    const auto flag = [&](std::string_view name, bool on) {
        if (on)
            words.push_back(fmt::format("--{}", name));
    };
    const Presentation& shown = view.presentation;
    if (view.map)
        option("map", *view.map);
    if (view.clip)
        option("clip", *view.clip);
    if (view.region)
        option("region", fmt::format("{},{},{},{}", view.region->min.x, view.region->min.y, view.region->size().x,
                                     view.region->size().y));
    if (view.scale != 1)
        option("scale", view.scale);
    if (shown.moment.timeMs != 0)
        option("time", shown.moment.timeMs);
    if (shown.moment.frameMs != assumedFrameMs)
        option("frame-time", shown.moment.frameMs);
    for (const std::string& layer : view.layers.value_or(std::vector<std::string>{}))
        option("layer", layer);
    flag("no-layers", view.layers && view.layers->empty());
    if (shown.background)
        option("background", shown.background->hex().substr(0, shown.background->a == 1 ? 7 : 9));
    if (shown.camera)
        option("camera", fmt::format("{},{}", shown.camera->x, shown.camera->y));
    for (const std::string& overlay : shown.overlays.names())
        option("overlay", overlay);
    if (view.as)
        option("as", *view.as);
    for (const std::string& group : view.hiddenGroups)
        option("hide-colliders", group);
    for (const View::Burst& burst : view.bursts)
        option("burst", fmt::format("{}@{}", burst.node, burst.timeMs));
    flag("no-y-sort", !shown.ySort);
    flag("strip", view.strip);
    flag("caption", view.caption);
    return join(words, " ");
}

} // namespace tilescope
