#pragma once

#include "model/json/json_input.hpp"

#include <simdjson.h>

#include <optional>

namespace tilescope {

/// Parses the bulk of a file with simdjson, which is several times as fast as nlohmann's parser but needs its text
/// whole. So it is given a *run*: as many whole children of one container as lie in the next few hundred KiB. That
/// is taken from the input before the other parser sees it. Faults are left to that one, which can say where they are.
class RunParser {
public:
    /// A run nests no deeper than this.
    static constexpr std::size_t deepest = 32;

    /// What the other parser has just taken of the container.
    enum class After { Opening, Child };

    explicit RunParser(JsonInput& input) : input_(input) {}

    /// A container that holds the children of the next run; nothing if there is none. It is valid until the next call.
    std::optional<simdjson::dom::element> next(char opening, After after);

private:
    JsonInput& input_;
    std::string text_;
    simdjson::dom::parser parser_;
    bool hasFailed_ = false;
};

} // namespace tilescope
