#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/scene/view.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

// Screenshots store this text, so every later release must read it: add keys, and never change one.
namespace tilescope {
namespace {

using nlohmann::json;

double numberIn(const json& value, double least = -limits::number) {
    const auto number = value.get<double>();
    if (number < least || number > limits::number)
        throw Error(fmt::format("its view holds the impossible number {}", number));
    return number;
}

View readView(const json& stored) {
    const auto optionalText = [&](const char* key) {
        return stored.contains(key) ? std::optional(stored[key].get<std::string>()) : std::nullopt;
    };
    const auto texts = [&](const char* key) { return stored.value(key, std::vector<std::string>{}); };
    View view{.map = optionalText("map"),
              .scale = numberIn(stored.at("scale"), 1e-12),
              .presentation = {.moment = {numberIn(stored.at("timeMs"), 0), numberIn(stored.at("frameMs"), 1e-3)},
                               .background = parseColor(stored.value("background", "")),
                               .ySort = stored.value("ySort", true)},
              .as = optionalText("as"),
              .hiddenGroups = texts("hiddenGroups"),
              .clip = optionalText("clip"),
              .strip = stored.value("strip", false),
              .caption = stored.value("caption", false)};
    if (stored.contains("region")) {
        const json& edges = stored["region"];
        view.region = {{numberIn(edges.at(0)), numberIn(edges.at(1))}, {numberIn(edges.at(2)), numberIn(edges.at(3))}};
    }
    if (stored.contains("camera"))
        view.presentation.camera = {numberIn(stored["camera"].at(0)), numberIn(stored["camera"].at(1))};
    if (stored.contains("layers"))
        view.layers = texts("layers");
    for (const std::string& name : texts("overlays"))
        view.presentation.overlays.set(overlayNamed(name), true);
    for (const json& burst : stored.value("bursts", json::array()))
        view.bursts.push_back({burst.at("node").get<std::string>(), numberIn(burst.at("timeMs"), 0)});
    return view;
}

} // namespace

std::string serialize(const View& view) {
    const Presentation& shown = view.presentation;
    json stored{{"version", viewFormatVersion},      {"scale", view.scale},  {"timeMs", shown.moment.timeMs},
                {"frameMs", shown.moment.frameMs},   {"ySort", shown.ySort}, {"overlays", shown.overlays.names()},
                {"hiddenGroups", view.hiddenGroups}, {"strip", view.strip},  {"caption", view.caption}};
    const auto put = [&](const char* key, const auto& value) {
        if (value)
            stored[key] = *value;
    };
    put("map", view.map);
    put("layers", view.layers);
    put("as", view.as);
    put("clip", view.clip);
    if (view.region)
        stored["region"] = {view.region->min.x, view.region->min.y, view.region->max.x, view.region->max.y};
    if (shown.camera)
        stored["camera"] = {shown.camera->x, shown.camera->y};
    if (shown.background)
        stored["background"] = shown.background->hex();
    for (const View::Burst& burst : view.bursts)
        stored["bursts"].push_back({{"node", burst.node}, {"timeMs", burst.timeMs}});
    return stored.dump(-1, ' ', true, json::error_handler_t::replace);
}

View parseView(std::string_view text) {
    try {
        const json stored = json::parse(text);
        if (const int version = stored.at("version").get<int>(); version > viewFormatVersion)
            throw Error(fmt::format("its view has format version {}, which needs a newer tilescope", version));
        return readView(stored);
    } catch (const json::exception& error) {
        throw Error(fmt::format("its view is damaged ({})", error.what()));
    }
}

} // namespace tilescope
