#pragma once

#include "model/base/pattern.hpp"
#include "model/ldtk/sheets.hpp"
#include "model/project/property.hpp"

namespace tilescope::ldtk {

/// The values of each enum, by its type as a field spells it, such as "LocalEnum.Item".
using Enums = std::map<std::string, std::shared_ptr<const std::vector<std::string>>, std::less<>>;

/// Which entities a reference may point at.
struct RefRule {
    enum class Allowed { Any, SameDefinition, Tagged, OneDefinition };

    Allowed allowed = Allowed::Any;
    std::vector<std::string> tags;
    std::optional<Uid> definition;
    bool mayLeaveLevel = true;
    bool isSymmetrical = false;
};

/// A field of an entity or of the levels, as the project defines it.
struct FieldDefinition {
    std::optional<Uid> uid;
    std::string name;
    /// Of one value, even in an array.
    PropertyType type = PropertyType::Untyped;
    bool isArray = false, canBeNull = true;
    std::optional<double> min, max;
    std::optional<std::int64_t> fewest, most;
    /// As "/body/flags", and compiled.
    std::string regex;
    std::optional<Pattern> pattern;
    /// For a path: in lower case, with their dots.
    std::vector<std::string> extensions;
    RefRule refs;
    /// How the editor draws it on the level, as "editorDisplayMode" says.
    std::string display;
    /// Its default, and the typing that each of its values starts from.
    Property fallback;
};

/// For a value whose definition is missing: what its own "__type" tells.
FieldDefinition impliedDefinition(const Field& instance, const Enums& enums);

/// The fields of one entity definition, or of the levels.
struct FieldSet {
    std::vector<FieldDefinition> fields;
    /// What has them inherits these.
    std::shared_ptr<const Properties> defaults;

    static FieldSet read(const Field& array, const Enums& enums, const Sheets& sheets);
};

/// A tile rectangle as the value of a field.
Value tileValue(const SheetRect& tile, const Sheets& sheets);

} // namespace tilescope::ldtk
