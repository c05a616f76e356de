#pragma once

#include "model/base/source.hpp"
#include "model/base/value.hpp"

#include <optional>
#include <vector>

namespace tilescope {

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
