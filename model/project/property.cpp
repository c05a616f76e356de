#include "model/project/property.hpp"

#include "model/base/lookup.hpp"

#include <fmt/core.h>

#include <array>

namespace tilescope {
namespace {

constexpr std::array<std::string_view, 9> typeNames{"string", "number", "integer", "float",  "boolean",
                                                    "enum",   "color",  "ref",     "untyped"};

} // namespace

std::string_view nameOf(PropertyType type) {
    return typeNames[static_cast<std::size_t>(type)];
}

std::optional<PropertyType> parsePropertyType(std::string_view name) {
    const auto index = indexWhere(typeNames, [&](std::string_view known) { return known == name; });
    return index ? std::optional(static_cast<PropertyType>(*index)) : std::nullopt;
}

} // namespace tilescope
