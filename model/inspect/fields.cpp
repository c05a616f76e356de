#include "model/inspect/fields.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/collision/world.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/properties.hpp"

#include <tuple>

namespace tilescope {
namespace {

/// A long double holds every 64-bit integer on the usual systems.
std::optional<long double> numberIn(const Value& value) {
    return match(
        value, [](std::int64_t number) { return std::optional<long double>(number); },
        [](double number) { return std::isnan(number) ? std::nullopt : std::optional<long double>(number); },
        [](const auto&) { return std::optional<long double>(); });
}

/// Adds the field, and each member of a class as "NAME.MEMBER".
void addProperty(const ItemField& field, std::vector<ItemField>& fields) {
    fields.push_back(field);
    if (const auto* record = std::get_if<Record>(&field.value))
        for (const Property& member : record->members)
            addProperty({field.name + "." + member.name, member.value, true}, fields);
}

/// Adds the keys that are particular to a kind of item.
struct KeyWriter {
    const Project& project;
    std::vector<ItemField>& fields;

    void add(std::string_view name, Value value) const { fields.push_back({std::string(name), std::move(value)}); }
    void addPosition(Vec2 position) const {
        add("x", position.x);
        add("y", position.y);
    }
    void addLayer(std::size_t map, std::optional<std::size_t> layer) const {
        add("layer", layer ? Value(project.maps[map].layers[*layer].name) : Value());
    }

    void operator()(EntityRef ref) const {
        const Entity& entity = project.maps[ref.map].entities[ref.entity];
        add("id", entity.id);
        add("name", entity.name);
        add("definition", entity.definition ? Value(project.definitionOf(entity)->name) : Value());
        if (entity.definition && project.definitionOf(entity)->tags)
            add("tags", *project.definitionOf(entity)->tags);
        addLayer(ref.map, entity.layer);
        addPosition(entity.pose.position);
        if (const Figure* figure = entity.figure.get()) {
            add("shape", std::string(nameOf(figure->kind)));
            add("width", figure->size.x);
            add("height", figure->size.y);
            add("visible", entity.visible);
            if (figure->lettering)
                add("text", figure->lettering->text);
        }
    }
    void operator()(const TileRef& ref) const {
        const TileKind& kind = kindOf(project, ref);
        addLayer(ref.map, ref.layer);
        add("column", std::int64_t{ref.spot.cell.x});
        add("row", std::int64_t{ref.spot.cell.y});
        addPosition(placeOf(project, ref).at);
        add("tileset", kind.tileset ? Value(project.tilesets[*kind.tileset].name) : Value());
        for (const TileKey& key : kind.keys)
            add(key.name, key.written.value_or(key.value));
        add("flipX", kind.flip.x);
        add("flipY", kind.flip.y);
        add("flipDiagonal", kind.flip.diagonal);
    }
    void operator()(const CellRef& ref) const {
        const CellType& type = typeOf(project, ref);
        addLayer(ref.map, ref.layer);
        add("column", std::int64_t{ref.cell.x});
        add("row", std::int64_t{ref.cell.y});
        addPosition(placeOf(project, ref).at);
        add("value", type.value);
        add("name", type.name.empty() ? Value() : Value(type.name));
        add("group", type.group.empty() ? Value() : Value(type.group));
    }

    void operator()(const ColliderRef& ref) const {
        const Collider& collider = colliderOf(project, ref);
        add("name", collider.name);
        add("owner", std::string(match(ref.owner, [&](const auto& owner) { return describe(project, owner).kind; })));
        addPosition(placeOf(project, ref).at);
        add("oneWay", collider.oneWay);
        add("physics", collider.group ? Value(project.physics[*collider.group].name) : Value());
    }
    void operator()(PointRef ref) const {
        const Point& point = project.maps[ref.map].points[ref.point];
        addIdentity(point);
        addPosition(point.position);
    }
    void operator()(NodeRef ref) const {
        const Node& node = project.maps[ref.map].nodes[ref.node];
        addIdentity(node);
        if (!node.group.empty())
            add("group", node.group);
        addPosition(node.area.min);
        add("width", node.area.size().x);
        add("height", node.area.size().y);
    }
    void operator()(ClipRef ref) const {
        const Clip& clip = *project.clips[ref.clip];
        add("name", clip.fullName());
        add("frames", std::ssize(clip.frames()));
        add("durationMs", clip.durationMs);
        add("loop", clip.loop);
    }
    template <class Ref>
    void operator()(const Ref& ref) const {
        addIdentity(describe(project, ref));
    }

    template <class Thing>
    void addIdentity(const Thing& thing) const {
        add("id", std::string(thing.id));
        add("name", thing.name);
        add("type", std::string(thing.type));
    }
};

} // namespace

std::vector<ItemField> fieldsOf(const Project& project, const Item& item) {
    std::vector<ItemField> fields;
    const KeyWriter keys{project, fields};
    if (const auto map = mapOf(item))
        keys.add("map", project.maps[*map].name);
    std::visit(keys, item);
    const Description description = describe(project, item);
    keys.add("kind", std::string(description.kind));
    keys.add("file", description.source.file);
    keys.add("pointer", description.source.pointer);
    for (const ResolvedProperty& property : propertiesOf(project, item))
        addProperty({(indexOf(fields, &ItemField::name, property.name) ? "properties." : "") + property.name,
                     property.value, true, property.overridden() || property.fault == PropertyFault::Undeclared},
                    fields);
    return fields;
}

std::weak_ordering compareValues(const Value& a, const Value& b) {
    const auto keyOf = [](const Value& value) {
        const auto number = numberIn(value);
        return std::tuple(!number, number.value_or(0), number ? "" : textOf(value));
    };
    const auto left = keyOf(a);
    const auto right = keyOf(b);
    if (left == right)
        return std::weak_ordering::equivalent;
    return left < right ? std::weak_ordering::less : std::weak_ordering::greater;
}

std::optional<Condition> Condition::parse(std::string_view text) {
    constexpr std::array<std::string_view, 7> signs{"!=", "<=", ">=", "=", "<", ">", "~"}; // as `Operator`
    if (trimmed(text) == "overridden")
        return Condition();
    const std::size_t at = text.find_first_of("!<>=~");
    const auto sign = indexWhere(
        signs, [&](std::string_view one) { return at != std::string_view::npos && text.substr(at).starts_with(one); });
    if (!sign || trimmed(text.substr(0, at)).empty())
        return std::nullopt;
    std::string_view wanted = trimmed(text.substr(at + signs[*sign].size()));
    if (wanted.size() >= 2 && wanted.front() == '"' && wanted.back() == '"')
        wanted = wanted.substr(1, wanted.size() - 2);
    Condition condition;
    condition.name_ = trimmed(text.substr(0, at));
    condition.wanted_ = wanted;
    condition.operator_ = static_cast<Operator>(*sign);
    return condition;
}

bool Condition::holdsFor(const Value& value) const {
    if (const auto* list = std::get_if<List>(&value))
        return std::ranges::any_of(list->items, [&](const Value& item) { return holdsFor(item); });
    if (operator_ == Operator::Contains)
        return folded(textOf(value)).find(folded(wanted_)) != std::string::npos;
    const auto asNumber = [](std::string_view text) {
        if (const auto whole = parseInteger(text))
            return std::optional<Value>(*whole);
        return std::optional<Value>(parseNumber(text));
    };
    const Value own = name_ == "id" ? asNumber(textOf(value)).value_or(value) : value; // ids are kept as text
    std::optional<Value> wanted = numberIn(own) ? asNumber(wanted_) : Value(wanted_);
    if (const auto color = wanted_.starts_with('#') ? parseColor(wanted_) : std::nullopt;
        color && color->hex() == textOf(own))
        wanted = own;
    if (!wanted)
        return operator_ == Operator::NotEqual;
    const std::weak_ordering order = compareValues(own, *wanted);
    switch (operator_) {
    case Operator::NotEqual: return std::is_neq(order);
    case Operator::AtMost: return std::is_lteq(order);
    case Operator::AtLeast: return std::is_gteq(order);
    case Operator::Less: return std::is_lt(order);
    case Operator::Greater: return std::is_gt(order);
    default: return std::is_eq(order);
    }
}

bool Condition::holds(std::span<const ItemField> fields) const {
    return std::ranges::any_of(fields, [&](const ItemField& field) {
        return name_.empty() ? field.overridden : field.name == name_ && holdsFor(field.value);
    });
}

} // namespace tilescope
