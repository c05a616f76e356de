#include "model/project/property.hpp"

#include "model/base/lookup.hpp"

#include <fmt/core.h>

#include <array>
#include <span>

namespace tilescope {
namespace {

constexpr std::array<std::string_view, 14> typeNames{"string", "number", "integer", "float",   "boolean",
                                                     "enum",   "color",  "ref",     "untyped", "file",
                                                     "class",  "list",   "point",   "tile"};

} // namespace

std::string_view nameOf(PropertyType type) {
    return typeNames[static_cast<std::size_t>(type)];
}

std::optional<PropertyType> parsePropertyType(std::string_view name) {
    const auto declarable = std::span(typeNames).first(static_cast<std::size_t>(PropertyType::File));
    const auto index = indexWhere(declarable, [&](std::string_view known) { return known == name; });
    return index ? std::optional(static_cast<PropertyType>(*index)) : std::nullopt;
}

} // namespace tilescope
