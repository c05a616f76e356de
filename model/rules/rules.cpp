#include "model/rules/rules.hpp"

#include "model/base/text.hpp"

#include <fmt/core.h>

namespace tilescope {

std::string Rule::selection() const {
    const std::string_view things = tableKindNames[static_cast<std::size_t>(kind)];
    return conditions.empty() ? fmt::format("all {}", things)
                              : fmt::format("{} with {}", things, join(conditions, " and "));
}

Rules Rules::none(const Format& format) {
    return {.player = {.motion = {format.runtime == Runtime::Various ? MoveMode::Standard : MoveMode::Platformer}}};
}

} // namespace tilescope
