#pragma once

#include "model/base/error.hpp"
#include "model/json/json_tree.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace tilescope {

// XML is read into the same tree as JSON, so that one `Field` serves both. An element is an object whose key is its
// name. Its attributes come first, as strings, and then its child elements, each with its position among those of its
// name. An element with no child elements has its content as a last member.

constexpr std::string_view xmlContentKey = "#text";

class XmlSyntaxError : public Error {
public:
    XmlSyntaxError(const std::string& message, std::size_t byte) : Error(message), offset(byte) {}
    std::size_t offset;
};

/// Byte offsets of an element. An attribute has those of its element's start tag.
struct XmlExtent {
    std::uint32_t start = 0, content = 0, end = 0;
};

/// Throws `XmlSyntaxError` with the line, and `LimitError` for deep nesting. A document that declares an entity is
/// refused, and nothing outside it is ever read. `extents`, if given, gets one entry for each node.
void parseXml(std::string_view bytes, JsonTree& tree, std::vector<XmlExtent>* extents = nullptr);

} // namespace tilescope
