#pragma once

#include "model/inspect/fields.hpp"

namespace tilescope {

/// What the text of a rule says for one thing. Each {NAME} in it stands for that key or property.
struct FilledText {
    /// One for each member of a list. There is none if a value is null or empty, or the thing lacks it.
    std::vector<std::string> texts;
    /// The first name that the thing lacks.
    std::optional<std::string> missing;

    static FilledText of(std::string_view text, std::span<const ItemField> fields);
};

} // namespace tilescope
