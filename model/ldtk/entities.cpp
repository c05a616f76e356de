#include "model/ldtk/entities.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/ldtk/field_values.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace tilescope::ldtk {

namespace {

constexpr std::string_view entityKeys = "iid width height defUid px fieldInstances";

/// An entity whose definition is missing keeps its name and its tile, through a stand-in.
const EntityKind& kindFor(Context& context, const Field& field) {
    const auto uid = uidIn(field["defUid"]);
    if (const auto found = uid ? context.definitions.entities.find(*uid) : context.definitions.entities.end();
        found != context.definitions.entities.end())
        return found->second;

    const std::string name = field["__identifier"].text("");
    context.reading.sink().add({Code::EntityDefinitionMissing, field["defUid"].source(),
                                fmt::format("The entity \"{}\" names the definition with uid {}, which does not exist; "
                                            "restore that, or delete the entity",
                                            name, field["defUid"].shown()),
                                name, Id(field["iid"].asText())});
    std::vector<EntityDefinition>& definitions = context.project().definitions;
    const auto [standIn, isNew] = context.missingKinds.try_emplace(name);
    if (isNew) {
        standIn->second = {
            .definition = definitions.size(), .figure = {.size = {16, 16}, .color = Color{}}, .mayBeOutside = true};
        definitions.push_back({.name = name, .tags = List{}});
    }
    return standIn->second;
}

/// The centres of the cells that a point, or a list of points, names.
std::vector<Vec2> centresOf(const Value& value, double gridSize) {
    std::vector<Vec2> centres;
    const auto add = [&](const Value& point) {
        if (const auto* pair = std::get_if<List>(&point); pair != nullptr && pair->items.size() == 2 &&
                                                          std::holds_alternative<std::int64_t>(pair->items[0]) &&
                                                          std::holds_alternative<std::int64_t>(pair->items[1]))
            centres.push_back(
                (Vec2{std::get<std::int64_t>(pair->items[0]), std::get<std::int64_t>(pair->items[1])} + 0.5) *
                gridSize);
    };
    add(value);
    if (const auto* list = std::get_if<List>(&value))
        std::ranges::for_each(list->items, add);
    return centres;
}

/// How the editor draws a field's value on the level, in the layer's pixels. It has no points if it draws nothing.
Route routeOf(const FieldDefinition& field, const Value& value, Vec2 position, double gridSize) {
    using enum Route::Style;
    if (field.type == PropertyType::Point)
        return {field.display == "PointPathLoop" ? Loop
                : field.display == "PointStar"   ? Star
                : field.display == "Points"      ? Stops
                                                 : Path,
                centresOf(value, gridSize)};
    const auto radius = field.display.starts_with("Radius") ? parseNumber(textOf(value)) : std::nullopt;
    if (!(radius > 0) || *radius > limits::number)
        return {};
    return {Ring, ellipseIn(Rect::around(position, *radius * (field.display == "RadiusGrid" ? gridSize : 1)))};
}

class EntityReader {
public:
    EntityReader(Context& context, const Field& field, const Map& map, std::size_t mapIndex)
        : context_(context), field_(field), kind_(kindFor(context, field)), map_(map), mapIndex_(mapIndex) {}

    Entity read(const LayerDefinition& layer) {
        Entity entity{.id = field_["iid"].text(""),
                      .definition = kind_.definition,
                      .layer = map_.layers.size() - 1,
                      .pose = {field_["px"].point().value_or(Vec2{0, 0})},
                      .source = field_.source()};
        const auto figure = std::make_shared<Figure>();
        entity.figure = figure;
        owner_ = FieldOwner::ofEntity(context_.project(), entity, mapIndex_, map_.entities.size());

        *figure = readFigure();
        figure->stored = entity.pose.position;
        entity.properties = readFieldValues(context_, field_, kind_.fields, owner_);
        addRoutes(entity, *figure);
        checkPlace(entity, layer);
        return entity;
    }

private:
    void report(Code code, const Source& source, std::string_view aspect, const std::string& problem) const {
        context_.reading.sink().add(
            {code, source, owner_.name + " " + problem, fmt::format("{}/{}", owner_.definition, aspect), owner_.id});
    }

    Figure readFigure() const {
        Sheets& sheets = context_.definitions.sheets;
        const Field pivot = field_["__pivot"];
        const auto tile = field_["__tile"].exists() ? sheets.rectIn(field_["__tile"], owner_.name) : kind_.tile;
        const Vec2 size = pairIn(field_, "width", "height", kind_.figure.size);
        Figure figure = figureOf(kind_, glm::max(size, 0.0), pivot.point(kind_.pivot), tile,
                                 colorIn(field_["__smartColor"]).value_or(*kind_.figure.color), sheets);
        figure.extras = unknownMembers(field_, entityKeys);
        if (figure.art && figure.art->piece.offSheet())
            report(Code::TileOutsideImage, field_["__tile"].source(), "tile",
                   fmt::format("takes {} x {} px at {},{} from \"{}\", which leaves its image; choose another tile, or "
                               "restore the sheet",
                               tile->rect.width, tile->rect.height, tile->rect.x, tile->rect.y,
                               sheets[*tile->tileset].name));
        return figure;
    }

    void addRoutes(const Entity& entity, Figure& figure) const {
        const Layer& layer = map_.layers.back();
        for (const FieldDefinition& field : kind_.fields.fields) {
            const auto own = indexOf(entity.properties, &Property::name, field.name);
            const Property& property = own ? entity.properties[*own] : field.fallback;
            Route route = routeOf(field, property.value, entity.pose.position, layer.lattice.cellSize.x);
            for (Vec2& point : route.points) {
                if (field.type == PropertyType::Point && !kind_.mayBeOutside &&
                    !Rect::around(point, layer.lattice.cellSize.x / 2 - 0.5).meets(map_.frame))
                    report(Code::EntityOutside, property.typing->source, field.name,
                           fmt::format(
                               "has the point {} in \"{}\", which is outside the level; move it back, or delete it",
                               pointText(layer.lattice.cellAt(point)), field.name));
                point -= entity.pose.position;
            }
            if (!route.points.empty())
                figure.routes.push_back(std::move(route));
        }
    }

    void checkPlace(const Entity& entity, const LayerDefinition& layer) const {
        const Vec2 size = entity.figure->size;
        if (!kind_.mayBeOutside && !boundsOf(entity.figure->outline).moved(entity.pose.position).meets(map_.frame))
            report(Code::EntityOutside, entity.source, "",
                   fmt::format("is at {}, outside its level of {} x {} px; move it back, or delete it",
                               pointText(entity.pose.position), map_.frame.size().x, map_.frame.size().y));
        if (const Vec2 nearest = glm::max(glm::min(size, kind_.sizes.max), kind_.sizes.min); nearest != size)
            report(
                Code::EntityConstraint, entity.source.child(nearest.x != size.x ? "width" : "height"), "size",
                fmt::format(
                    "is {} x {} px, which its definition does not allow; the nearest size that it does is {} x {} px",
                    size.x, size.y, nearest.x, nearest.y));

        const auto hasAnyOf = [&](const std::vector<std::string>& tags) {
            return std::ranges::find_first_of(kind_.tags, tags) != kind_.tags.end();
        };
        if (!owner_.definition.empty() &&
            (hasAnyOf(layer.excludedTags) || (!layer.requiredTags.empty() && !hasAnyOf(layer.requiredTags))))
            report(Code::EntityConstraint, entity.source, "tags",
                   fmt::format("is on layer \"{}\", whose tags do not admit it; move it to another layer", layer.name));
    }

    Context& context_;
    const Field& field_;
    const EntityKind& kind_;
    const Map& map_;
    std::size_t mapIndex_;
    FieldOwner owner_;
};

} // namespace

void readEntity(Context& context, const Field& field, const LayerDefinition& layer, Map& map, std::size_t mapIndex) {
    if (field.requireObject())
        map.entities.push_back(EntityReader(context, field, map, mapIndex).read(layer));
}

} // namespace tilescope::ldtk
