#include "model/ldtk/values.hpp"

#include "model/base/text.hpp"

#include <algorithm>

namespace tilescope::ldtk {

std::optional<Uid> uidIn(const Field& field) {
    return field.present() ? field.integer() : std::nullopt;
}

std::optional<std::int64_t> countIn(const Field& field) {
    return field.present() ? field.integer(naturals) : std::nullopt;
}

std::optional<Color> colorIn(const Field& field) {
    if (const auto rgb = field.asUnsigned())
        return Color::fromRgb(static_cast<std::uint32_t>(*rgb & 0xFFFFFF));
    const auto color = parseColor(field.asText());
    if (!color && field.present())
        field.reject("a colour such as #ff8000");
    return color;
}

double fractionIn(const Field& field, double fallback) {
    return std::clamp(field.number(fallback), 0.0, 1.0);
}

Vec2 pairIn(const Field& owner, std::string_view x, std::string_view y, Vec2 fallback) {
    return {owner[x].number(fallback.x), owner[y].number(fallback.y)};
}

std::vector<std::string> textsIn(const Field& array) {
    std::vector<std::string> texts;
    for (const Field& entry : array.array())
        if (auto text = entry.text())
            texts.push_back(std::move(*text));
    return texts;
}

Properties unknownMembers(const Field& owner, std::string_view known) {
    return owner.membersOtherThan([&](std::string_view key) { return key.starts_with("__") || hasWord(known, key); });
}

} // namespace tilescope::ldtk
