#include "model/walk/walk_file.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/json/json_locator.hpp"
#include "model/system/native_path.hpp"
#include "model/walk/walk_fields.hpp"

#include <fmt/format.h>

// Every later release must read these files: add keys, and never change one.

namespace tilescope {
namespace {

Hold readHold(const Entry& entry) {
    entry.requireKeys({"steps", "x", "y", "jump", "dash", "use"});
    const auto steps = entry["steps"];
    if (!steps)
        throw Error(entry.name() + " needs steps, the number of steps for which it is held");
    const double count = steps->number(0, limits::walkSteps);
    if (count != std::trunc(count))
        steps->refuse("a whole number");
    const auto axis = [&](const char* key) { return entry[key] ? entry[key]->number(-1, 1) : 0; };
    const auto button = [&](const char* key) { return entry[key] && entry[key]->flag(); };
    return {{{axis("x"), axis("y")}, button("jump"), button("dash"), button("use")}, static_cast<std::size_t>(count)};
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

Walk parseWalk(std::string_view json, const Walk& inherited) {
    const TypedJson document = parseTypedJson(json);
    const Entry root(document, "a walk");
    root.requireVersion(walkFormatVersion);
    std::vector keys(setupKeys.begin(), setupKeys.end());
    for (const std::string_view own : {"version", "inputs", "expect"})
        keys.push_back(own);
    root.requireKeys(keys);
    Walk walk = inherited;
    readSetup(root, walk);
    if (walk.map != inherited.map && inherited.map && !root["start"])
        walk.start.reset(); // it was a place on another map
    validate(walk.motion);
    if (const auto inputs = root["inputs"])
        walk.inputs = inputs->list(readHold);
    if (walk.stepCount() > limits::walkSteps)
        throw Error(
            fmt::format("the inputs have {} steps in all, and the most is {}", walk.stepCount(), limits::walkSteps));
    if (const auto expect = root["expect"])
        walk.expect = readExpectation(*expect);
    return walk;
}

Walk readWalk(const std::filesystem::path& file, const Walk& inherited) {
    const std::string json = readFile(file);
    try {
        return parseWalk(json, inherited);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file), error.what()));
    }
}

bool looksLikeWalk(std::string_view json) {
    try {
        const TypedJson document = parseTypedJson(json);
        return document.contains("inputs") || (document.contains("mode") && document.contains("start"));
    } catch (const Error&) {
        return false;
    }
}

std::string withExpectedEnd(std::string json, Vec2 end) {
    const std::optional<Walk::Expectation> before = parseWalk(json).expect;
    const Vec2 pinned = Walk::Expectation::of(end, before.value_or(Walk::Expectation()).within).end;
    const std::string pair = fmt::format("[{}, {}]", plainJson(pinned.x).dump(), plainJson(pinned.y).dump());
    const std::string value = before ? pair : R"({"end": )" + pair + "}";
    if (const auto old = rangeOf(json, before ? "/expect/end" : "/expect"))
        json.replace(old->start, old->end - old->start, value);
    else
        json = withMember(std::move(json), R"("expect": )" + value);
    if (const auto after = parseWalk(json).expect; !after || after->end != pinned)
        throw Error("expect or its end is given twice; remove one");
    return json;
}

std::string serialize(const Walk& walk, const Walk& inherited) {
    std::vector<std::string> members;
    const auto add = [&](std::string_view key, const TypedJson& value) {
        members.push_back(fmt::format(R"(  "{}": {})", key, compactText(value)));
    };
    add("version", walkFormatVersion);
    Walk lasting = inherited;
    lasting.dropGuesses();
    const TypedJson setup = setupJson(walk, lasting);
    for (const auto& member : setup.items())
        add(member.key(), member.value());
    if (walk.expect)
        add("expect", {{"end", plainJson(walk.expect->end)}, {"within", walk.expect->within}});

    std::vector<std::string> inputs;
    for (const auto& [controls, steps] : walk.inputs) {
        TypedJson input{{"steps", steps}};
        for (const auto& [key, value] : {std::pair{"x", controls.stick.x}, {"y", controls.stick.y}})
            if (value != 0)
                input[key] = plainJson(value);
        for (const auto& [key, isHeld] :
             {std::pair{"jump", controls.jump}, {"dash", controls.dash}, {"use", controls.use}})
            if (isHeld)
                input[key] = true;
        inputs.push_back("\n    " + compactText(input));
    }
    members.push_back(fmt::format(R"(  "inputs": [{}{}])", join(inputs, ","), inputs.empty() ? "" : "\n  "));
    return "{\n" + join(members, ",\n") + "\n}\n";
}

} // namespace tilescope
