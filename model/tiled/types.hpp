#pragma once

#include "model/base/color.hpp"
#include "model/project/property.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tilescope::tiled {

struct EnumType {
    std::vector<std::string> values;
    /// A property holds any number of the values.
    bool isFlags = false;
};

struct ClassType {
    /// With their defaults.
    std::shared_ptr<const Properties> members;
    std::optional<Color> color;
};

/// The classes and enums that hold for a file.
struct Types {
    std::map<std::string, EnumType, std::less<>> enums;
    std::map<std::string, ClassType, std::less<>> classes;
    /// Whether a project's file lists them all, so that any other is missing.
    bool areComplete = false;

    /// Null if there is none.
    const EnumType* enumNamed(std::string_view name) const {
        const auto found = enums.find(name);
        return found == enums.end() ? nullptr : &found->second;
    }

    const ClassType* classNamed(std::string_view name) const {
        const auto found = classes.find(name);
        return found == classes.end() ? nullptr : &found->second;
    }

    /// What a thing of that class takes from it.
    Inheritance defaultsOf(std::string_view className) const {
        const ClassType* type = classNamed(className);
        return type != nullptr ? Inheritance{{PropertyOrigin::Class, type->members}} : Inheritance{};
    }
};

} // namespace tilescope::tiled
