#pragma once

#include "model/base/error.hpp"
#include "model/json/json_input.hpp"

namespace tilescope {

class JsonSyntaxError : public Error {
public:
    using Error::Error;
};

/// The parser met NaN, Infinity, or a number too large for a double.
class NonFiniteError : public JsonSyntaxError {
public:
    using JsonSyntaxError::JsonSyntaxError;
};

/// Throws the line and the cause, in plain words. `complaint` is nlohmann's message, and `input` is where that gave up.
[[noreturn]] void throwSyntaxError(JsonInput& input, std::string_view complaint);

} // namespace tilescope
