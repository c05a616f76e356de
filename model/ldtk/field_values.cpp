#include "model/ldtk/field_values.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/description.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tilescope::ldtk {

namespace {

/// Typing in LDtk keeps only the parts of a text that match, so a text is valid if they make up all of it.
bool isMadeOfMatches(std::string_view text, const Pattern& pattern) try {
    while (!text.empty()) {
        const std::vector<std::string_view> found = pattern.find(text);
        if (found.empty() || found.front().empty() || found.front().data() != text.data())
            return false;
        text.remove_prefix(found.front().size());
    }
    return true;
} catch (const Error&) {
    return true; // it took too long, which shows nothing about the text
}

/// Converts the value of one field, and finds the first thing that is wrong with it.
class ValueReader {
public:
    ValueReader(Context& context, const FieldDefinition& definition, const FieldOwner& owner)
        : context_(context), definition_(definition), owner_(owner) {}

    Value read(const Field& stored) {
        if (!definition_.isArray)
            return one(stored);
        if (stored.present() && !stored.isArray())
            return refuse(stored, "is not an array");
        List list;
        for (const Field& item : stored) {
            const bool wasFit = misfit.empty();
            list.items.push_back(one(item));
            if (wasFit && !misfit.empty())
                misfit = fmt::format("has an entry, {}, that {}", textOf(list.items.back()), misfit);
        }
        if (const auto count = std::ssize(list.items); count < definition_.fewest)
            refuse(stored, "has fewer than " + counted(*definition_.fewest, "entry", "entries"));
        else if (definition_.most && count > *definition_.most)
            refuse(stored, "has more than " + counted(*definition_.most, "entry", "entries"));
        return list;
    }

    /// As `PropertyTyping::misfit`.
    std::string misfit;
    std::vector<PendingRef> refs;

private:
    /// Returns the value as it is written.
    Value refuse(const Field& stored, std::string reason) {
        if (misfit.empty())
            misfit = std::move(reason);
        return stored.value();
    }

    Value one(const Field& stored) {
        if (!stored.present())
            return definition_.canBeNull ? Value{} : refuse(stored, "is not set, though the field is required");
        switch (definition_.type) {
        case PropertyType::Integer:
        case PropertyType::Float: return number(stored);
        case PropertyType::Boolean:
            return stored.is(JsonType::Boolean) ? stored.value() : refuse(stored, "is not true or false");
        case PropertyType::Color:
            if (const auto color = parseColor(stored.asText()))
                return color->hex();
            return refuse(stored, "is not a colour such as #ff8000");
        case PropertyType::String:
        case PropertyType::Enum:
        case PropertyType::File: return text(stored);
        case PropertyType::Point: return point(stored);
        case PropertyType::Tile:
            if (!stored.isObject())
                return refuse(stored, "is not a tile");
            return tileValue(*context_.definitions.sheets.rectIn(
                                 stored, fmt::format("the field \"{}\" of {}", definition_.name, owner_.name)),
                             context_.definitions.sheets);
        case PropertyType::Ref: return reference(stored);
        default: return stored.value();
        }
    }

    /// 9.0 is one too, as a script may write it.
    static std::optional<std::int64_t> wholeNumber(const Field& stored) {
        const auto value = stored.asNumber();
        if (!value || std::trunc(*value) != *value || std::abs(*value) > 0x1p53)
            return std::nullopt;
        return static_cast<std::int64_t>(*value);
    }

    Value number(const Field& stored) {
        const auto value = stored.asNumber();
        const bool isWhole = definition_.type == PropertyType::Integer;
        const auto whole = isWhole ? wholeNumber(stored) : std::nullopt;
        if (!value || (isWhole && !whole))
            return refuse(stored, isWhole ? "is not a whole number" : "is not a number");
        if (*value < definition_.min)
            refuse(stored, "is less than " + brief(*definition_.min));
        if (definition_.max && *value > *definition_.max)
            refuse(stored, "is more than " + brief(*definition_.max));
        return whole ? Value(*whole) : Value(*value);
    }

    Value text(const Field& stored) {
        const std::string_view value = stored.asText();
        if (!stored.isString())
            return refuse(stored, "is not text");
        if (const auto& options = definition_.fallback.typing->options; options && !contains(*options, value))
            return refuse(stored, "is not one of " + (options->empty() ? "the enum's values, of which there are none"
                                                                       : join(*options)));
        if (definition_.pattern && !isMadeOfMatches(value, *definition_.pattern))
            return refuse(stored, "does not match " + definition_.regex);
        if (definition_.type == PropertyType::File && !value.empty())
            checkPath(stored);
        return std::string(value);
    }

    void checkPath(const Field& stored) {
        const std::string path(stored.asText());
        const std::vector<std::string>& extensions = definition_.extensions;
        if (!extensions.empty() && std::ranges::none_of(extensions, [&](const std::string& extension) {
                return paths::hasSuffix(path, extension);
            }))
            refuse(stored, "does not end in " + join(extensions, " or "));
        // Only a warning, since the game may look for the file elsewhere.
        if (!context_.reading.resolver().followQuietly({path, {}, context_.folder}))
            context_.reading.sink().add(
                {Code::FileMissing, stored.source(),
                 fmt::format(R"({} sets "{}" to "{}", which does not exist; restore the file or correct the path)",
                             owner_.name, definition_.name, path),
                 "field " + path, owner_.id, std::nullopt, Severity::Warning});
    }

    Value point(const Field& stored) {
        const auto x = wholeNumber(stored["cx"]);
        const auto y = wholeNumber(stored["cy"]);
        return x && y ? List{{*x, *y}} : refuse(stored, "is not a point");
    }

    Value reference(const Field& stored) {
        const auto idAt = [&](std::string_view key) { return Id(stored[key].asText()); };
        if (idAt("entityIid").empty())
            return refuse(stored, "is not a reference");
        return refs
            .emplace_back(
                PendingRef{owner_.entity, owner_.map, nullptr, idAt("entityIid"), idAt("levelIid"), idAt("layerIid")})
            .target;
    }

    Context& context_;
    const FieldDefinition& definition_;
    const FieldOwner& owner_;
};

/// An array is, as soon as it has an entry, since the default has none.
bool isOverridden(const Field& instance, const FieldDefinition& definition) {
    const Field raw = instance["realEditorValues"];
    return definition.isArray ? instance["__value"].size() > 0 : raw.size() > 0 && (*raw.begin()).present();
}

enum class Declared { Yes, No };

/// Nothing if it is inherited. If the file leaves the field out, `instance` is the list that lacks it.
std::optional<Property> readValue(Context& context, const Field& instance, const FieldDefinition& definition,
                                  Declared declared, const FieldOwner& owner) {
    ValueReader reader(context, definition, owner);
    Value value = reader.read(instance["__value"]);
    const bool overridden = isOverridden(instance, definition) || declared == Declared::No;
    if (!overridden && reader.misfit.empty() && value == definition.fallback.value)
        return std::nullopt;

    const auto typing = std::make_shared<PropertyTyping>(*definition.fallback.typing);
    typing->isDefault = !overridden;
    typing->source = instance.source();
    if (!reader.misfit.empty())
        reportMisfit(owner, definition.name, value, reader.misfit, *typing, context.reading.sink());
    else if (declared == Declared::No)
        typing->misfit = "belongs to no field that is defined";
    for (PendingRef& ref : reader.refs) {
        typing->targets.push_back(ref.target);
        ref.field = &definition;
        ref.typing = typing;
        if (declared == Declared::Yes)
            context.refs.push_back(std::move(ref));
    }
    return Property{definition.name, std::move(value), typing};
}

} // namespace

FieldOwner FieldOwner::ofLevel(const Map& map, std::size_t mapIndex) {
    return {"Level " + inQuotes(map.name), "level", map.id, mapIndex};
}

FieldOwner FieldOwner::ofEntity(const Project& project, const Entity& entity, std::size_t map, std::size_t index) {
    return {nameOf(project, entity), project.definitionOf(entity)->id, entity.id, map, index};
}

Properties readFieldValues(Context& context, const Field& field, const FieldSet& defined, const FieldOwner& owner) {
    Properties own;
    const auto add = [&](const Field& instance, const FieldDefinition& definition, Declared declared) {
        if (auto property = readValue(context, instance, definition, declared, owner))
            own.push_back(std::move(*property));
    };

    const Field instances = field["fieldInstances"];
    std::vector<bool> stated(defined.fields.size());
    for (const Field& instance : instances.array()) {
        if (!instance.requireObject())
            continue;
        const auto uid = uidIn(instance["defUid"]);
        const std::string_view name = instance["__identifier"].asText();
        if (const auto index = uid ? indexOf(defined.fields, &FieldDefinition::uid, uid)
                                   : indexOf(defined.fields, &FieldDefinition::name, name)) {
            stated[*index] = true;
            add(instance, defined.fields[*index], Declared::Yes);
            continue;
        }
        add(instance, impliedDefinition(instance, context.definitions.enums), Declared::No);
        if (!owner.definition.empty()) // else the missing definition has been reported
            context.reading.sink().add(
                {Code::PropertyUndeclared, instance.source(),
                 fmt::format("{} sets \"{}\", which is not among its fields; define the field, or remove the value",
                             owner.name, name),
                 fmt::format("{}/{}", owner.definition, name), owner.id});
    }

    // A field that is left out has its default, which is wrong if there is none and a value is required.
    for (std::size_t index = 0; index < stated.size(); ++index)
        if (const FieldDefinition& definition = defined.fields[index];
            !stated[index] && (definition.isArray || definition.fallback.value == Value{}))
            add(instances, definition, Declared::Yes);
    return own;
}

void reportMisfit(const FieldOwner& owner, const std::string& field, const Value& value, std::string misfit,
                  PropertyTyping& typing, FindingSink& sink) {
    const std::string message = value == Value{}
                                    ? fmt::format(R"({} has no "{}", which is required; set it)", owner.name, field)
                                    : fmt::format(R"({} sets "{}" to "{}", which {}; correct the value)", owner.name,
                                                  field, textOf(value), misfit);
    sink.add({Code::PropertyInvalid, typing.source, message, owner.definition + "/" + field, owner.id});
    typing.misfit = std::move(misfit);
}

} // namespace tilescope::ldtk
