#pragma once

#include "model/base/source.hpp"
#include "model/json/json_input.hpp"

#include <map>

// The model keeps pointers, not offsets, so that a tile costs four bytes. These read the file again to find the text.
namespace tilescope {

class FileTree;

/// Where each source is in its file: at the value, at the nearest parent that exists, or at the syntax error.
/// Sources in files that cannot be read are at line 1.
std::map<Source, TextPosition> locate(const FileTree& tree, std::span<const Source> sources);

/// Makes the columns count characters rather than bytes.
void countCharacters(const FileTree& tree, std::map<Source, TextPosition>& positions);

struct ByteRange {
    std::size_t start = 0, end = 0;
};
/// Where a value is spelled in a text that parses; nothing if it has no such value.
std::optional<ByteRange> rangeOf(std::string_view json, const std::string& pointer);
/// The line of each such value, or of the nearest parent that exists. One pass finds them all.
std::vector<std::uint64_t> linesOf(std::string_view json, const std::vector<std::string>& pointers);

struct Excerpt {
    TextPosition position;
    /// As the file spells it, less the indentation of its first line. Long values are cut short.
    std::string text;
    bool truncated = false;
};

/// The text of a value. For a file that does not parse, the lines around the error. Throws `Error` if it is unreadable.
Excerpt excerptOf(const FileTree& tree, const Source& source);

} // namespace tilescope
