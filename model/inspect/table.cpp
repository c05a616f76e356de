#include "model/inspect/table.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/collision/world.hpp"
#include "model/inspect/description.hpp"
#include "model/json/json_locator.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

/// As a file has them, which is not the order of drawing in every lattice.
void forEachTileInRows(const Project& project, std::size_t map, const std::function<void(const Item&)>& visit) {
    for (std::size_t index = 0; index < project.maps[map].layers.size(); ++index) {
        const Layer& layer = project.maps[map].layers[index];
        std::vector<TileSpot> spots;
        forEachTile(layer, [&](const TileSpot& spot) { spots.push_back(spot); });
        if (layer.lattice != Lattice{layer.lattice.cellSize})
            std::ranges::stable_sort(spots, {},
                                     [](const TileSpot& spot) { return std::pair(spot.cell.y, spot.cell.x); });
        for (const TileSpot& spot : spots)
            visit(TileRef{map, index, spot});
    }
}

std::vector<Condition> parseConditions(std::span<const std::string> texts) {
    std::vector<Condition> conditions;
    for (const std::string& text : texts) {
        const auto condition = Condition::parse(text);
        if (!condition)
            throw Error(fmt::format(
                "\"{}\" is no condition; write NAME OP VALUE, with =, !=, <, <=, >, >= or ~, or else overridden",
                text));
        conditions.push_back(*condition);
    }
    return conditions;
}

std::string csvField(const Value& value) {
    std::string text = std::holds_alternative<std::monostate>(value) ? "" : textOf(value);
    if (std::holds_alternative<std::string>(value) && text.find_first_of("=+-@\t\r") == 0 && !parseInteger(text))
        text.insert(0, "'");
    if (text.find_first_of(",\"\r\n") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char letter : text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

void forEachRow(const Project& project, TableKind kind, std::size_t map,
                const std::function<void(const Item&)>& visit) {
    const Map& level = project.maps[map];
    switch (kind) {
    case TableKind::Entities:
        for (std::size_t index = 0; index < level.entities.size(); ++index)
            visit(EntityRef{map, index});
        return;
    case TableKind::Points:
        for (std::size_t index = 0; index < level.points.size(); ++index)
            visit(PointRef{map, index});
        return;
    case TableKind::Nodes:
        for (std::size_t index = 0; index < level.nodes.size(); ++index)
            visit(NodeRef{map, index});
        return;
    case TableKind::Colliders:
        return CollisionWorld(project, map).forEach(Rect::everywhere(), [&](const PlacedCollider& placed) {
            visit(placed.ref);
        });
    case TableKind::Tiles: return forEachTileInRows(project, map, visit);
    case TableKind::Cells: return forEachCell(project, map, visit);
    case TableKind::Clips: return;
    }
}

Table Table::of(const Project& project, TableKind kind, std::optional<std::size_t> map,
                std::span<const std::string> conditions) {
    const std::vector<Condition> wanted = parseConditions(conditions);
    Table table;
    std::vector<std::string> properties;
    const auto consider = [&](const Item& item) {
        const std::vector<ItemField> fields = fieldsOf(project, item);
        for (const ItemField& field : fields)
            if (std::vector<std::string>& names = field.isProperty ? properties : table.columns;
                !contains(names, field.name))
                names.push_back(field.name);
        if (std::ranges::all_of(wanted, [&](const Condition& condition) { return condition.holds(fields); }))
            table.rows.push_back(item);
    };
    for (std::size_t index = 0; index < project.maps.size(); ++index)
        if (map.value_or(index) == index)
            forEachRow(project, kind, index, consider);
    for (std::size_t index = 0; kind == TableKind::Clips && index < project.clips.size(); ++index)
        consider(ClipRef{index});
    std::ranges::copy(properties, std::back_inserter(table.columns));
    for (const Condition& condition : wanted)
        if (!condition.name().empty() && !table.columns.empty() && !contains(table.columns, condition.name()))
            throw Error(fmt::format("no row has \"{}\"; the choices are {}", condition.name(), join(table.columns)));
    return table;
}

std::vector<std::optional<ItemField>> Table::cellsOf(const Project& project, const Item& row) const {
    std::vector<std::optional<ItemField>> cells(columns.size());
    std::vector<std::string> overridden;
    for (ItemField& field : fieldsOf(project, row)) {
        if (overrides && field.overridden)
            overridden.push_back(field.name + " = " + textOf(field.value));
        if (const auto column = indexWhere(columns, [&](const std::string& name) { return name == field.name; }))
            cells[*column] = std::move(field);
    }
    if (overrides)
        cells[*overrides] = {columns[*overrides], join(overridden), false, true};
    return cells;
}

void Table::narrow(const Project& project, std::span<const std::string> conditions) {
    static constexpr std::array naming{"map", "id", "name", "definition"};
    static constexpr std::array sourcing{"kind", "file", "pointer"};
    std::set<std::string> filled;
    std::set<std::string> wanted;
    for (const Condition& condition : parseConditions(conditions))
        wanted.insert(condition.name());
    const bool wantsOverrides = wanted.contains("");
    for (const Item& row : rows) {
        for (const ItemField& field : fieldsOf(project, row)) {
            if (field.overridden ||
                (field.value != Value() && field.value != Value(std::string()) && field.value != Value(List())))
                filled.insert(field.name);
            if (field.overridden && wantsOverrides)
                wanted.insert(field.name);
        }
    }
    std::erase_if(columns, [&](const std::string& name) {
        return !wanted.contains(name) && (!filled.contains(name) || contains(sourcing, name));
    });
    const auto others =
        std::ranges::stable_partition(columns, [](const std::string& name) { return contains(naming, name); });
    std::ranges::stable_partition(others, [&](const std::string& name) { return wanted.contains(name); });
    if (wantsOverrides &&
        std::ranges::count_if(others, [&](const std::string& name) { return wanted.contains(name); }) > 1) {
        overrides = others.begin() - columns.begin();
        columns.emplace(others.begin(), "(overrides)");
    }
}

void Table::sortBy(const Project& project, std::size_t column, Order order) {
    std::vector<std::pair<std::optional<Value>, Item>> keyed;
    keyed.reserve(rows.size());
    for (const Item& row : rows) {
        const std::optional<ItemField> cell = cellsOf(project, row)[column];
        const auto id = cell && cell->name == "id" ? parseInteger(textOf(cell->value)) : std::nullopt;
        keyed.emplace_back(cell ? std::optional(id ? Value(*id) : cell->value) : std::nullopt, row);
    }
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        if (!a.first || !b.first)
            return a.first && !b.first;
        return order == Order::Ascending ? std::is_lt(compareValues(*a.first, *b.first))
                                         : std::is_gt(compareValues(*a.first, *b.first));
    });
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

std::string Table::csv(const Project& project) const {
    std::vector<Source> sources(rows.size());
    std::ranges::transform(rows, sources.begin(), [&](const Item& row) { return describe(project, row).source; });
    const std::map<Source, TextPosition> positions = locate(*project.tree, sources);

    const std::vector<std::string> added{"line", "overridden"};
    std::vector<std::string> line;
    for (const std::string& name : columns)
        line.push_back(csvField(contains(added, name) ? "properties." + name : name));
    std::string text = join(line, ",") + (line.empty() ? "" : ",") + join(added, ",") + "\r\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        line.clear();
        std::vector<std::string> overridden;
        for (const std::optional<ItemField>& cell : cellsOf(project, rows[row])) {
            line.push_back(cell ? csvField(cell->value) : "");
            if (cell && cell->overridden)
                overridden.push_back(cell->name);
        }
        text +=
            fmt::format("{},{},{}\r\n", join(line, ","), positions.at(sources[row]).line, csvField(join(overridden)));
    }
    return text;
}

} // namespace tilescope
