#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tilescope {

/// A 64-bit id in decimal, or an id that the file gives as text. Never held as a floating-point number.
using Id = std::string;

/// An array or object, as compact JSON.
struct JsonText {
    std::string json;
    bool operator==(const JsonText&) const = default;
};

using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, JsonText>;

/// A string as it is, and anything else as JSON spells it.
std::string textOf(const Value& value);

/// A name and a value as the file has them.
struct Property {
    std::string name;
    Value value;
    bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

const Value* findProperty(const Properties& properties, std::string_view name);

} // namespace tilescope
