#include "model/movement/walk_file.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/json/json_locator.hpp"
#include "model/json/json_tree.hpp"
#include "model/system/native_path.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <functional>

// Every later release must read these files: add keys, and never change one.

namespace tilescope {
namespace {

using WalkJson = nlohmann::ordered_json;

/// A value of the file, and what to call it in a message.
struct Entry {
    const WalkJson& json;
    /// Such as "inputs[3].x"; empty for the root.
    std::string path;

    std::string name() const { return path.empty() ? "a walk" : path; }
    [[noreturn]] void refuse(std::string_view expected) const {
        throw Error(fmt::format("{} must be {}, not {}", name(), expected,
                                json.is_structured() ? fmt::format("this {}", json.type_name()) : json.dump()));
    }
    std::optional<Entry> operator[](const std::string& key) const {
        if (!json.contains(key) || json[key].is_null())
            return std::nullopt;
        return Entry{json[key], path.empty() ? key : path + "." + key};
    }
    /// A misspelt key would otherwise change the walk in silence.
    void requireKeys(std::initializer_list<std::string_view> known) const {
        if (!json.is_object())
            refuse("an object");
        for (const auto& member : json.items())
            if (member.key() != "comment" && !contains(known, member.key()))
                throw Error(fmt::format("{} has no field \"{}\"; the choices are {}", name(), member.key(),
                                        fmt::join(known, ", ")));
    }
    double number(double least, double most) const {
        if (!json.is_number() || json < least || json > most)
            refuse(fmt::format("a number from {} to {}", least, most));
        return json.get<double>();
    }
    Vec2 pair(double least, double most) const {
        if (!json.is_array() || json.size() != 2)
            refuse("two numbers in an array");
        return {Entry{json[0], path}.number(least, most), Entry{json[1], path}.number(least, most)};
    }
    std::string text() const {
        if (!json.is_string())
            refuse("a name in quotes");
        return json.get<std::string>();
    }
    template <class Read>
    auto list(Read read) const {
        if (!json.is_array())
            refuse("an array");
        std::vector<std::invoke_result_t<Read, const Entry&>> values;
        for (const WalkJson& element : json)
            values.push_back(std::invoke(read, Entry{element, fmt::format("{}[{}]", path, values.size())}));
        return values;
    }
};

Hold readHold(const Entry& entry) {
    entry.requireKeys({"steps", "x", "y", "jump"});
    const auto steps = entry["steps"];
    if (!steps)
        throw Error(entry.name() + " needs steps, the number of steps for which it is held");
    const double count = steps->number(0, limits::walkSteps);
    if (count != std::trunc(count))
        steps->refuse("a whole number");
    const auto axis = [&](const char* key) { return entry[key] ? entry[key]->number(-1, 1) : 0; };
    const auto jump = entry["jump"];
    if (jump && !jump->json.is_boolean())
        jump->refuse("true or false");
    return {{{axis("x"), axis("y")}, jump && jump->json.get<bool>()}, static_cast<std::size_t>(count)};
}

Motion readMotion(const Entry& root) {
    Motion motion;
    if (const auto mode = root["mode"])
        motion.mode = moveModeNamed(mode->text());
    if (const auto step = root["step"])
        motion.stepSeconds = step->number(limits::shortestStep, limits::longestStep);
    if (const auto settings = root["settings"]) {
        if (!settings->json.is_object())
            settings->refuse("an object");
        for (const auto& setting : settings->json.items())
            applySetting(motion, setting.key(), setting.value().dump());
    }
    validate(motion);
    return motion;
}

Walk::Expectation readExpectation(const Entry& entry) {
    entry.requireKeys({"end", "within"});
    const auto end = entry["end"];
    if (!end)
        throw Error("expect needs end, the place where the feet must be");
    Walk::Expectation expectation{end->pair(-limits::number, limits::number)};
    if (const auto within = entry["within"])
        expectation.within = within->number(0, limits::number);
    return expectation;
}

/// A whole number has no fraction.
WalkJson plain(double number) {
    return number == std::trunc(number) ? WalkJson(static_cast<std::int64_t>(number)) : WalkJson(number);
}
WalkJson plain(Vec2 pair) {
    return WalkJson::array({plain(pair.x), plain(pair.y)});
}

/// The project's own parser goes first, since it names the line and the cause, and refuses deep nesting.
WalkJson parseWalkJson(std::string_view json) {
    try {
        TextStream stream(json);
        JsonTree tree;
        parseJson(stream, tree, {});
    } catch (const JsonSyntaxError& error) {
        throw Error(fmt::format("not valid JSON at {}", error.what()));
    }
    return WalkJson::parse(json);
}

/// Adds a member at the end of the root object, on a line of its own if the first member has one.
std::string withMember(std::string json, const std::string& member) {
    constexpr const char* blanks = " \t\r\n";
    const ByteRange root = *rangeOf(json, "");
    const std::size_t first = json.find_first_not_of(blanks, root.start + 1);
    const std::size_t last = json.find_last_not_of(blanks, root.end - 2);
    const std::string indent = json.substr(root.start + 1, first - root.start - 1);
    return json.insert(last + 1, last == root.start ? member : "," + (indent.empty() ? " " : indent) + member);
}

} // namespace

Walk parseWalk(std::string_view json) {
    const WalkJson document = parseWalkJson(json);
    const Entry root{document};
    if (const auto version = root["version"]; version && version->json != walkFormatVersion)
        version->refuse(fmt::format("{}, the only one that this tilescope reads", walkFormatVersion));
    root.requireKeys({"version", "map", "mode", "character", "size", "start", "step", "settings", "solid",
                      "ignoreLayers", "inputs", "expect"});
    Walk walk{.motion = readMotion(root)};
    if (const auto map = root["map"])
        walk.map = map->text();
    if (const auto character = root["character"])
        walk.character = character->text();
    if (const auto size = root["size"])
        walk.size = size->pair(0.01, limits::bodySide);
    if (walk.character && walk.size)
        throw Error("a walk has a character or a size, and this has both; remove one");
    if (const auto start = root["start"])
        walk.start = start->pair(-limits::number, limits::number);
    if (const auto solid = root["solid"])
        walk.solid = solid->list(&Entry::text);
    if (const auto layers = root["ignoreLayers"])
        walk.ignoreLayers = layers->list(&Entry::text);
    if (const auto inputs = root["inputs"])
        walk.inputs = inputs->list(readHold);
    if (walk.stepCount() > limits::walkSteps)
        throw Error(
            fmt::format("the inputs have {} steps in all, and the most is {}", walk.stepCount(), limits::walkSteps));
    if (const auto expect = root["expect"])
        walk.expect = readExpectation(*expect);
    return walk;
}

Walk readWalk(const std::filesystem::path& file) {
    const std::string json = readFile(file);
    try {
        return parseWalk(json);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file), error.what()));
    }
}

bool looksLikeWalk(std::string_view json) {
    try {
        const WalkJson document = parseWalkJson(json);
        return document.contains("inputs") || (document.contains("mode") && document.contains("start"));
    } catch (const Error&) {
        return false;
    }
}

std::string withExpectedEnd(std::string json, Vec2 end) {
    const std::optional<Walk::Expectation> before = parseWalk(json).expect;
    const Vec2 pinned = Walk::Expectation::of(end, before.value_or(Walk::Expectation()).within).end;
    const std::string pair = fmt::format("[{}, {}]", plain(pinned.x).dump(), plain(pinned.y).dump());
    const std::string value = before ? pair : R"({"end": )" + pair + "}";
    if (const auto old = rangeOf(json, before ? "/expect/end" : "/expect"))
        json.replace(old->start, old->end - old->start, value);
    else
        json = withMember(std::move(json), R"("expect": )" + value);
    if (const auto after = parseWalk(json).expect; !after || after->end != pinned)
        throw Error("expect or its end is given twice; remove one");
    return json;
}

std::string serialize(const Walk& walk) {
    std::vector<std::string> members;
    const auto dump = [](const WalkJson& value) {
        return value.dump(-1, ' ', false, WalkJson::error_handler_t::replace);
    };
    const auto add = [&](std::string_view key, const WalkJson& value) {
        members.push_back(fmt::format(R"(  "{}": {})", key, dump(value)));
    };
    add("version", walkFormatVersion);
    if (walk.map)
        add("map", *walk.map);
    add("mode", nameOf(walk.motion.mode));
    if (walk.size)
        add("size", plain(*walk.size));
    else if (walk.character)
        add("character", *walk.character);
    if (walk.start)
        add("start", plain(*walk.start));
    add("step", walk.motion.stepSeconds);
    WalkJson settings = WalkJson::object();
    for (const NumberSetting& setting : numberSettings)
        if (walk.motion.settings.*setting.member != MoveSettings().*setting.member)
            settings[setting.name] = plain(walk.motion.settings.*setting.member);
    if (walk.motion.settings.deflect)
        settings["deflect"] = true;
    add("settings", settings);
    if (!walk.solid.empty())
        add("solid", walk.solid);
    if (!walk.ignoreLayers.empty())
        add("ignoreLayers", walk.ignoreLayers);
    if (walk.expect)
        add("expect", {{"end", plain(walk.expect->end)}, {"within", walk.expect->within}});

    std::vector<std::string> inputs;
    for (const auto& [controls, steps] : walk.inputs) {
        WalkJson input{{"steps", steps}};
        for (const auto& [key, value] : {std::pair{"x", controls.stick.x}, {"y", controls.stick.y}})
            if (value != 0)
                input[key] = plain(value);
        if (controls.jump)
            input["jump"] = true;
        inputs.push_back("\n    " + dump(input));
    }
    members.push_back(fmt::format(R"(  "inputs": [{}{}])", join(inputs, ","), inputs.empty() ? "" : "\n  "));
    return "{\n" + join(members, ",\n") + "\n}\n";
}

} // namespace tilescope
