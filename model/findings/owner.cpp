#include "model/findings/owner.hpp"

#include "model/base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace tilescope {

std::string ShapeOwner::words() const {
    switch (kind) {
    case Kind::Map: return "the map";
    case Kind::Tile: return "tile " + name;
    case Kind::Region: return "region " + inQuotes(name);
    case Kind::Hitbox: return "hitbox " + inQuotes(name);
    case Kind::Named: break;
    }
    return inQuotes(name);
}

std::string ShapeOwner::key() const {
    constexpr std::array<std::string_view, 5> patterns{"the map", "tile {}", "region \"{}\"", "hitbox \"{}\"",
                                                       "\"{}\""};
    return fmt::format(fmt::runtime(patterns[static_cast<std::size_t>(kind)]), name);
}

} // namespace tilescope
