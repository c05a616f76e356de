#include "model/walk/walk_fields.hpp"

#include "model/base/limits.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr auto nameLists =
    std::to_array<std::pair<const char*, std::vector<std::string> Walk::*>>({{"solid", &Walk::solid},
                                                                             {"ignoreLayers", &Walk::ignoreLayers},
                                                                             {"with", &Walk::with},
                                                                             {"without", &Walk::without}});

TypedJson settingsJson(const MoveSettings& settings, const MoveSettings& inherited) {
    TypedJson json = TypedJson::object();
    for (const Setting& setting : allSettings()) {
        const auto own = setting.ownValueIn(settings);
        if (own == setting.ownValueIn({}) && own == setting.ownValueIn(inherited))
            continue;
        const double value = setting.valueIn(settings);
        json[setting.name] = setting.unit == Setting::Unit::Switch ? TypedJson(value != 0) : plainJson(value);
    }
    return json;
}

} // namespace

void readSettings(const Entry& settings, Motion& motion) {
    for (const auto& member : settings.members())
        member.second.blame([&] { applySetting(motion, member.first, member.second.json().dump()); });
    settings.blame([&] { validate(motion); });
}

void readSetup(const Entry& object, Walk& walk) {
    const MoveMode inheritedMode = walk.motion.mode;
    if (const auto mode = object["mode"])
        walk.motion.mode = static_cast<MoveMode>(mode->choice(moveModeNames));
    if (walk.motion.mode != inheritedMode || object["character"] || object["size"])
        walk.dropGuesses();
    if (const auto step = object["step"])
        walk.motion.stepSeconds = step->number(limits::shortestStep, limits::longestStep);
    if (const auto settings = object["settings"])
        readSettings(*settings, walk.motion);
    if (const auto map = object["map"])
        walk.map = map->text();
    const auto character = object["character"];
    const auto size = object["size"];
    if (character && size)
        size->fail(fmt::format("{} has a character or a size, and this has both; remove one", object.name()));
    if (character || size) {
        walk.character = character ? std::optional(character->text()) : std::nullopt;
        walk.size = size ? std::optional(size->pair(0.01, limits::bodySide)) : std::nullopt;
    }
    if (const auto start = object["start"])
        walk.start = start->pair(-limits::number, limits::number);
    for (const auto& [key, list] : nameLists)
        if (const auto names = object[key])
            walk.*list = names->list(&Entry::text);
}

TypedJson setupJson(const Walk& walk, const Walk& inherited) {
    TypedJson json = TypedJson::object();
    if (walk.map)
        json["map"] = *walk.map;
    json["mode"] = nameOf(walk.motion.mode);
    if (walk.size)
        json["size"] = plainJson(*walk.size);
    else if (walk.character)
        json["character"] = *walk.character;
    if (walk.start)
        json["start"] = plainJson(*walk.start);
    json["step"] = walk.motion.stepSeconds;
    json["settings"] = settingsJson(walk.motion.settings, inherited.motion.settings);
    for (const auto& [key, list] : nameLists)
        if (!(walk.*list).empty() || !(inherited.*list).empty())
            json[key] = walk.*list;
    return json;
}

TypedJson plainJson(double number) {
    return number == std::trunc(number) ? TypedJson(static_cast<std::int64_t>(number)) : TypedJson(number);
}

TypedJson plainJson(Vec2 pair) {
    return TypedJson::array({plainJson(pair.x), plainJson(pair.y)});
}

} // namespace tilescope
