#include "model/rules/placeholders.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"

namespace tilescope {

namespace {

void addTextsOf(const Value& value, std::vector<std::string>& texts) {
    if (const auto* list = std::get_if<List>(&value)) {
        for (const Value& item : list->items)
            addTextsOf(item, texts);
    } else if (!std::holds_alternative<std::monostate>(value) && !textOf(value).empty()) {
        texts.push_back(textOf(value));
    }
}

} // namespace

FilledText FilledText::of(std::string_view text, std::span<const ItemField> fields) {
    constexpr std::size_t mostTexts = 4096; // several lists in one text multiply
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos)
        return {text.empty() ? std::vector<std::string>() : std::vector{std::string(text)}};

    const std::string name(trimmed(text.substr(open + 1, close - open - 1)));
    const auto field = indexOf(fields, &ItemField::name, name);
    if (!field)
        return {.missing = name};
    std::vector<std::string> values;
    addTextsOf(fields[*field].value, values);

    const std::string_view after = text.substr(close + 1);
    const FilledText rest = after.empty() ? FilledText{{""}} : of(after, fields);
    FilledText filled{.missing = rest.missing};
    for (const std::string& value : values)
        for (const std::string& ending : rest.texts)
            if (filled.texts.size() < mostTexts)
                filled.texts.push_back(std::string(text.substr(0, open)).append(value).append(ending));
    return filled;
}

} // namespace tilescope
