#include "tests/fuzz/mutation.hpp"

#include "model/base/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace tilescope::fuzz {

namespace {

using Json = nlohmann::ordered_json;

/// A value of a JSON text, and where its key begins if it has one.
struct ValueSpan {
    std::size_t member = 0, start = 0, end = 0;
};

/// It only skims the text, since parsing it would take as long as the run that follows.
std::vector<ValueSpan> valuesIn(std::string_view json) {
    std::vector<ValueSpan> values;
    std::vector<ValueSpan> open;
    bool isInString = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char letter = json[at];
        if (isInString || letter == '"') {
            isInString = isInString != (letter == '"');
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            open.push_back({at + 1, at + 1});
        } else if (!open.empty() && letter == ':') {
            open.back().start = at + 1;
        } else if (!open.empty() && (letter == ',' || letter == ']' || letter == '}')) {
            if (at > open.back().start)
                values.push_back({open.back().member, open.back().start, at});
            open.back() = {at + 1, at + 1};
            open.resize(open.size() - (letter == ',' ? 0 : 1));
        }
    }
    return values;
}

/// Drops a value, or swaps it for an awkward one or for another of the file.
void changeValue(std::string& json, std::span<const ValueSpan> values, std::mt19937& random) {
    constexpr std::string_view awkward =
        R"(null true 0 -1 1 0.5 -0.0 65536 1e-300 1e9 -1e9 1e12 -1e12 1e300 2147483648 4294967296 9223372036854775807 )"
        R"(-9223372036854775808 18446744073709551615 "" "0" "-1;-1" "1000000000;1000000000" "../x" "\u0000" [] {} [0,0] [[]])";
    const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
    const ValueSpan target = pick(values);
    const ValueSpan other = pick(values);
    if (random() % 5 > 0)
        json.replace(target.start, target.end - target.start,
                     random() % 4 == 0 ? json.substr(other.start, other.end - other.start)
                                       : std::string(pick(split(awkward, ' '))));
    else if (json[target.end] == ',')
        json.erase(target.member, target.end + 1 - target.member);
    else if (const std::size_t from = target.member - (json[target.member - 1] == ',' ? 1 : 0); from < target.end)
        json.erase(from, target.end - from);
}

/// Swaps the value of one attribute for an awkward one.
void changeAttribute(std::string& xml, std::mt19937& random) {
    constexpr std::array awkward{
        "",      "0",   "-1",         "1",           "0.5",        "65536", "1e-300",    "1e12",      "-1e12",
        "1e300", "nan", "2147483647", "-2147483648", "4294967295", "../x",  "isometric", "hexagonal", "staggered"};
    const std::size_t before = xml.find("=\"", random() % xml.size());
    if (before != std::string::npos)
        xml.replace(before + 2, xml.find('"', before + 2) - before - 2, awkward.at(random() % awkward.size()));
}

void abridge(Json& value, bool isDefinition, std::mt19937& random) {
    if (!value.is_structured() || value.empty())
        return;
    const auto isObject = [](const Json& child) { return child.is_object(); };
    if (!isDefinition && std::ranges::all_of(value, isObject) && (value.is_array() || value.size() > 4))
        for (const std::size_t kept = 1 + random() % 4 / 3; value.size() > kept;)
            value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
    for (const auto& child : value.items())
        abridge(child.value(),
                (child.key() == "defs" && random() % 4 == 0) || (isDefinition && child.key() != "autoRuleGroups"),
                random);
}

} // namespace

std::string abridged(const std::string& json, std::mt19937& random) {
    Json document = Json::parse(json);
    abridge(document, false, random);
    return document.dump();
}

std::optional<std::string> withValueChanged(std::string text, std::mt19937& random) {
    if (text.starts_with('<')) {
        changeAttribute(text, random);
        return text;
    }
    const std::vector<ValueSpan> values = valuesIn(text);
    if (values.empty())
        return std::nullopt;
    changeValue(text, values, random);
    return text;
}

} // namespace tilescope::fuzz
