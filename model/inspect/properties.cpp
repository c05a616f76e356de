#include "model/inspect/properties.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

using Resolved = std::vector<ResolvedProperty>;

PropertyType typeOf(const Value& value) {
    return match(
        value, [](bool) { return PropertyType::Boolean; }, [](std::int64_t) { return PropertyType::Integer; },
        [](double) { return PropertyType::Float; }, [](const std::string&) { return PropertyType::String; },
        [](const auto&) { return PropertyType::Untyped; });
}

std::string expectation(const PropertyDeclaration& declaration) {
    switch (declaration.type) {
    case PropertyType::Integer: return "is not a whole number";
    case PropertyType::Boolean: return "is not true or false";
    case PropertyType::Enum:
        return "is not one of " +
               (declaration.options.empty() ? "the options, of which there are none" : join(declaration.options));
    case PropertyType::Color: return "is not a colour such as #ff8000";
    case PropertyType::Ref: return "is not an id";
    case PropertyType::String: return "is not text";
    default: return "is not a number";
    }
}

std::optional<Value> convertInteger(std::string_view text) {
    if (const auto exact = parseInteger(text))
        return *exact;
    const auto number = parseNumber(text); // "3.0" and "1e3"
    return number && std::trunc(*number) == *number && std::abs(*number) < 9e15
               ? std::optional<Value>(static_cast<std::int64_t>(*number))
               : std::nullopt;
}

std::optional<Value> convertRef(std::string_view text) {
    if (text.empty() || text == "null" || text == "0")
        return Value{};
    const bool digits = text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0) == std::string_view::npos;
    return digits ? std::optional<Value>(std::string(text)) : std::nullopt;
}

void assign(ResolvedProperty& property, const Value& written, const PropertyDeclaration& declaration) {
    const auto converted = convert(written, declaration);
    property.value = converted.value_or(written);
    property.fault = converted ? PropertyFault::None : PropertyFault::DoesNotFit;
    property.reason = converted ? "" : expectation(declaration);
    property.targets.clear();
    if (const auto* id = std::get_if<std::string>(&property.value);
        converted && declaration.type == PropertyType::Ref && id != nullptr)
        property.targets.push_back(*id);
}

Resolved defaultsOf(const EntityDefinition& definition) {
    Resolved properties;
    for (const PropertyDeclaration& declaration : definition.declarations) {
        ResolvedProperty& property = properties.emplace_back(ResolvedProperty{.name = declaration.name,
                                                                              .type = declaration.type,
                                                                              .origin = PropertyOrigin::Definition,
                                                                              .options = declaration.options});
        // A default that is left blank means that the property is unset.
        const bool blank = declaration.fallback == Value{} ||
                           (declaration.fallback == Value{""} && declaration.type != PropertyType::String);
        if (!blank)
            assign(property, declaration.fallback, declaration);
        property.fallback = property.value;
    }
    return properties;
}

Resolved resolveDeclared(const Entity& entity, const EntityDefinition* definition) {
    Resolved properties = definition != nullptr ? defaultsOf(*definition) : Resolved{};
    const std::size_t declared = properties.size();
    const auto overriding = [&](const std::string& name, PropertyType type) -> std::size_t {
        const std::size_t index = indexOf(properties, &ResolvedProperty::name, name).value_or(properties.size());
        if (index == properties.size())
            properties.push_back({.name = name,
                                  .type = type,
                                  .fault = PropertyFault::Undeclared,
                                  .reason = definition != nullptr
                                                ? fmt::format("has no declaration in \"{}\"", definition->name)
                                                : "has no declaration, since the definition is missing"});
        properties[index].origin = PropertyOrigin::Placement;
        properties[index].overridesDeclaration = index < declared;
        return index;
    };
    for (const Property& own : entity.properties) {
        const std::size_t index = overriding(own.name, PropertyType::Untyped);
        if (index < declared)
            assign(properties[index], own.value, definition->declarations[index]);
        else
            properties[index].value = own.value;
    }
    for (const Reference& ref : entity.refs) {
        ResolvedProperty& property = properties[overriding(ref.name, PropertyType::Ref)];
        property.inRefs = true;
        property.targets = ref.targets;
        property.value = ref.targets.empty() ? Value{} : Value{join(ref.targets)};
        if (property.fault != PropertyFault::Undeclared) {
            property.fault = property.type == PropertyType::Ref ? PropertyFault::None : PropertyFault::DoesNotFit;
            property.reason = property.type == PropertyType::Ref
                                  ? ""
                                  : fmt::format("is a ref, but the declared type is {}", nameOf(property.type));
        }
    }
    return properties;
}

ResolvedProperty resolved(const Property& own, PropertyOrigin origin) {
    ResolvedProperty property{.name = own.name, .type = typeOf(own.value), .value = own.value, .origin = origin};
    if (const PropertyTyping* typing = own.typing.get()) {
        property.type = typing->type;
        property.fault = typing->misfit.empty() ? PropertyFault::None : PropertyFault::DoesNotFit;
        property.reason = typing->misfit;
        if (typing->options)
            property.options = *typing->options;
        property.origin = typing->isDefault ? PropertyOrigin::Definition : origin;
        property.targets = typing->targets;
        property.typing = typing;
    }
    return property;
}

/// Puts one level of properties on top of `properties`. A name is replaced whole.
Resolved layered(Resolved properties, const Properties& level, PropertyOrigin origin = PropertyOrigin::Placement) {
    for (const Property& own : level) {
        ResolvedProperty property = resolved(own, origin);
        if (const auto index = indexOf(properties, &ResolvedProperty::name, own.name)) {
            property.fallback = properties[*index].value;
            properties[*index] = std::move(property);
        } else {
            if (origin == PropertyOrigin::Definition)
                property.fallback = property.value;
            properties.push_back(std::move(property));
        }
    }
    return properties;
}

Resolved layered(Resolved properties, const Inheritance& inheritance) {
    for (const InheritedProperties& level : inheritance)
        properties = layered(std::move(properties), *level.properties, level.origin);
    return properties;
}

Resolved ofTile(const Project& project, std::optional<std::size_t> tileset,
                const std::shared_ptr<const TileDefinition>& tile) {
    const Resolved outer = tileset ? layered({}, project.tilesets[*tileset].handedDown) : Resolved{};
    return tile ? layered(layered(outer, tile->inherited), tile->properties, PropertyOrigin::Tile) : outer;
}

} // namespace

std::string_view nameOf(const Project& project, PropertyOrigin origin) {
    constexpr std::array<std::string_view, 5> names{"definition", "class", "tileset", "tile", "template"};
    return origin == PropertyOrigin::Placement ? project.format.words.ownProperty
                                               : names[static_cast<std::size_t>(origin)];
}

std::optional<Value> convert(const Value& written, const PropertyDeclaration& declaration) {
    if (declaration.type == PropertyType::Untyped)
        return written;
    const std::string text = textOf(written);
    switch (declaration.type) {
    case PropertyType::Integer: return convertInteger(text);
    case PropertyType::Number:
    case PropertyType::Float: return parseNumber(text);
    case PropertyType::Boolean:
        if (const std::string word = lowercase(trimmed(text)); word == "true" || word == "false")
            return word == "true";
        return std::nullopt;
    case PropertyType::Enum: return contains(declaration.options, text) ? std::optional<Value>(text) : std::nullopt;
    case PropertyType::Color:
        if (const auto color = parseColor(text))
            return color->hex();
        return std::nullopt;
    case PropertyType::Ref: return convertRef(trimmed(text));
    default: return written == Value{} ? std::nullopt : std::optional<Value>(text);
    }
}

std::vector<ResolvedProperty> propertiesOf(const Project& project, const Item& item) {
    return match(
        item,
        [&](EntityRef ref) {
            const Entity& entity = project.maps[ref.map].entities[ref.entity];
            const EntityDefinition* definition = project.definitionOf(entity);
            if (definition == nullptr || definition->convertsValues())
                return resolveDeclared(entity, definition);
            return layered(layered({}, definition->inherited), entity.properties);
        },
        [&](DefinitionRef ref) {
            const EntityDefinition& definition = project.definitions[ref.definition];
            return definition.convertsValues() ? defaultsOf(definition) : layered({}, definition.inherited);
        },
        [&](const TileRef& ref) {
            const TileKind& kind = kindOf(project, ref);
            return layered(ofTile(project, kind.tileset, kind.definition), kind.properties);
        },
        [&](SheetTileRef ref) {
            return ofTile(project, ref.tileset, project.tilesets[ref.tileset].definitionAt(ref.rect.x, ref.rect.y));
        },
        [&]<class Ref>(const Ref&) {
            const Description description = describe(project, item);
            Resolved properties = description.inherited != nullptr ? layered({}, *description.inherited) : Resolved{};
            const PropertyOrigin origin =
                std::is_same_v<Ref, TilesetRef> ? PropertyOrigin::Tileset : PropertyOrigin::Placement;
            return description.properties != nullptr ? layered(std::move(properties), *description.properties, origin)
                                                     : properties;
        });
}

} // namespace tilescope
