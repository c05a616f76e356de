#pragma once

#include "model/json/json_input.hpp"
#include "model/json/xml_tree.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tilescope {

/// Finds the text of the places that the paths in an XML file's sources name.
class XmlLocator {
public:
    explicit XmlLocator(std::string bytes);

    struct Found {
        TextPosition position;
        std::string_view text;
    };
    /// The place, or the nearest around it that exists. In a file that does not parse, the text around the fault.
    Found find(std::string_view path);

private:
    /// The element's child that a step such as "layer[2]" names.
    std::optional<JsonTree::NodeIndex> childOf(JsonTree::NodeIndex element, std::string_view step);
    /// One of the element's child elements, or else of the values between the commas in its content.
    std::optional<XmlExtent> valueOf(JsonTree::NodeIndex element, std::size_t index);
    Found at(std::size_t start, std::size_t end) const;

    std::string bytes_;
    JsonTree tree_;
    std::vector<XmlExtent> extents_;
    std::optional<std::size_t> fault_;
    std::vector<std::size_t> lineStarts_{0};
    // These two are filled for each element that is asked about.
    std::map<JsonTree::NodeIndex, std::map<std::string, JsonTree::NodeIndex, std::less<>>> children_;
    std::map<JsonTree::NodeIndex, std::vector<XmlExtent>> values_;
};

} // namespace tilescope
