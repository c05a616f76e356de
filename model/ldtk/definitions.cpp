#include "model/ldtk/definitions.hpp"

#include "model/base/text.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

Enums readEnums(const Field& defs, const Sheets& sheets, Project& project) {
    Enums enums;
    for (const auto& [key, prefix] : {std::pair{"enums", "LocalEnum."}, {"externalEnums", "ExternEnum."}}) {
        for (const Field& field : defs[key].array()) {
            if (!field.requireObject())
                continue;
            CustomType type{.id = field["uid"].asId().value_or(""),
                            .name = field["identifier"].text(""),
                            .type = "enum",
                            .source = field.source()};
            std::vector<std::string> values;
            for (const Field& value : field["values"].array()) {
                const std::string& id = values.emplace_back(value["id"].text().value_or(""));
                const auto color = colorIn(value["color"]);
                type.properties.push_back({id, color ? Value(color->hex()) : Value(),
                                           std::make_shared<const PropertyTyping>(
                                               PropertyTyping{.type = PropertyType::Color, .source = value.source()})});
                sheets.rectIn(value["tileRect"], fmt::format("the enum value {}.{}", type.name, id), Severity::Warning);
            }
            enums.emplace(prefix + type.name, std::make_shared<const std::vector<std::string>>(std::move(values)));
            project.types.push_back(std::move(type));
        }
    }
    return enums;
}

} // namespace

Definitions::Definitions(Reading& reading, const Field& defs, std::string_view folder)
    : sheets(reading, defs["tilesets"], folder), enums(readEnums(defs, sheets, reading.project())),
      levelFields(FieldSet::read(defs["levelFields"], enums, sheets)) {
    if (!levelFields.fields.empty())
        reading.project().types.push_back({.name = "Level",
                                           .type = "class",
                                           .properties = *levelFields.defaults,
                                           .source = defs["levelFields"].source()});

    const auto uidOf = [](const Field& field) { return field.requireObject() ? field["uid"].integer() : std::nullopt; };
    for (const Field& field : defs["layers"].array())
        if (const auto uid = uidOf(field); uid && !layers.emplace(*uid, readLayerDefinition(field, sheets)).second)
            field["uid"].report(Code::IdDuplicate,
                                fmt::format("Two layer definitions have the uid {}; give one a new uid", *uid));
    for (const Field& field : defs["entities"].array())
        if (const auto uid = uidOf(field))
            entities.emplace(*uid, readEntityKind(field, enums, sheets, reading.project()));
}

} // namespace tilescope::ldtk
