#include "model/ldtk/field_definitions.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

constexpr auto fieldTypes =
    std::to_array<std::pair<std::string_view, PropertyType>>({{"Int", PropertyType::Integer},
                                                              {"Float", PropertyType::Float},
                                                              {"Bool", PropertyType::Boolean},
                                                              {"String", PropertyType::String},
                                                              {"Multilines", PropertyType::String},
                                                              {"Color", PropertyType::Color},
                                                              {"FilePath", PropertyType::File},
                                                              {"Point", PropertyType::Point},
                                                              {"Tile", PropertyType::Tile},
                                                              {"EntityRef", PropertyType::Ref},
                                                              {"LocalEnum", PropertyType::Enum},
                                                              {"ExternEnum", PropertyType::Enum}});

/// Sets the type from a spelling such as "Array<LocalEnum.Item>", and returns the typing that goes with it.
PropertyTyping readType(const Field& owner, const Enums& enums, FieldDefinition& definition) {
    constexpr std::string_view arrayOf = "Array<";
    std::string_view spelled = owner["__type"].asText();
    definition.isArray = spelled.starts_with(arrayOf) && spelled.ends_with('>');
    if (definition.isArray)
        spelled = spelled.substr(arrayOf.size(), spelled.size() - arrayOf.size() - 1);
    for (const auto& [name, type] : fieldTypes)
        if (name == spelled.substr(0, spelled.find('.')))
            definition.type = type;

    PropertyTyping typing{.type = definition.isArray ? PropertyType::List : definition.type, .source = owner.source()};
    if (definition.isArray)
        typing.itemType = definition.type;
    const bool isEnum = definition.type == PropertyType::Enum;
    const std::string_view one = isEnum ? spelled.substr(spelled.find('.') + 1) : nameOf(definition.type);
    if (definition.isArray || isEnum)
        typing.custom = fmt::format("{}{}", definition.isArray ? "list of " : "", one);
    if (const auto found = enums.find(spelled); found != enums.end())
        typing.options = found->second;
    return typing;
}

std::optional<Pattern> patternIn(const Field& field) {
    const std::string_view regex = field.asText();
    const std::size_t end = regex.rfind('/');
    if (!regex.starts_with('/') || end == 0)
        return std::nullopt;
    std::string modes;
    std::ranges::copy_if(regex.substr(end), std::back_inserter(modes),
                         [](char flag) { return flag == 'i' || flag == 'm' || flag == 's'; });
    try {
        return Pattern(fmt::format("(?{}){}", modes, regex.substr(1, end - 1)), Pattern::Dialect::JavaScript);
    } catch (const Error&) {
        field.report(
            Code::FeatureUnsupported,
            fmt::format("The pattern {} is not one that tilescope can match, so values are not checked against it",
                        field.shown()));
        return std::nullopt;
    }
}

RefRule refRuleOf(const Field& field) {
    constexpr std::array<std::string_view, 4> names{"Any", "OnlySame", "OnlyTags",
                                                    "OnlySpecificEntity"}; // as `Allowed`
    return {choiceIn<RefRule::Allowed>(field["allowedRefs"], names).value_or(RefRule::Allowed::Any),
            textsIn(field["allowedRefTags"]), uidIn(field["allowedRefsEntityUid"]),
            field["allowOutOfLevelRef"].boolean(true), field["symmetricalRef"].boolean(false)};
}

Value defaultOf(const FieldDefinition& definition, const Field& field, const Sheets& sheets) {
    if (definition.isArray)
        return List{};
    const Field params = field["defaultOverride"]["params"];
    const Field stated = params.size() > 0 ? *params.begin() : params;
    if (!stated.present() && definition.canBeNull)
        return {};
    const auto withinRange = [&](double number) {
        return std::max(std::min(number, definition.max.value_or(number)), definition.min.value_or(number));
    };
    switch (definition.type) {
    case PropertyType::Integer: return static_cast<std::int64_t>(withinRange(stated.number(0)));
    case PropertyType::Float: return withinRange(stated.number(0));
    case PropertyType::Boolean: return stated.boolean(false);
    case PropertyType::String: return stated.text("");
    case PropertyType::Color: return colorIn(stated).value_or(Color::fromRgb(0)).hex();
    case PropertyType::Tile:
        if (const auto numbers = parseNumbers(stated.asText(), 4)) {
            const auto at = [&](std::size_t index) {
                return static_cast<int>(std::clamp((*numbers)[index], -1e9, 1e9));
            };
            return tileValue({sheets.find(uidIn(field["tilesetUid"])), {at(0), at(1), at(2), at(3)}}, sheets);
        }
        return {};
    default: return stated.value();
    }
}

std::string constraintsOf(const FieldDefinition& definition) {
    std::vector<std::string> words;
    const auto add = [&](bool holds, const std::string& text) {
        if (holds)
            words.push_back(text);
    };
    add(!definition.canBeNull && definition.fallback.value == Value{}, "required");
    add(definition.min.has_value(), "at least " + brief(definition.min.value_or(0)));
    add(definition.max.has_value(), "at most " + brief(definition.max.value_or(0)));
    add(definition.fewest > 0, "at least " + counted(definition.fewest.value_or(0), "entry", "entries"));
    add(definition.most.has_value(), "at most " + counted(definition.most.value_or(0), "entry", "entries"));
    add(!definition.regex.empty(), "matching " + definition.regex);
    add(!definition.extensions.empty(), "ending in " + join(definition.extensions, " or "));
    if (definition.type == PropertyType::Ref) {
        using enum RefRule::Allowed;
        add(definition.refs.allowed == SameDefinition, "to its own kind");
        add(definition.refs.allowed == OneDefinition, "to one kind");
        add(definition.refs.allowed == Tagged, "to what is tagged " + join(definition.refs.tags, " or "));
        add(!definition.refs.mayLeaveLevel, "within its level");
        add(definition.refs.isSymmetrical, "both ways");
    }
    return join(words);
}

FieldDefinition readFieldDefinition(const Field& field, const Enums& enums, const Sheets& sheets) {
    FieldDefinition definition{.uid = uidIn(field["uid"]),
                               .name = field["identifier"].text().value_or(""),
                               .canBeNull = field["canBeNull"].boolean(true)};
    PropertyTyping typing = readType(field, enums, definition);
    if (definition.type == PropertyType::Enum && !typing.options)
        field.report(Code::TypeMissing, fmt::format("The field \"{}\" is of the type {}, which the project does not "
                                                    "have; add the enum again, or delete the field",
                                                    definition.name, field["__type"].shown()));

    const auto limitIn = [](const Field& limit) { return limit.present() ? limit.number() : std::nullopt; };
    if (definition.type == PropertyType::Integer || definition.type == PropertyType::Float) {
        definition.min = limitIn(field["min"]);
        definition.max = limitIn(field["max"]);
    }
    if (definition.isArray) {
        definition.fewest = countIn(field["arrayMinLength"]);
        definition.most = countIn(field["arrayMaxLength"]);
    }
    if (definition.type == PropertyType::String) {
        definition.regex = field["regex"].text("");
        definition.pattern = patternIn(field["regex"]);
    }
    if (definition.type == PropertyType::File)
        for (const std::string& extension : textsIn(field["acceptFileTypes"]))
            definition.extensions.push_back((extension.starts_with('.') ? "" : ".") + lowercase(extension));
    definition.refs = refRuleOf(field);
    definition.display = field["editorDisplayMode"].text("");

    definition.fallback = {definition.name, defaultOf(definition, field, sheets)};
    typing.id = field["uid"].asId().value_or("");
    typing.constraints = constraintsOf(definition);
    definition.fallback.typing = std::make_shared<const PropertyTyping>(std::move(typing));
    return definition;
}

} // namespace

FieldDefinition impliedDefinition(const Field& instance, const Enums& enums) {
    FieldDefinition definition{.name = instance["__identifier"].text("")};
    definition.fallback.typing = std::make_shared<const PropertyTyping>(readType(instance, enums, definition));
    return definition;
}

FieldSet FieldSet::read(const Field& array, const Enums& enums, const Sheets& sheets) {
    FieldSet set;
    Properties defaults;
    for (const Field& field : array.array())
        if (field.requireObject())
            defaults.push_back(set.fields.emplace_back(readFieldDefinition(field, enums, sheets)).fallback);
    set.defaults = std::make_shared<const Properties>(std::move(defaults));
    return set;
}

Value tileValue(const SheetRect& tile, const Sheets& sheets) {
    const auto& [x, y, width, height] = tile.rect;
    return Record{{{"tileset", tile.tileset ? Value(sheets[*tile.tileset].name) : Value()},
                   {"x", std::int64_t{x}},
                   {"y", std::int64_t{y}},
                   {"w", std::int64_t{width}},
                   {"h", std::int64_t{height}}}};
}

} // namespace tilescope::ldtk
