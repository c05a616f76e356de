#include "model/json/json_runs.hpp"

#include <array>

namespace tilescope {

namespace {

constexpr std::size_t longestRunBytes = std::size_t{384} << 10;
constexpr std::string_view jsonBlanks = " \t\r\n";

/// Where the last whole child in `text` ends: at the container's closing bracket, or else at a comma; 0 if none does.
/// It need not be right about text that is not JSON, since simdjson then refuses the run.
std::size_t endOfWholeChildren(std::string_view text) {
    static constexpr auto deepening = [] {
        std::array<std::int8_t, 256> table{};
        table['['] = table['{'] = 1;
        table[']'] = table['}'] = -1;
        return table;
    }();

    // Only the two branches that are seldom taken are written as branches, since this runs for every byte.
    std::size_t comma = 0;
    int depth = 0;
    int outsideString = -1; // a mask
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '\\') [[unlikely]] {
            ++at;
            continue;
        }
        outsideString ^= -static_cast<int>(byte == '"');
        depth += deepening[byte] & outsideString;
        if (depth < 0) [[unlikely]]
            return at;
        comma = ((byte ^ ',') | depth | ~outsideString) == 0 ? at : comma;
    }
    return comma;
}

} // namespace

std::optional<simdjson::dom::element> RunParser::next(char opening, After after) {
    const std::string_view ahead = hasFailed_ ? "" : input_.peek(longestRunBytes);
    const std::size_t first = ahead.find_first_not_of(jsonBlanks);
    if (first == std::string_view::npos || (after == After::Child && ahead[first] != ','))
        return std::nullopt;
    const std::size_t start = after == After::Child ? first + 1 : first;
    const std::string_view run = ahead.substr(start, endOfWholeChildren(ahead.substr(start)));
    if (run.find_first_not_of(jsonBlanks) == std::string_view::npos)
        return std::nullopt;

    // The other parser must find what it expects next. After an opening that is no comma, so the run takes its own.
    // But a comma before the closing bracket is a fault that the parser must see.
    std::size_t end = start + run.size();
    if (after == After::Opening && ahead[end] == ',') {
        const std::size_t following = ahead.find_first_not_of(jsonBlanks, ++end);
        if (following == std::string_view::npos || ahead[following] == ']' || ahead[following] == '}')
            return std::nullopt;
    }

    text_.reserve(run.size() + 2 + simdjson::SIMDJSON_PADDING);
    text_.assign(1, opening).append(run).push_back(opening == '[' ? ']' : '}');
    simdjson::dom::element container;
    hasFailed_ = parser_.allocate(std::max(parser_.capacity(), text_.size()), deepest) != simdjson::SUCCESS ||
                 parser_.parse(text_).get(container) != simdjson::SUCCESS;
    if (hasFailed_)
        return std::nullopt;
    input_.skip(end);
    return container;
}

} // namespace tilescope
