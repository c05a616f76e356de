#pragma once

#include "model/base/source.hpp"
#include "model/json/syntax_errors.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope {

enum class JsonType : std::uint8_t { Null, Boolean, Integer, Unsigned, Float, String, Array, Object };

/// A parsed file as one flat array. Unlike a general tree it keeps key order at no cost, lets every value work out its
/// own JSON pointer, and lets bulk data pass through without being kept.
struct JsonTree {
    using NodeIndex = std::uint32_t;

    struct Span {
        std::uint32_t start, size;
    };
    struct Node {
        JsonType type = JsonType::Null;
        NodeIndex parent = 0;
        /// One past the last node below this one, which is also its next sibling.
        NodeIndex end = 0;
        /// Among its siblings.
        std::uint32_t position = 0;
        Span key{};
        union {
            bool boolean;
            std::int64_t integer = 0;
            /// Only for what exceeds `integer`.
            std::uint64_t unsignedInteger;
            double real;
            Span string;
            std::uint32_t childCount;
        };
    };

    std::string_view view(Span span) const { return {text.data() + span.start, span.size}; }
    /// Compact JSON of a node and all below it.
    std::string dump(NodeIndex node) const;

    /// In document order; the root is first.
    std::vector<Node> nodes;
    std::string text;
    bool hasBom = false;
    Syntax syntax = Syntax::Json;
};

/// The children of each container at `path` go to `take` one by one as they are parsed, and are then dropped.
struct BulkRoute {
    /// Keys from the root; "*" stands for any element of an array, and "**" at the start for any way to the rest.
    std::vector<std::string_view> path;
    std::function<void(JsonTree::NodeIndex child)> take;
    /// If it is set, it may be given several children of an array at once in place of `take`, if they are all integers.
    /// `first` is the position of the first of them.
    std::function<void(JsonTree::NodeIndex array, std::size_t first, std::span<const std::int32_t> values)>
        takeIntegers;
};

/// Is told of each number that is not finite, as soon as it is parsed.
using NonFiniteHandler = std::function<void(JsonTree::NodeIndex number)>;
/// "NaN", "Infinity" or "-Infinity".
std::string_view nonFiniteName(double number);

/// Throws `JsonSyntaxError` with the line, `LimitError` for deep nesting, and whatever the stream throws.
/// Only with `nonFinite` are such numbers taken, which is slower.
void parseJson(ByteStream& stream, JsonTree& tree, std::span<const BulkRoute> routes,
               const NonFiniteHandler& nonFinite = nullptr);

} // namespace tilescope
