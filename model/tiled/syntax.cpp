#include "model/tiled/syntax.hpp"

#include "model/base/text.hpp"
#include "model/json/xml_tree.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace tilescope::tiled {

std::vector<Field> listOf(const Field& owner, std::string_view element, std::string_view key) {
    std::vector<Field> entries;
    for (const Field& entry : owner.isXml() ? owner : owner[key].array())
        if (owner.isXml() ? entry.isObject() && entry.key() == element : entry.requireObject())
            entries.push_back(entry);
    return entries;
}

std::vector<Field> wrappedListOf(const Field& owner, std::string_view element, std::string_view key) {
    return listOf(owner.isXml() ? owner[key] : owner, element, key);
}

std::optional<Color> parseTiledColor(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t argb = 0;
    const char* const start = text.data();
    const char* const end = start + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(start, end, argb, 16).ptr != end)
        return std::nullopt;
    return Color::fromBytes(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, text.size() == 8 ? argb >> 24 : 0xFF);
}

std::optional<Color> colorOf(const Field& field) {
    const std::string text = field.text("");
    const auto color = parseTiledColor(text);
    if (!color && !text.empty())
        field.assumed().reject("a colour such as #ff8000");
    return color;
}

Vec2 pairOf(const Field& owner, std::string_view x, std::string_view y, Vec2 fallback) {
    return {owner[x].number(fallback.x), owner[y].number(fallback.y)};
}

std::size_t choiceOf(const Field& field, std::initializer_list<std::string_view> words, std::size_t fallback) {
    const std::string text = field.text("");
    if (const auto* found = std::ranges::find(words, text); found != words.end())
        return found - words.begin();
    if (!text.empty())
        field.assumed().reject("one of " + join(std::vector<std::string>(words.begin(), words.end())));
    return fallback;
}

std::string classOf(const Field& tileOrObject) {
    const std::string name = tileOrObject["class"].text("");
    return name.empty() ? tileOrObject["type"].text("") : name;
}

Id idOf(const Field& owner) {
    const std::int64_t id = owner["id"].integer({0, std::numeric_limits<std::uint32_t>::max()}, 0);
    return id == 0 ? "" : std::to_string(id);
}

Properties unknownFields(const Field& owner, std::string_view known) {
    return owner.membersOtherThan([&](std::string_view key) {
        return hasWord(known, key) || key == xmlContentKey || key == "properties" || key == "propertytypes" ||
               key == "class" || key.starts_with("xmlns") || key.starts_with("xsi:");
    });
}

bool isBuiltIn(std::string_view path) {
    return path.starts_with(":/") || path.starts_with("qrc:") || path.starts_with("ext:");
}

} // namespace tilescope::tiled
