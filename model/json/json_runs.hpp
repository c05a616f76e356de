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
    std::optional<simdjson::dom::element> peek(char opening, After after);
    /// The bytes of that run.
    std::size_t size() const { return size_; }
    /// Takes that run from the input.
    void take() { input_.skip(size_); }

private:
    /// The run that lies in `ahead` between `start` and `end`, if it is one. It sets `size_`, to 0 if nothing is there
    /// to parse.
    std::optional<simdjson::dom::element> parse(std::string_view ahead, std::size_t start, std::size_t end,
                                                char opening, After after);

    JsonInput& input_;
    std::string text_;
    simdjson::dom::parser parser_;
    std::size_t size_ = 0;
    /// How the last run was joined to the child after it, and where in the input that run ended.
    std::string joint_;
    std::uint64_t jointOffset_ = 0;
    bool hasFailed_ = false;
};

} // namespace tilescope
