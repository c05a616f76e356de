#include "model/base/value.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tilescope {

namespace {

nlohmann::ordered_json nestedJson(const Value& value) {
    using Json = nlohmann::ordered_json;
    return match(
        value, [](std::monostate) { return Json(); }, [](const JsonText& text) { return Json(text.json); },
        [](const List& list) {
            Json array = Json::array();
            for (const Value& item : list.items)
                array.push_back(nestedJson(item));
            return array;
        },
        [](const Record& record) {
            Json object = Json::object();
            for (const Property& member : record.members)
                object[member.name] = nestedJson(member.value);
            return object;
        },
        [](const auto& scalar) { return Json(scalar); });
}

} // namespace

bool List::operator==(const List& other) const {
    return items == other.items;
}

bool Record::operator==(const Record& other) const {
    return members == other.members;
}

std::string textOf(const Value& value) {
    return match(
        value, [](std::monostate) { return std::string("null"); }, [](const std::string& text) { return text; },
        [](const JsonText& text) { return text.json; },
        [&]<class Other>(const Other& other) {
            if constexpr (std::is_arithmetic_v<Other>)
                return fmt::format("{}", other);
            else
                return nestedJson(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        });
}

const Value* findProperty(const Properties& properties, std::string_view name) {
    const auto index = indexOf(properties, &Property::name, name);
    return index ? &properties[*index].value : nullptr;
}

} // namespace tilescope
