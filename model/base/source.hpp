#pragma once

#include <string>
#include <string_view>

namespace tilescope {

enum class Syntax { Json, Xml, CommentedJson };

/// Where something came from.
struct Source {
    /// Relative to the project's root, with forward slashes.
    std::string file;
    /// Empty for the whole file. In JSON, an RFC 6901 pointer. In XML, a path such as /map/layer[2]/@name; a number at
    /// its end is one of the values in an element's content, from 0.
    std::string pointer;
    Syntax syntax = Syntax::Json;

    /// A member, or an attribute.
    Source child(std::string_view key) const;
    Source child(std::size_t index) const { return {file, pointer + "/" + std::to_string(index), syntax}; }

    /// Whether `inner` is this place, or lies within it.
    bool holds(const Source& inner) const;

    auto operator<=>(const Source&) const = default;
};

/// Appends "/" and the escaped key.
void extendPointer(std::string& pointer, std::string_view key);

} // namespace tilescope
