#include "model/json/json_tree.hpp"

#include "model/base/limits.hpp"
#include "model/json/json_input.hpp"
#include "model/json/json_runs.hpp"
#include "model/json/non_finite.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace tilescope {
namespace {

using Node = JsonTree::Node;
using NodeIndex = JsonTree::NodeIndex;

// NOLINTBEGIN(readability-identifier-naming): nlohmann's SAX interface
class TreeBuilder {
public:
    TreeBuilder(JsonTree& tree, JsonInput& input, std::span<const BulkRoute> routes, const NonFiniteHandler& nonFinite)
        : tree_(tree), input_(input), routes_(routes), nonFinite_(nonFinite) {}

    bool null() {
        return scalar(JsonType::Null, [](Node&) {});
    }
    bool boolean(bool value) {
        return scalar(JsonType::Boolean, [&](Node& node) { node.boolean = value; });
    }
    bool number_integer(std::int64_t value) {
        return scalar(JsonType::Integer, [&](Node& node) { node.integer = value; });
    }
    bool number_unsigned(std::uint64_t value) {
        if (std::in_range<std::int64_t>(value))
            return number_integer(static_cast<std::int64_t>(value));
        return scalar(JsonType::Unsigned, [&](Node& node) { node.unsignedInteger = value; });
    }
    bool number_float(double value, const std::string& text) {
        const auto meant = nonFinite_ ? NonFiniteDisguise::undo(value, text) : std::nullopt;
        return scalar(JsonType::Float, [&](Node& node) {
            node.real = meant.value_or(value);
            if (meant)
                nonFinite_(static_cast<NodeIndex>(tree_.nodes.size() - 1));
        });
    }
    bool string(std::string_view value) {
        return scalar(JsonType::String, [&](Node& node) { node.string = store(value); });
    }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(std::string_view name) {
        key_ = store(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(JsonType::Object) && takeRuns(RunParser::After::Opening); }
    bool start_array(std::size_t /*size*/) { return open(JsonType::Array) && takeRuns(RunParser::After::Opening); }
    bool end_object() { return close() && takeRuns(RunParser::After::Child); }
    bool end_array() { return close() && takeRuns(RunParser::After::Child); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) const {
        throwSyntaxError(input_, error.what());
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Container {
        NodeIndex node = 0;
        std::uint32_t children = 0;
        const BulkRoute* route = nullptr;
        std::size_t textSize = 0;
    };

    JsonTree::Span store(std::string_view text) {
        const JsonTree::Span span{static_cast<std::uint32_t>(tree_.text.size()),
                                  static_cast<std::uint32_t>(text.size())};
        tree_.text += text;
        return span;
    }

    NodeIndex append(JsonType type) {
        const auto index = static_cast<NodeIndex>(tree_.nodes.size());
        Node& node = tree_.nodes.emplace_back();
        node.type = type;
        node.end = index + 1;
        node.key = std::exchange(key_, {});
        if (!open_.empty()) {
            node.parent = open_.back().node;
            node.position = open_.back().children++;
        }
        return index;
    }

    template <class Fill>
    bool scalar(JsonType type, Fill fill) {
        const NodeIndex index = append(type);
        fill(tree_.nodes[index]);
        return finish(index);
    }

    bool open(JsonType type) {
        if (open_.size() == limits::nestingDepth)
            throw LimitError(
                fmt::format("nests deeper than {} levels at line {}", limits::nestingDepth, input_.position().line));
        open_.push_back({.node = append(type), .textSize = tree_.text.size()});
        // Most containers are told from every route by their own key.
        const std::string_view ownKey = tree_.view(tree_.nodes.back().key);
        for (const BulkRoute& route : routes_)
            if ((route.path.back() == ownKey || route.path.back() == "*") && leadsHere(route.path))
                open_.back().route = &route;
        return true;
    }

    bool leadsHere(std::span<const std::string_view> path) const {
        const bool anywhere = path.front() == "**";
        path = path.subspan(anywhere ? 1 : 0);
        if (anywhere ? path.size() + 1 > open_.size() : path.size() + 1 != open_.size())
            return false;
        const std::size_t first = open_.size() - 1 - path.size();
        for (std::size_t depth = first; depth + 1 < open_.size(); ++depth) {
            const bool inArray = tree_.nodes[open_[depth].node].type == JsonType::Array;
            if (path[depth - first] != (inArray ? "*" : tree_.view(tree_.nodes[open_[depth + 1].node].key)))
                return false;
        }
        return true;
    }

    bool close() {
        const Container container = open_.back();
        open_.pop_back();
        tree_.nodes[container.node].end = static_cast<NodeIndex>(tree_.nodes.size());
        tree_.nodes[container.node].childCount = container.children;
        return finish(container.node);
    }

    bool finish(NodeIndex index) {
        if (!open_.empty() && open_.back().route != nullptr) {
            open_.back().route->take(index);
            tree_.nodes.resize(index);
            tree_.text.resize(open_.back().textSize);
        }
        return true;
    }

    /// Has simdjson parse what it can of the innermost container, if that is bulk.
    bool takeRuns(RunParser::After after) {
        if (open_.empty() || open_.back().route == nullptr || nonFinite_ ||
            open_.size() + RunParser::deepest > limits::nestingDepth)
            return true;
        const char opening = tree_.nodes[open_.back().node].type == JsonType::Array ? '[' : '{';
        while (const auto run = runs_.peek(opening, after)) {
            runs_.take();
            addChildren(*run);
        }
        return true;
    }

    void addChildren(simdjson::dom::element container) {
        if (container.is_array()) {
            if (!passIntegers(container))
                for (const simdjson::dom::element child : simdjson::dom::array(container))
                    add(child);
            return;
        }
        for (const auto [name, child] : simdjson::dom::object(container)) {
            key(name);
            add(child);
        }
    }

    /// False if the route does not take integers, or the array has something else.
    bool passIntegers(simdjson::dom::array array) {
        Container& container = open_.back();
        if (container.route == nullptr || !container.route->takeIntegers)
            return false;
        integers_.clear();
        for (const simdjson::dom::element child : array) {
            std::int64_t value = 0;
            if (child.get(value) != simdjson::SUCCESS || !std::in_range<std::int32_t>(value))
                return false;
            integers_.push_back(static_cast<std::int32_t>(value));
        }
        container.route->takeIntegers(container.node, container.children, integers_);
        container.children += static_cast<std::uint32_t>(integers_.size());
        return true;
    }

    bool add(simdjson::dom::element value) {
        using enum simdjson::dom::element_type;
        switch (value.type()) {
        case INT64: return number_integer(value.get_int64().value_unsafe());
        case UINT64: return number_unsigned(value.get_uint64().value_unsafe());
        case DOUBLE: return number_float(value.get_double().value_unsafe(), "");
        case STRING: return string(value.get_string().value_unsafe());
        case BOOL: return boolean(value.get_bool().value_unsafe());
        case NULL_VALUE: return null();
        case ARRAY:
        case OBJECT: break;
        }
        open(value.is_array() ? JsonType::Array : JsonType::Object);
        addChildren(value);
        return close();
    }

    JsonTree& tree_;
    JsonInput& input_;
    RunParser runs_{input_};
    std::vector<std::int32_t> integers_;
    std::span<const BulkRoute> routes_;
    const NonFiniteHandler& nonFinite_;
    std::vector<Container> open_;
    JsonTree::Span key_{};
};

nlohmann::json toJson(const JsonTree& tree, NodeIndex index) {
    const Node& node = tree.nodes[index];
    switch (node.type) {
    case JsonType::Null: return nullptr;
    case JsonType::Boolean: return node.boolean;
    case JsonType::Integer: return node.integer;
    case JsonType::Unsigned: return node.unsignedInteger;
    case JsonType::Float:
        return std::isfinite(node.real) ? nlohmann::json(node.real) : nlohmann::json(nonFiniteName(node.real));
    case JsonType::String: return std::string(tree.view(node.string));
    case JsonType::Array:
    case JsonType::Object: break;
    }
    auto container = node.type == JsonType::Array ? nlohmann::json::array() : nlohmann::json::object();
    for (NodeIndex child = index + 1; child < node.end; child = tree.nodes[child].end) {
        if (node.type == JsonType::Array)
            container.push_back(toJson(tree, child));
        else
            container[std::string(tree.view(tree.nodes[child].key))] = toJson(tree, child);
    }
    return container;
}

} // namespace

std::string JsonTree::dump(NodeIndex node) const {
    return toJson(*this, node).dump();
}

std::string_view nonFiniteName(double number) {
    if (std::isnan(number))
        return "NaN";
    return number > 0 ? "Infinity" : "-Infinity";
}

void parseJson(ByteStream& stream, JsonTree& tree, std::span<const BulkRoute> routes,
               const NonFiniteHandler& nonFinite) {
    NonFiniteDisguise disguised(stream);
    JsonInput input(nonFinite ? disguised : stream);
    tree.hasBom = input.hasBom();
    TreeBuilder builder(tree, input, routes, nonFinite);
    nlohmann::json::sax_parse(JsonInput::Iterator(input), JsonInput::Iterator(input), &builder);
    if (input.behind().ends_with('\0')) // the parser takes that for the end of the file
        throwSyntaxError(input, "");
}

} // namespace tilescope
