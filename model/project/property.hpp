#pragma once

#include "model/base/source.hpp"
#include "model/base/value.hpp"

#include <optional>
#include <vector>

namespace tilescope {

enum class PropertyType {
    String,
    Number,
    Integer,
    Float,
    Boolean,
    Enum,
    Color,
    Ref,
    Untyped,
    File,
    Class,
    List,
    Point,
    Tile
};

std::string_view nameOf(PropertyType type);
std::optional<PropertyType> parsePropertyType(std::string_view name);

struct PropertyDeclaration {
    std::string name;
    PropertyType type = PropertyType::String;
    Value fallback;
    std::vector<std::string> options;
    Source source;
};

/// What a file that types each value says of one.
struct PropertyTyping {
    /// Of its definition. Empty unless the editor gives one, which outlasts a rename.
    Id id;
    PropertyType type = PropertyType::String;
    /// For a list whose items are all of one type.
    std::optional<PropertyType> itemType;
    /// The name of its class or enum; empty for a built-in type.
    std::string custom;
    /// For an enum; else null.
    std::shared_ptr<const std::vector<std::string>> options;
    /// What else its definition demands, in words; empty if nothing.
    std::string constraints;
    /// The thing does not override the default, though it states a value.
    bool isDefault = false;
    /// The ids that it refers to, those in its members included.
    std::vector<Id> targets;
    /// Why the value does not fit, as the rest of a sentence that begins with it; empty if it does.
    std::string misfit;
    Source source;
};

/// Which level gave a property its value.
enum class PropertyOrigin { Definition, Class, Tileset, Tile, Template, Placement };

/// The properties that a thing takes from one other.
struct InheritedProperties {
    PropertyOrigin origin = PropertyOrigin::Class;
    std::shared_ptr<const Properties> properties;
};

/// The weakest first. A thing's own properties override them all.
using Inheritance = std::vector<InheritedProperties>;

/// A class or an enum that the project defines.
struct CustomType {
    /// Empty unless the editor gives it one, which outlasts a rename.
    Id id;
    std::string name;
    /// "class", "enum" or "flags".
    std::string type;
    /// A class's members with their defaults, or an enum's values.
    Properties properties;
    Source source;
};

/// An entry of a Lost entity's `refs`.
struct Reference {
    std::string name;
    std::vector<Id> targets;
};

} // namespace tilescope
