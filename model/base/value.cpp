#include "model/base/value.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"

#include <fmt/format.h>

namespace tilescope {

std::string textOf(const Value& value) {
    return match(
        value, [](std::monostate) { return std::string("null"); }, [](const std::string& text) { return text; },
        [](const JsonText& text) { return text.json; }, [](auto scalar) { return fmt::format("{}", scalar); });
}

const Value* findProperty(const Properties& properties, std::string_view name) {
    const auto index = indexOf(properties, &Property::name, name);
    return index ? &properties[*index].value : nullptr;
}

} // namespace tilescope
