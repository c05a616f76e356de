#pragma once

#include "model/inspect/description.hpp"

namespace tilescope {

std::string_view nameOf(const Project& project, PropertyOrigin origin);

enum class PropertyFault { None, DoesNotFit, Undeclared };

struct ResolvedProperty {
    std::string name;
    /// Declared, or else judged from the JSON value.
    PropertyType type = PropertyType::Untyped;
    /// The declaration's default, or what an outer level gives.
    std::optional<Value> fallback;
    /// Of its type; or as written, if it does not fit.
    Value value;
    PropertyOrigin origin = PropertyOrigin::Placement;
    PropertyFault fault = PropertyFault::None;
    /// Why there is a fault, as the rest of a sentence that begins with the value.
    std::string reason;
    /// For an enum.
    std::span<const std::string> options;
    /// For a ref.
    std::vector<Id> targets;
    /// Whether it stands in the entity's `refs` rather than its `properties`.
    bool inRefs = false;
    /// Whether it replaces the default of a declaration, rather than a value that was inherited.
    bool overridesDeclaration = false;
    /// Null unless the file states its type beside its value.
    const PropertyTyping* typing = nullptr;

    bool overridden() const { return fallback && origin != PropertyOrigin::Definition; }
};

/// `written` as the declaration's type: a number, a boolean, a string, "#rrggbbaa", an id or null.
/// Nothing if it does not fit.
std::optional<Value> convert(const Value& written, const PropertyDeclaration& declaration);

/// Declared properties come first, in the order of their declarations.
std::vector<ResolvedProperty> propertiesOf(const Project& project, const Item& item);

} // namespace tilescope
