#include "model/json/field.hpp"

#include "model/base/hash.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/json/xml_tree.hpp"

#include <fmt/core.h>

#include <array>

namespace tilescope {
namespace {

/// Every whole number up to here has a double of its own.
constexpr double exactIntegers = 9007199254740992.0;

/// An object with more members than this is a table of things, and has no id of its own.
constexpr std::size_t largestRecord = 64;

/// Turns "/entities/12/x" and "/tiles/3;4/x" into "/entities/*/x" and "/tiles/*/x", and
/// "/map/layer[2]" into "/map/layer".
std::string withoutPositions(const Source& source) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(source.pointer, '/'))
        parts.emplace_back(!part.empty() && part.find_first_not_of("0123456789-;, ") == std::string_view::npos ? "*"
                           : source.syntax == Syntax::Xml ? part.substr(0, part.find('['))
                                                          : part);
    return join(parts, "/");
}

} // namespace

Field Field::operator[](std::string_view key) const {
    const JsonTree& tree = file_->tree;
    JsonTree::NodeIndex found = 0; // the root is nobody's member
    for (JsonTree::NodeIndex member = node_ + 1; isObject() && member < node().end; member = tree.nodes[member].end)
        if (tree.view(tree.nodes[member].key) == key)
            found = member;
    if (found != 0)
        return at(found);
    Field missing = *this;
    missing.absentKey_ = absent_ ? absentKey_ : key;
    missing.absent_ = true;
    return missing;
}

Field Field::assumed() const {
    Field field = *this;
    field.assumed_ = true;
    return field;
}

Source Field::source() const {
    if (absent_)
        return at(node_).source().child(absentKey_);
    if (node_ == 0)
        return {file_->path, isXml() ? "/" + std::string(key()) : "", file_->tree.syntax};
    Source result = parent().source();
    if (isXml() && !isObject())
        return key() == xmlContentKey ? result : result.child(key());
    if (isXml()) {
        result.pointer += fmt::format("/{}[{}]", key(), position() + 1);
        return result;
    }
    extendPointer(result.pointer, parent().isArray() ? std::to_string(position()) : key());
    return result;
}

Field Field::container(JsonType type, std::string_view expected) const {
    if (is(type) || !present())
        return *this;
    reject(expected);
    Field nothing = *this;
    nothing.absent_ = true;
    return nothing;
}

std::optional<std::string> Field::text() const {
    if (isString())
        return std::string(asText());
    reject("a string");
    return std::nullopt;
}

std::string Field::text(std::string_view fallback) const {
    return present() ? text().value_or(std::string(fallback)) : std::string(fallback);
}

std::optional<double> Field::asNumber() const {
    if (is(JsonType::Integer))
        return static_cast<double>(node().integer);
    if (is(JsonType::Unsigned))
        return static_cast<double>(node().unsignedInteger);
    if (is(JsonType::Float))
        return node().real;
    return isString() && file_->typing != Typing::Exact ? parseNumber(asText()) : std::nullopt;
}

std::optional<double> Field::number() const {
    const auto value = asNumber();
    if (value && std::abs(*value) <= limits::number)
        return value;
    if (value && !std::isfinite(*value)) // reported when it was parsed
        return std::nullopt;
    reject(value ? "a number between -1e12 and 1e12" : "a number");
    return std::nullopt;
}

std::optional<std::int64_t> Field::convertedInteger(IntegerRange range) const {
    const auto value = asNumber();
    const bool whole = value && std::trunc(*value) == *value;
    if (!value || std::isnan(*value) || (!whole && file_->typing == Typing::Exact)) {
        reject("a whole number");
        return std::nullopt;
    }
    if (std::trunc(*value) < static_cast<double>(range.min) || std::trunc(*value) > static_cast<double>(range.max)) {
        reject(fmt::format("a whole number from {} to {}", range.min, range.max));
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

std::int64_t Field::integer(IntegerRange range, std::int64_t fallback) const {
    return present() ? integer(range).value_or(fallback) : fallback;
}

bool Field::boolean(bool fallback) const {
    if (is(JsonType::Boolean))
        return node().boolean;
    if (file_->typing == Typing::Textual && contains(std::array{"0", "1", "false", "true"}, asText()))
        return asText() == "1" || asText() == "true";
    if (file_->typing != Typing::Exact && !isString() && (asNumber() == 0 || asNumber() == 1))
        return truth();
    if (present())
        reject("true or false");
    return fallback;
}

std::optional<std::uint64_t> Field::asUnsigned() const {
    if (is(JsonType::Unsigned))
        return node().unsignedInteger;
    if (is(JsonType::Integer) && node().integer >= 0)
        return static_cast<std::uint64_t>(node().integer);
    if (is(JsonType::Float) && node().real >= 0 && node().real < exactIntegers &&
        std::trunc(node().real) == node().real)
        return static_cast<std::uint64_t>(node().real);
    return std::nullopt;
}

std::optional<Id> Field::asId() const {
    if (is(JsonType::Integer))
        return std::to_string(node().integer);
    if (const auto number = asUnsigned())
        return std::to_string(*number);
    return asText().empty() ? std::nullopt : std::optional(Id(asText()));
}

std::optional<Id> Field::id() const {
    auto value = asId();
    if (!value)
        reject(is(JsonType::Float) ? "a 64-bit integer, which a tool has rounded here" : "an id");
    return value;
}

std::optional<Vec2> Field::point() const {
    const bool pair = isArray() && size() == 2;
    if (!pair && !isObject()) {
        reject(file_->typing == Typing::Exact ? "an object with x and y" : "an array of two numbers");
        return std::nullopt;
    }
    const auto x = (pair ? *begin() : (*this)["x"]).number();
    const auto y = (pair ? Field(*++begin()) : (*this)["y"]).number();
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

Properties Field::properties() const {
    Properties result;
    for (const Field& member : object())
        result.push_back({std::string(member.key()), member.value()});
    return result;
}

Properties Field::membersOtherThan(const std::function<bool(std::string_view)>& isKnown) const {
    Properties others;
    for (const Field& member : *this)
        if (!isKnown(member.key()))
            others.push_back({std::string(member.key()), textOf(member.value())});
    return others;
}

bool Field::truth() const {
    if (is(JsonType::Boolean))
        return node().boolean;
    return isString() ? !asText().empty() : size() > 0 || asNumber().value_or(0) != 0;
}

Value Field::value() const {
    if (!present())
        return {};
    switch (node().type) {
    case JsonType::Boolean: return node().boolean;
    case JsonType::Integer: return node().integer;
    case JsonType::Unsigned:
        return std::to_string(node().unsignedInteger);
        // As text, since NaN would not equal itself.
    case JsonType::Float:
        return std::isfinite(node().real) ? Value{node().real} : JsonText{std::string(nonFiniteName(node().real))};
    case JsonType::String: return std::string(asText());
    default: return JsonText{file_->tree.dump(node_)};
    }
}

std::string Field::shown() const {
    constexpr std::size_t longest = 60;
    if (absent_)
        return "missing";
    if (isArray() || isObject())
        return isArray() ? "an array" : "an object";
    if (is(JsonType::Float) && !std::isfinite(node().real))
        return std::string(nonFiniteName(node().real));
    return asText().size() > longest ? "a long string" : file_->tree.dump(node_);
}

bool Field::reject(std::string_view expected) const {
    if (!file_->rejected.insert(hashText(source().pointer)).second)
        return false;
    std::string name = inQuotes(key());
    if (key().empty())
        name = node_ == 0 ? "The file" : fmt::format("Entry {}", position());
    report(Code::FieldInvalid, fmt::format("{} is {}; it must be {}", name, shown(), expected),
           assumed_ ? std::optional(Severity::Warning) : std::nullopt);
    return false;
}

void Field::report(Code code, std::string message, std::optional<Severity> severity) const {
    // The names, ids and keys of what holds this tell one sighting from another, wherever they move in the file.
    std::string instance(key());
    for (Field holder = at(node_); holder.node_ != 0; holder = holder.parent()) {
        instance += holder.key();
        const bool parsed = holder.node().end > holder.node_ + 1;
        if (holder.isObject() && parsed && holder.size() <= largestRecord)
            instance +=
                holder["id"].asId().value_or(std::string(holder["name"].asText())).append(holder["iid"].asText());
    }
    Source where = source();
    std::string subject = withoutPositions(where);
    file_->sink->add(
        {code, std::move(where), std::move(message), std::move(subject), std::move(instance), std::nullopt, severity});
}

} // namespace tilescope
