#include "model/json/commented_json.hpp"

#include "model/json/json_locator.hpp"

#include <fmt/core.h>

#include <cassert>

namespace tilescope {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";
constexpr std::size_t nowhere = std::string_view::npos;

/// One past the quote that closes the string which opens at `quote`.
std::size_t endOfString(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

std::string withoutComments(std::string_view commented) {
    std::string text(commented);
    for (std::size_t at = 0; (at = text.find_first_of("\"/", at)) != nowhere;) {
        const std::string_view rest = std::string_view(text).substr(at);
        std::size_t size = 0;
        if (rest.starts_with("//"))
            size = std::min(rest.find('\n'), rest.size());
        else if (const std::size_t close = rest.starts_with("/*") ? rest.find("*/", 2) : nowhere; close != nowhere)
            size = close + 2;
        for (char& letter : std::span(text).subspan(at, size))
            letter = letter == '\n' || letter == '\r' ? letter : ' ';
        at = text[at] == '"' ? endOfString(text, at) : at + 1;
    }
    return text;
}

/// The blanks that begin the line of `at`.
std::string indentAt(std::string_view text, std::size_t at) {
    const std::string_view line = text.substr(text.rfind('\n', at) + 1);
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

/// Adds a child at the end of a container: on a line of its own if its last child begins one, or it is an empty array.
std::string withChild(std::string text, ByteRange container, const std::string& child) {
    const std::string bare = withoutComments(text);
    const std::string newline = newlineOf(text);
    const std::size_t close = container.end - 1;
    const std::size_t first = bare.find_first_not_of(whiteSpace, container.start + 1);
    const std::size_t last = bare.find_last_not_of(whiteSpace, close - 1);
    const bool isEmpty = first == close;
    const bool hasComma = bare[last] == ',';
    const bool closesOnOwnLine = bare.find('\n', last) < close;
    const bool isInLines = bare.find('\n', container.start) < first;
    const std::string outer = indentAt(text, container.start);
    const std::string indent = isInLines && !isEmpty ? indentAt(text, first) : outer + "  ";

    if (closesOnOwnLine) { // after any comments, which speak of what is there already
        const std::size_t lineBreak = text.rfind('\n', close);
        text.insert(lineBreak - (text[lineBreak - 1] == '\r' ? 1 : 0),
                    newline + indent + child + (hasComma ? "," : ""));
    } else if (isEmpty) {
        text.insert(close, text[close] == ']' ? newline + indent + child + newline + outer : child);
    } else {
        text.insert(text.find_last_not_of(whiteSpace, close - 1) + 1, (isInLines ? newline + indent : " ") + child);
    }
    return isEmpty || hasComma ? text : text.insert(last + 1, ",");
}

} // namespace

std::string plainJsonOf(std::string_view commented) {
    std::string text = withoutComments(commented);
    for (std::size_t at = 0; (at = text.find_first_of("\",", at)) != nowhere;) {
        if (text[at] == '"') {
            at = endOfString(text, at);
            continue;
        }
        const std::size_t next = text.find_first_not_of(whiteSpace, at + 1);
        const std::size_t last = text.find_last_not_of(whiteSpace, at - 1);
        const bool followsValue = last < at && text[last] != '[' && text[last] != '{';
        if (followsValue && next != nowhere && (text[next] == ']' || text[next] == '}'))
            text[at] = ' ';
        ++at;
    }
    return text;
}

std::string withValue(std::string text, const std::string& pointer, std::string_view value) {
    const std::string plain = plainJsonOf(text);
    if (const auto old = rangeOf(plain, pointer))
        return text.replace(old->start, old->end - old->start, value);
    assert(!pointer.empty());
    const std::string parent = pointer.substr(0, pointer.rfind('/'));
    const std::string member = fmt::format(R"("{}": {})", pointer.substr(parent.size() + 1), value);
    if (const auto object = rangeOf(plain, parent); object && plain[object->start] == '{')
        return withChild(std::move(text), *object, member);
    return withValue(std::move(text), parent, "{" + member + "}");
}

std::string withElement(std::string text, const std::string& pointer, std::string_view value) {
    const std::string plain = plainJsonOf(text);
    if (const auto array = rangeOf(plain, pointer); array && plain[array->start] == '[')
        return withChild(std::move(text), *array, std::string(value));
    return withElement(withValue(std::move(text), pointer, "[]"), pointer, value);
}

std::string withElementBefore(std::string text, const std::string& pointer, std::string_view value) {
    const std::size_t at = rangeOf(plainJsonOf(text), pointer).value().start;
    const bool beginsLine = text[text.find_last_not_of(" \t", at - 1)] == '\n';
    return text.insert(at, fmt::format("{},{}", value, beginsLine ? newlineOf(text) + indentAt(text, at) : " "));
}

std::string newlineOf(std::string_view text) {
    return text.find("\r\n") != nowhere ? "\r\n" : "\n";
}

std::string withoutValue(std::string text, const std::string& pointer) {
    auto range = rangeOf(plainJsonOf(text), pointer);
    if (!range)
        return text;
    const std::string bare = withoutComments(text);
    const auto before = [&](std::size_t at) { return bare.find_last_not_of(whiteSpace, at - 1); };
    if (const std::size_t colon = before(range->start); bare[colon] == ':')
        range->start = bare.rfind('"', before(colon) - 1);
    const std::size_t after = bare.find_first_not_of(whiteSpace, range->end);
    const bool hasComma = bare[after] == ',';
    if (hasComma)
        text.erase(after, 1);

    // With it go the blanks beside it, and its line if nothing else is there.
    const std::size_t left = text.find_last_not_of(" \t", range->start - 1);
    const std::size_t right = text.find_first_not_of(" \t", range->end);
    if (text[left] == '\n' && (text[right] == '\r' || text[right] == '\n'))
        text.erase(left + 1, text.find('\n', right) - left);
    else if (text[left] == '\n' || hasComma)
        text.erase(range->start, right - range->start);
    else
        text.erase(left + 1, range->end - left - 1);
    if (const std::size_t comma = before(range->start); !hasComma && bare[comma] == ',')
        text.erase(comma, 1);
    return text;
}

} // namespace tilescope
