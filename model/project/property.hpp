#pragma once

#include "model/project/source.hpp"

#include <cstdint>
#include <optional>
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

enum class PropertyType { String, Number, Integer, Float, Boolean, Enum, Color, Ref, Untyped };

std::string_view nameOf(PropertyType type);
std::optional<PropertyType> parsePropertyType(std::string_view name);

struct PropertyDeclaration {
    std::string name;
    PropertyType type = PropertyType::String;
    Value fallback;
    std::vector<std::string> options;
    Source source;
};

/// An entry of a Lost entity's `refs`.
struct Reference {
    std::string name;
    std::vector<Id> targets;
};

} // namespace tilescope
