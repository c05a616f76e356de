#pragma once

#include "model/base/value.hpp"
#include "model/findings/finding.hpp"
#include "model/json/json_tree.hpp"

#include <unordered_set>

namespace tilescope {

/// How much the accessors put up with.
enum class Typing {
    /// Lost: a number is a JSON number, and 16.0 is an integer.
    Exact,
    /// tilemap-editor: numeric strings are converted, fractions cut off, and 0 or 1 is a boolean. What its runtime
    /// demands beyond that is in tilemap/schema.cpp.
    Coercing,
    /// As `Coercing`, and a boolean may be text too, as everything is in XML.
    Textual
};

struct JsonFile {
    std::string path;
    Typing typing = Typing::Exact;
    FindingSink* sink = nullptr;
    JsonTree tree;
    /// The hashes of the pointers that have been rejected, each of which is reported once.
    mutable std::unordered_set<std::uint64_t> rejected;
};

struct IntegerRange {
    std::int64_t min = -1'000'000'000, max = 1'000'000'000;
};
constexpr IntegerRange pixelSizes{1, 65'536};
constexpr IntegerRange naturals{0, 1'000'000'000};

/// A place in a JSON or XML file, which may hold nothing. Reading it never throws: the accessors without a fallback
/// report a value that is missing or wrong, and those with one report only a wrong value. Null counts as missing.
class Field {
public:
    explicit Field(const JsonFile& file, JsonTree::NodeIndex node = 0) : file_(&file), node_(node) {}

    /// `key` must outlive the result. Of repeated keys the last counts.
    Field operator[](std::string_view key) const;
    Field parent() const { return at(node().parent); }
    /// The same place, where the shape is our guess: faults here and below are only warnings.
    Field assumed() const;

    /// The key is there, even if its value is null.
    bool exists() const { return !absent_; }
    bool present() const { return !is(JsonType::Null); }
    bool is(JsonType type) const { return (absent_ ? JsonType::Null : node().type) == type; }
    bool isObject() const { return is(JsonType::Object); }
    bool isArray() const { return is(JsonType::Array); }
    bool isString() const { return is(JsonType::String); }
    /// Children that went to a bulk route are counted too.
    std::size_t size() const { return isObject() || isArray() ? node().childCount : 0; }
    std::string_view key() const { return absent_ ? absentKey_ : file_->tree.view(node().key); }
    std::size_t position() const { return node().position; }
    bool isXml() const { return file_->tree.syntax == Syntax::Xml; }
    /// Its place in the file's tree.
    JsonTree::NodeIndex index() const { return node_; }
    Source source() const;

    class Iterator;
    /// The children of an array or object; nothing for any other value.
    Iterator begin() const;
    Iterator end() const;
    /// This field if it is an array or missing. Anything else is reported, and has no children.
    Field array() const { return container(JsonType::Array, "an array"); }
    Field object() const { return container(JsonType::Object, "an object"); }
    bool requireArray() const { return isArray() || reject("an array"); }
    bool requireObject() const { return isObject() || reject("an object"); }

    std::optional<std::string> text() const;
    std::string text(std::string_view fallback) const;
    std::optional<double> number() const;
    double number(double fallback) const { return present() ? number().value_or(fallback) : fallback; }
    std::optional<std::int64_t> integer(IntegerRange range = {}) const {
        return is(JsonType::Integer) && node().integer >= range.min && node().integer <= range.max
                   ? node().integer
                   : convertedInteger(range);
    }
    std::int64_t integer(IntegerRange range, std::int64_t fallback) const;
    bool boolean(bool fallback) const;
    /// An integer of up to 64 bits, signed or not, or a string.
    std::optional<Id> id() const;
    /// For a field that may hold anything else instead: it reports only an id that has been rounded.
    std::optional<Id> optionalId() const { return is(JsonType::Float) ? id() : asId(); }
    /// {"x": …, "y": …} or [x, y].
    std::optional<Vec2> point() const;
    Vec2 point(Vec2 fallback) const { return present() ? point().value_or(fallback) : fallback; }
    Properties properties() const;
    /// The members with other keys than the known ones, as text.
    Properties membersOtherThan(const std::function<bool(std::string_view key)>& isKnown) const;

    // These report nothing.
    std::string_view asText() const { return isString() ? file_->tree.view(node().string) : std::string_view{}; }
    std::optional<double> asNumber() const;
    std::optional<std::uint64_t> asUnsigned() const;
    std::optional<Id> asId() const;
    /// As Python's `bool` has it.
    bool truth() const;
    Value value() const;

    /// Reports that this should be `expected`, as in "a whole number". Always false, to end a test with.
    bool reject(std::string_view expected) const;
    /// Reports a defect here. Its subject defaults to this place with array positions left out.
    void report(Code code, std::string message, std::optional<Severity> severity = std::nullopt) const;
    /// The value in a few characters, for a message.
    std::string shown() const;

private:
    const JsonTree::Node& node() const { return file_->tree.nodes[node_]; }
    Field at(JsonTree::NodeIndex node) const;
    std::optional<std::int64_t> convertedInteger(IntegerRange range) const;
    Field container(JsonType type, std::string_view expected) const;

    const JsonFile* file_;
    /// If absent, the nearest place that exists.
    JsonTree::NodeIndex node_;
    std::string_view absentKey_;
    bool absent_ = false;
    bool assumed_ = false;
};

class Field::Iterator {
public:
    explicit Iterator(const Field& field) : field_(field) {}
    const Field& operator*() const { return field_; }
    Iterator& operator++() {
        field_.node_ = field_.node().end;
        return *this;
    }
    bool operator==(const Iterator& other) const { return field_.node_ == other.field_.node_; }

private:
    Field field_;
};

inline Field Field::at(JsonTree::NodeIndex node) const {
    Field field(*file_, node);
    field.assumed_ = assumed_;
    return field;
}
inline Field::Iterator Field::begin() const {
    return Iterator(at(node_ + 1));
}
inline Field::Iterator Field::end() const {
    return Iterator(at(absent_ ? node_ + 1 : node().end));
}

} // namespace tilescope
