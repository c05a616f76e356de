#include "model/json/syntax_errors.hpp"

#include "model/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace tilescope {
namespace {

/// The text around the byte at which the parser gave up.
struct Spot {
    /// Up to the word that the byte is in, less blanks; and from the start of that word.
    std::string before, from;
};

Spot spotOf(JsonInput& input) {
    std::string text(input.behind());
    std::size_t start = text.size() - 1;
    const auto isLetter = [&](std::size_t at) { return std::isalpha(static_cast<unsigned char>(text[at])) != 0; };
    while (isLetter(start) && start > 0 && isLetter(start - 1))
        --start;
    text += input.take(16);
    return {std::string(trimmed(std::string_view(text).substr(0, start))), text.substr(start)};
}

/// What is wrong with the file as a whole, if anything.
std::optional<std::string_view> causeAtStart(std::string_view start) {
    if (isLfsPointer(start))
        return "this is a Git LFS pointer, not the file; run `git lfs pull`";
    if (start.find_first_not_of('\0') == std::string_view::npos)
        return start.empty() ? "the file is empty" : "the file holds NUL bytes, as a crash while saving leaves them";
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
        (start.size() >= 4 && std::ranges::count(start.substr(0, 4), '\0') >= 2))
        return "the file is UTF-16; save it as UTF-8";
    return std::nullopt;
}

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

std::string causeOf(const Spot& spot, std::string_view complaint) {
    const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    const auto meets = [&](std::initializer_list<std::string_view> starts) { return startsWithAny(spot.from, starts); };
    if (spot.from.starts_with('\0'))
        return "the file holds NUL bytes, as a crash while saving leaves them; restore it, or delete them and what "
               "follows";
    if (says("unexpected end of input") || says("missing closing quote"))
        return "the file ends too early; it is cut short, or a bracket or a quote is not closed";
    if (says("ill-formed UTF-8"))
        return "this text is in another encoding; save the file as UTF-8";
    if (says("after backslash") || says("'\\u' must be followed"))
        return "a backslash in a string must be doubled; in a path, write / instead";
    if (says("control character"))
        return "a string holds a line break or a tab; close its quote, or write \\n or \\t";
    if (meets({"<<<<<<<", "=======", ">>>>>>>", "|||||||"}))
        return "this is a merge conflict marker; resolve the conflict";
    if (meets({"//", "/*", "#"}))
        return "this is a comment, which JSON does not allow; remove it";
    if (meets({"}", "]"}) && spot.before.ends_with(','))
        return "there is a trailing comma before this bracket; remove it";
    if (meets({"'", "“", "”", "‘"}))
        return "JSON needs straight double quotes";
    if (meets({"True", "False", "None", "TRUE", "FALSE", "NULL", "undefined"}))
        return "JSON spells these words true, false and null";
    if (says("expected end of input"))
        return "more text follows the end of the JSON; remove it";
    if (says("parsing object key") && says("invalid literal"))
        return "a key must be in double quotes";
    if (says("invalid literal"))
        return "this is no JSON value; text must be in double quotes";
    if (says("expected '}'") || says("expected ']'"))
        return "a comma or a closing bracket is missing before this";
    if (says("expected ':'"))
        return "a colon must follow the key";
    // nlohmann's own words, without its position and the bytes that it read.
    const std::size_t dash = complaint.find(" - ");
    complaint.remove_prefix(dash != std::string_view::npos ? dash + 3 : complaint.find("] ") + 2);
    return std::string(complaint.substr(0, complaint.find("; last read")));
}

} // namespace

void throwSyntaxError(JsonInput& input, std::string_view complaint) {
    const TextPosition at = input.position();
    const auto located = [&](std::string_view cause) {
        return fmt::format("line {}, column {}: {}", at.line, at.column, cause);
    };
    if (const auto cause = causeAtStart(input.start()))
        throw JsonSyntaxError(located(*cause));
    const Spot spot = spotOf(input);
    if (startsWithAny(spot.from, {"NaN", "Infinity"}) || complaint.find("number overflow") != std::string_view::npos)
        throw NonFiniteError(located("JSON has no NaN or Infinity, and no number this large; write a finite one"));
    throw JsonSyntaxError(located(causeOf(spot, complaint)));
}

} // namespace tilescope
