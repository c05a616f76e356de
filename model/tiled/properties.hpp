#pragma once

#include "model/json/field.hpp"
#include "model/tiled/types.hpp"

#include <optional>
#include <string>

namespace tilescope::tiled {

/// Reads the properties of one thing, gives each value its type, and reports those that do not fit.
class PropertyReader {
public:
    /// `owner` tells the thing from others in its file, as `Defect::instance` does.
    PropertyReader(const Types& types, FindingSink& sink, std::string owner = {}, std::optional<Place> place = {})
        : types_(types), sink_(sink), owner_(std::move(owner)), place_(place) {}

    Properties of(const Field& thing) const;
    /// As JSON had them before Tiled 1.2: an object of values, and one of their types.
    Properties ofTable(const Field& values, const Field& types) const;
    /// An entry with a name and a type: a property, a member of a class, or an item of a list.
    Property entry(const Field& entry, std::string_view valueKey = "value") const;

private:
    /// A value with what the file says about it.
    struct Stated {
        std::string name;
        /// Empty if the file does not say.
        std::string type;
        std::string custom;
        Field value;
        /// What a finding points at.
        Field whole;
    };

    Property typed(const Stated& stated) const;
    static Value plain(const Stated& stated, PropertyTyping& typing);
    static Value ofEnum(const Stated& stated, const EnumType& type, PropertyTyping& typing);
    Record ofClass(const Stated& stated, PropertyTyping& typing) const;
    List ofList(const Stated& stated, PropertyTyping& typing) const;
    /// A member of a class's value in JSON, which has its type only from the class.
    Property bareMember(const Field& value, const Property* declared) const;
    void report(Code code, const Stated& stated, std::string message, std::optional<Severity> severity = {}) const;

    const Types& types_;
    FindingSink& sink_;
    std::string owner_;
    std::optional<Place> place_;
};

} // namespace tilescope::tiled
