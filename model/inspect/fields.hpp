#pragma once

#include "model/project/item.hpp"

namespace tilescope {

/// One named value of an item: a key such as its layer, or a property.
struct ItemField {
    std::string name;
    Value value;
    bool isProperty = false;
    bool overridden = false;
};

/// The keys, and then the properties in effect. A property that is named as a key is "properties.NAME".
std::vector<ItemField> fieldsOf(const Project& project, const Item& item);

/// `NAME OP VALUE`, or `overridden`.
class Condition {
public:
    /// Nothing if the text has neither form.
    static std::optional<Condition> parse(std::string_view text);

    /// Empty for `overridden`.
    const std::string& name() const { return name_; }
    const std::string& wanted() const { return wanted_; }
    /// Values compare as their own type. Without the field, it does not hold.
    bool holds(std::span<const ItemField> fields) const;

private:
    enum class Operator { NotEqual, AtMost, AtLeast, Equal, Less, Greater, Contains };
    bool holdsFor(const Value& value) const;

    std::string name_, wanted_;
    Operator operator_ = Operator::Equal;
};

/// Numbers by size, and before all else, which goes by its text.
std::weak_ordering compareValues(const Value& a, const Value& b);

} // namespace tilescope
