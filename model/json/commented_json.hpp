#pragma once

#include <string>
#include <string_view>

// JSON with comments and trailing commas, as editors' settings have it.
namespace tilescope {

/// Plain JSON of the same length: comments and trailing commas become blanks, so that every value keeps its line and
/// its offset. A comment that is never closed stays, for the parser to refuse.
std::string plainJsonOf(std::string_view commented);

/// What ends the lines of this text.
std::string newlineOf(std::string_view text);

// These change as few bytes as they can, so that comments, order and line ends stay. The text must parse. A `pointer`
// is as in RFC 6901, and `value` is JSON.
/// Replaces a value, or adds it as the last member of its object. Objects that lead to it are added as needed.
std::string withValue(std::string text, const std::string& pointer, std::string_view value);
/// Adds a last element to the array at `pointer`, or that array with it.
std::string withElement(std::string text, const std::string& pointer, std::string_view value);
/// Adds an element before the one at `pointer`, on lines of its own if that begins a line.
std::string withElementBefore(std::string text, const std::string& pointer, std::string_view value);

/// Takes an element of an array or a member of an object out, with its comma. It need not exist.
std::string withoutValue(std::string text, const std::string& pointer);

} // namespace tilescope
