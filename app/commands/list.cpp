#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/item_json.hpp"
#include "app/commands/printing.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/load/load.hpp"

namespace tilescope {
namespace {

/// A row to a line, written as it is made.
void printRows(std::ostream& out, const Game& game, const Table& table) {
    const Project& project = *game.project;
    const RuleMatcher matcher(project, *game.rules);
    std::optional<Scene> scene;
    out << "{\"rows\": [";
    for (const Item& item : table.rows) {
        const auto map = mapOf(item);
        Json row{{"map", map ? Json(project.maps[*map].name) : Json()}};
        if (map) {
            if (!scene || scene->mapIndex != *map)
                scene = Scene::of(project, *map);
            row.update(itemJson(*scene, item));
            addRoles(row, matcher, item);
        } else {
            for (const ItemField& field : fieldsOf(project, item))
                row[field.name] = jsonOf(field.value);
            row["properties"] = Json::array();
        }
        out << (&item == table.rows.data() ? "\n  " : ",\n  ") << dump(row);
    }
    out << "\n]}\n";
}

/// An override has a star.
void printColumns(std::ostream& out, const Project& project, Table table, std::span<const std::string> conditions) {
    table.narrow(project, conditions);
    std::vector<std::vector<std::string>> lines{table.columns};
    for (const Item& row : table.rows) {
        std::vector<std::string>& line = lines.emplace_back();
        for (const auto& cell : table.cellsOf(project, row))
            line.push_back(cell ? textOf(cell->value) + (cell->overridden ? "*" : "") : "");
    }
    std::vector<std::size_t> widths(table.columns.size());
    for (const auto& line : lines)
        for (std::size_t column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], std::min<std::size_t>(line[column].size(), 40));
    for (const auto& line : table.rows.empty() ? std::span(lines).first(0) : lines) {
        std::string text;
        for (std::size_t column = 0; column < line.size(); ++column)
            text += fmt::format("{:{}}  ", oneLine(line[column]), widths[column]);
        out << text.substr(0, text.find_last_not_of(' ') + 1) << '\n';
    }
    out << counted(table.rows.size(), "row") << '\n';
}

} // namespace

Exit runList(const ListOptions& options, const Console& console) {
    const Game game = load(options.path, options.sideFiles, console,
                           options.map && options.kind != "clips" ? mapsShownBy({.map = options.map}) : nullptr);
    const auto& project = game.project;
    if (options.output)
        refuseToOverwrite(*options.output, game, options.path);
    const auto kind = static_cast<TableKind>(
        *indexWhere(tableKindNames, [&](std::string_view name) { return name == options.kind; }));
    const auto map = options.map ? std::optional(resolveView(*project, {.map = options.map}).mapIndex) : std::nullopt;
    const Table table = Table::of(*project, kind, map, options.conditions);
    printTo(options.output, console, [&](const Console& to) {
        if (options.format == "json")
            printRows(to.out, game, table);
        else if (options.format == "text")
            printColumns(to.out, *project, table, options.conditions);
        else if (to.outIsTerminal)
            to.out << withControlsReplaced(
                table.csv(*project), [](char32_t character) { return std::string(character == '\n' ? "\n" : ""); });
        else
            to.out << (options.output ? table.csvFile(*project) : table.csv(*project));
    });
    mentionErrors(game, options.path, console);
    return Exit::Fine;
}

} // namespace tilescope
