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

/// The comma at `comma`, with the indentation after it and the brackets or quotes on either side.
std::string_view jointAt(std::string_view text, std::size_t comma) {
    const std::size_t start = text[comma - 1] == '}' || text[comma - 1] == ']' ? comma - 1 : comma;
    const std::size_t next = std::min(text.find_first_not_of(jsonBlanks, comma + 1), text.size());
    return text.substr(start, next - start + (text.substr(next, 1).find_first_of("\"[{") == 0 ? 1 : 0));
}

} // namespace

std::optional<simdjson::dom::element> RunParser::peek(char opening, After after) {
    const std::string_view ahead = hasFailed_ ? "" : input_.peek(longestRunBytes);
    const std::size_t first = ahead.find_first_not_of(jsonBlanks);
    if (first == std::string_view::npos || (after == After::Child && ahead[first] != ','))
        return std::nullopt;
    const std::size_t start = after == After::Child ? first + 1 : first;

    // Counting brackets takes longer than parsing does. So a container that goes on is cut where its text looks as it
    // did at the last cut. If that is within a child or past the container's end, simdjson refuses the run.
    const bool goesOn = !joint_.empty() && jointOffset_ == input_.offset();
    if (const std::size_t found = goesOn ? ahead.rfind(joint_) : 0; found != std::string_view::npos && found > start) {
        if (const auto run = parse(ahead, start, found + joint_.find(','), opening, after)) {
            jointOffset_ += size_;
            return run;
        }
    }

    const std::size_t end = start + endOfWholeChildren(ahead.substr(start));
    const auto run = parse(ahead, start, end, opening, after);
    hasFailed_ = !run && size_ > 0;
    joint_ = run && ahead[end] == ',' ? jointAt(ahead, end) : "";
    jointOffset_ = input_.offset() + size_;
    return run;
}

std::optional<simdjson::dom::element> RunParser::parse(std::string_view ahead, std::size_t start, std::size_t end,
                                                       char opening, After after) {
    size_ = 0;
    const std::string_view run = ahead.substr(start, end - start);
    if (run.find_first_not_of(jsonBlanks) == std::string_view::npos)
        return std::nullopt;

    // The other parser must find what it expects next. After an opening that is no comma, so the run takes its own.
    // But a comma before the closing bracket is a fault that the parser must see.
    if (after == After::Opening && ahead[end] == ',') {
        const std::size_t following = ahead.find_first_not_of(jsonBlanks, ++end);
        if (following == std::string_view::npos || ahead[following] == ']' || ahead[following] == '}')
            return std::nullopt;
    }
    size_ = end;

    text_.reserve(run.size() + 2 + simdjson::SIMDJSON_PADDING);
    text_.assign(1, opening).append(run).push_back(opening == '[' ? ']' : '}');
    simdjson::dom::element container;
    if (parser_.allocate(std::max(parser_.capacity(), text_.size()), deepest) != simdjson::SUCCESS ||
        parser_.parse(text_).get(container) != simdjson::SUCCESS)
        return std::nullopt;
    return container;
}

} // namespace tilescope
