#include "model/json/xml_locator.hpp"

#include "model/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tilescope {

XmlLocator::XmlLocator(std::string bytes) : bytes_(std::move(bytes)) {
    for (std::size_t at = bytes_.find('\n'); at != std::string::npos; at = bytes_.find('\n', at + 1))
        lineStarts_.push_back(at + 1);
    try {
        parseXml(bytes_, tree_, &extents_);
    } catch (const XmlSyntaxError& error) {
        fault_ = error.offset;
    } catch (const LimitError&) {
        fault_ = extents_.back().start;
    }
}

XmlLocator::Found XmlLocator::at(std::size_t start, std::size_t end) const {
    const auto next = std::ranges::upper_bound(lineStarts_, start);
    return {{static_cast<std::uint64_t>(next - lineStarts_.begin()), start - *(next - 1) + 1},
            std::string_view(bytes_).substr(start, end - start)};
}

std::optional<JsonTree::NodeIndex> XmlLocator::childOf(JsonTree::NodeIndex element, std::string_view step) {
    const auto [entry, isNew] = children_.try_emplace(element);
    for (JsonTree::NodeIndex child = element + 1; isNew && child < tree_.nodes[element].end;
         child = tree_.nodes[child].end)
        if (const JsonTree::Node& node = tree_.nodes[child]; node.type == JsonType::Object)
            entry->second.emplace(fmt::format("{}[{}]", tree_.view(node.key), node.position + 1), child);
    const auto found = entry->second.find(step);
    return found == entry->second.end() ? std::nullopt : std::optional(found->second);
}

std::optional<XmlExtent> XmlLocator::valueOf(JsonTree::NodeIndex element, std::size_t index) {
    const auto [entry, isNew] = values_.try_emplace(element);
    std::vector<XmlExtent>& values = entry->second;
    for (JsonTree::NodeIndex child = element + 1; isNew && child < tree_.nodes[element].end;
         child = tree_.nodes[child].end)
        if (tree_.nodes[child].type == JsonType::Object)
            values.push_back(extents_[child]);
    if (isNew && values.empty()) {
        const std::string_view rest = std::string_view(bytes_).substr(
            extents_[element].content, extents_[element].end - extents_[element].content);
        for (const std::string_view part : split(rest.substr(0, rest.find('<')), ',')) {
            const std::string_view value = trimmed(part).empty() ? part : trimmed(part);
            const auto start = static_cast<std::uint32_t>(value.data() - bytes_.data());
            values.push_back({start, start, start + static_cast<std::uint32_t>(value.size())});
        }
    }
    return index < values.size() ? std::optional(values[index]) : std::nullopt;
}

XmlLocator::Found XmlLocator::find(std::string_view path) {
    if (fault_) {
        constexpr std::size_t context = 240;
        const std::size_t fault = std::min(*fault_, bytes_.size());
        return {at(fault, fault).position, at(fault - std::min(fault, context), fault + context).text};
    }
    const std::vector<std::string_view> steps = split(path, '/'); // the root is the second
    JsonTree::NodeIndex element = 0;
    for (const std::string_view step : std::span(steps).subspan(std::min<std::size_t>(2, steps.size()))) {
        if (const auto child = childOf(element, step)) {
            element = *child;
            continue;
        }
        if (const auto index = parseInteger(step);
            const auto value = index >= 0 ? valueOf(element, *index) : std::nullopt)
            return at(value->start, value->end);
        break;
    }
    return at(extents_[element].start, extents_[element].end);
}

} // namespace tilescope
