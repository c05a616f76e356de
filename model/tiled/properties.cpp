#include "model/tiled/properties.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/json/xml_tree.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace tilescope::tiled {
namespace {

struct TypeName {
    std::string_view name;
    PropertyType type;
};

constexpr std::array<TypeName, 9> typeNames{{{"string", PropertyType::String},
                                             {"int", PropertyType::Integer},
                                             {"float", PropertyType::Float},
                                             {"bool", PropertyType::Boolean},
                                             {"color", PropertyType::Color},
                                             {"file", PropertyType::File},
                                             {"object", PropertyType::Ref},
                                             {"class", PropertyType::Class},
                                             {"list", PropertyType::List}}};

/// Where the file states none, JSON's own type counts; in XML that is always text.
PropertyType typeFor(std::string_view stated, const Field& value) {
    if (const auto index = indexOf(typeNames, &TypeName::name, stated))
        return typeNames[*index].type;
    if (!stated.empty())
        return PropertyType::Untyped;
    return value.is(JsonType::Boolean)   ? PropertyType::Boolean
           : value.is(JsonType::Integer) ? PropertyType::Integer
           : value.is(JsonType::Float)   ? PropertyType::Float
           : value.isObject()            ? PropertyType::Class
           : value.isArray()             ? PropertyType::List
                                         : PropertyType::String;
}

std::string textIn(const Field& value) {
    return value.present() ? textOf(value.value()) : "";
}

std::optional<std::int64_t> wholeNumberIn(const std::string& text) {
    if (text.empty())
        return 0;
    if (const auto exact = parseInteger(text))
        return exact;
    const auto number = parseNumber(text); // "3.0"
    return number && std::trunc(*number) == *number && std::abs(*number) < 9e15
               ? std::optional(static_cast<std::int64_t>(*number))
               : std::nullopt;
}

/// Nothing if the text does not fit the type.
std::optional<Value> converted(const std::string& text, PropertyType type) {
    switch (type) {
    case PropertyType::Integer: return wholeNumberIn(text);
    case PropertyType::Float: return text.empty() ? std::optional(0.0) : parseNumber(text);
    case PropertyType::Boolean:
        if (!contains(std::array{"true", "1", "false", "0", ""}, std::string_view(text)))
            return std::nullopt;
        return text == "true" || text == "1";
    case PropertyType::Color:
        if (const auto color = parseTiledColor(text))
            return color->hex();
        return text.empty() ? std::optional(Value{}) : std::nullopt;
    case PropertyType::Ref:
        if (const auto id = wholeNumberIn(text))
            return *id == 0 ? Value{} : Value{std::to_string(*id)};
        return std::nullopt;
    default: return text;
    }
}

std::string_view misfitFor(PropertyType type) {
    switch (type) {
    case PropertyType::Integer: return "is not a whole number";
    case PropertyType::Boolean: return "is not true or false";
    case PropertyType::Color: return "is not a colour such as #ff8000";
    case PropertyType::Ref: return "is not an object's id";
    default: return "is not a number";
    }
}

/// The names that a number stands for; nothing if the enum has too few.
std::optional<std::vector<std::string>> namesFor(std::int64_t number, const EnumType& type) {
    const auto count = std::ssize(type.values);
    if (!type.isFlags)
        return number >= 0 && number < count ? std::optional(std::vector{type.values[number]}) : std::nullopt;
    std::vector<std::string> names;
    // Tiled keeps the flags in a signed number of 32 bits.
    for (std::uint32_t bit = 0, bits = static_cast<std::uint32_t>(number); bits != 0; ++bit, bits >>= 1) {
        if ((bits & 1) != 0 && bit >= type.values.size())
            return std::nullopt;
        if ((bits & 1) != 0)
            names.push_back(type.values[bit]);
    }
    return names;
}

std::optional<std::vector<std::string>> namesIn(std::string_view text, const EnumType& type) {
    std::vector<std::string> names;
    for (const std::string_view name : type.isFlags ? split(text, ',') : std::vector{text})
        if (!name.empty())
            names.emplace_back(name);
    const bool known = std::ranges::all_of(names, [&](const std::string& name) { return contains(type.values, name); });
    return known ? std::optional(names) : std::nullopt;
}

void addTargets(PropertyTyping& whole, const Property& part) {
    whole.targets.insert(whole.targets.end(), part.typing->targets.begin(), part.typing->targets.end());
}

} // namespace

Properties PropertyReader::of(const Field& thing) const {
    if (!thing.isXml() && thing["properties"].isObject())
        return ofTable(thing["properties"], thing["propertytypes"]);
    Properties properties;
    for (const Field& field : wrappedListOf(thing, "property", "properties"))
        properties.push_back(entry(field));
    return properties;
}

Properties PropertyReader::ofTable(const Field& values, const Field& types) const {
    Properties properties;
    for (const Field& value : values.object())
        properties.push_back(typed({std::string(value.key()), types[value.key()].text(""), "", value, value}));
    return properties;
}

Property PropertyReader::entry(const Field& entry, std::string_view valueKey) const {
    const Field value = entry.isXml() && !entry[valueKey].exists() ? entry[xmlContentKey] : entry[valueKey];
    return typed({entry["name"].text(""), entry["type"].text(""),
                  entry["propertytype"].text(entry["propertyType"].text("")), value, entry});
}

Property PropertyReader::typed(const Stated& stated) const {
    PropertyTyping typing{
        .type = typeFor(stated.type, stated.value), .custom = stated.custom, .source = stated.whole.source()};
    const EnumType* enumType = types_.enumNamed(stated.custom);
    if (!stated.custom.empty() && types_.areComplete && enumType == nullptr &&
        types_.classNamed(stated.custom) == nullptr)
        report(
            Code::TypeMissing, stated,
            fmt::format(
                R"(The property "{}" has the type "{}", which the project does not define; define it again, or give the property another type)",
                stated.name, stated.custom));

    Value value = typing.type == PropertyType::Class  ? Value{ofClass(stated, typing)}
                  : typing.type == PropertyType::List ? Value{ofList(stated, typing)}
                  : enumType != nullptr               ? ofEnum(stated, *enumType, typing)
                                                      : plain(stated, typing);
    // Tiled keeps a value that its enum has lost, and a game may well still know it.
    if (!typing.misfit.empty())
        report(Code::PropertyInvalid, stated,
               fmt::format(R"(The property "{}" is "{}", which {}; correct the value)", stated.name, textOf(value),
                           typing.misfit),
               enumType != nullptr ? std::optional(Severity::Warning) : std::nullopt);
    return {stated.name, std::move(value), std::make_shared<const PropertyTyping>(std::move(typing))};
}

Value PropertyReader::plain(const Stated& stated, PropertyTyping& typing) {
    const std::string text = textIn(stated.value);
    const auto value = converted(text, typing.type);
    if (!value)
        typing.misfit = misfitFor(typing.type);
    else if (typing.type == PropertyType::Ref && *value != Value{})
        typing.targets = {textOf(*value)};
    return value.value_or(text);
}

Value PropertyReader::ofEnum(const Stated& stated, const EnumType& type, PropertyTyping& typing) {
    typing.options = std::make_shared<const std::vector<std::string>>(type.values);
    const std::string text = textIn(stated.value);
    const auto number = typing.type == PropertyType::Integer ? wholeNumberIn(text) : std::nullopt;
    const auto names = number ? namesFor(*number, type) : namesIn(text, type);
    typing.type = PropertyType::Enum;

    if (!names) {
        typing.misfit = fmt::format("the enum \"{}\" does not have", stated.custom);
        return number ? Value{*number} : Value{text};
    }
    if (type.isFlags)
        return List{{names->begin(), names->end()}};
    return names->empty() ? std::string() : names->front();
}

Record PropertyReader::ofClass(const Stated& stated, PropertyTyping& typing) const {
    const ClassType* type = types_.classNamed(stated.custom);
    Record record{type != nullptr ? *type->members : Properties{}};
    const auto set = [&](Property member, const Field& field) {
        addTargets(typing, member);
        if (const auto index = indexOf(record.members, &Property::name, member.name)) {
            record.members[*index] = std::move(member);
            return;
        }
        if (type != nullptr)
            report(
                Code::PropertyUndeclared, {stated.custom + "/" + member.name, "", "", field, field},
                fmt::format(
                    R"(The property "{}" sets "{}", which the class "{}" does not have; add the member again, or remove the value)",
                    stated.name, member.name, stated.custom));
        record.members.push_back(std::move(member));
    };

    if (stated.whole.isXml()) {
        for (const Field& field : wrappedListOf(stated.whole, "property", "properties"))
            set(entry(field), field);
        return record;
    }
    for (const Field& field : stated.value.object()) {
        const auto declared = indexOf(record.members, &Property::name, field.key());
        set(bareMember(field, declared ? &record.members[*declared] : nullptr), field);
    }
    return record;
}

List PropertyReader::ofList(const Stated& stated, PropertyTyping& typing) const {
    List list;
    const auto add = [&](Property item) {
        addTargets(typing, item);
        list.items.push_back(std::move(item.value));
    };
    if (stated.whole.isXml())
        for (const Field& item : listOf(stated.whole, "item", ""))
            add(entry(item));
    else
        for (const Field& item : stated.value.array())
            add(item["type"].isString() && item["value"].exists() ? entry(item) : bareMember(item, nullptr));
    return list;
}

Property PropertyReader::bareMember(const Field& value, const Property* declared) const {
    Stated stated{std::string(value.key()), "", "", value, value};
    if (declared != nullptr) {
        stated.custom = declared->typing->custom;
        if (const auto index = indexOf(typeNames, &TypeName::type, declared->typing->type))
            stated.type = typeNames[*index].name;
    }
    return typed(stated);
}

void PropertyReader::report(Code code, const Stated& stated, std::string message,
                            std::optional<Severity> severity) const {
    sink_.add({code, stated.whole.source(), std::move(message), code == Code::TypeMissing ? stated.custom : stated.name,
               owner_ + "/" + stated.name, place_, severity});
}

} // namespace tilescope::tiled
