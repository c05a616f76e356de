#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tilescope {

/// A 64-bit id in decimal, or an id that the file gives as text. Never held as a floating-point number.
using Id = std::string;

/// An array or object, as compact JSON.
struct JsonText {
    std::string json;
    bool operator==(const JsonText&) const = default;
};

struct List;
struct Record;
struct Property;

using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, JsonText, List, Record>;

struct List {
    std::vector<Value> items;
    bool operator==(const List& other) const;
};

/// A value of a class, with its members.
struct Record {
    std::vector<Property> members;
    bool operator==(const Record& other) const;
};

/// A string as it is, and anything else as JSON spells it.
std::string textOf(const Value& value);

struct PropertyTyping;

/// A name and a value as the file has them.
struct Property {
    std::string name;
    Value value;
    /// Set where the file states the type beside the value. `value` then has that type already.
    std::shared_ptr<const PropertyTyping> typing;
    bool operator==(const Property& other) const { return name == other.name && value == other.value; }
};
using Properties = std::vector<Property>;

const Value* findProperty(const Properties& properties, std::string_view name);

} // namespace tilescope
