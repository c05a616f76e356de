#include "panels/tabs/table_panel.hpp"

#include "model/base/error.hpp"
#include "model/base/hash.hpp"
#include "model/base/text.hpp"
#include "model/files/output_file.hpp"
#include "model/system/native_path.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

/// By the heading and the first rows, with room for an arrow or a star.
std::vector<double> widthsOf(const Project& project, const Table& table) {
    constexpr std::size_t rowsMeasured = 100;
    std::vector<double> widths;
    for (const std::string& name : table.columns)
        widths.push_back(ui::textSize(name).x);
    for (const Item& row : std::span(table.rows).first(std::min(table.rows.size(), rowsMeasured)))
        for (std::size_t column = 0; const auto& cell : table.cellsOf(project, row)) {
            const double widest = ui::em(column == table.overrides ? 22 : 10);
            widths[column] = std::max(widths[column], cell ? std::min(ui::textSize(textOf(cell->value)).x, widest) : 0);
            ++column;
        }
    for (double& width : widths)
        width += ui::em(1.3);
    return widths;
}

} // namespace

TablePanel::Listed TablePanel::list() {
    std::vector<std::string> conditions;
    for (const std::string_view part : split(entered_, ';'))
        if (!trimmed(part).empty())
            conditions.emplace_back(part);
    sorting_.reset();
    try {
        Table table = Table::of(document_.project(), kind_, std::nullopt, conditions);
        highlights_.light(conditions.empty() ? std::span<const Item>() : table.rows);
        std::vector<std::string> allColumns = table.columns;
        table.narrow(document_.project(), conditions);
        std::vector<double> widths = widthsOf(document_.project(), table);
        return {std::move(table), std::move(allColumns), std::move(widths)};
    } catch (const Error& error) {
        return {.problem = error.what()};
    }
}

void TablePanel::drawControls() {
    if (const auto chosen = ui::choice("##kind", ui::em(6.5), static_cast<std::size_t>(kind_), tableKindNames.size(),
                                       [](std::size_t index) { return std::string(tableKindNames[index]); }))
        kind_ = static_cast<TableKind>(*chosen);
    ImGui::SameLine();
    ui::textInput("##where", "value > 1; overridden", typed_,
                  std::clamp<double>(ui::room().x - ui::em(17), ui::em(5), ui::em(24)));
    ui::tooltip("Conditions with =, !=, <, <=, >, >= or ~, separated by semicolons. What matches is lit on the map.");
    if (!ImGui::IsItemActive())
        entered_ = typed_;
}

void TablePanel::drawActions(const Listed& listed) {
    const auto whole = [&] { return Table{listed.allColumns, listed.table.rows}; };
    ImGui::SameLine();
    if (ui::button("Copy", "As CSV"))
        ImGui::SetClipboardText(whole().csv(document_.project()).c_str());
    ImGui::SameLine();
    if (ui::button("Save CSV", "In the screenshot folder")) {
        const std::filesystem::path file =
            screenshots_.nextFile(".csv", std::string(tableKindNames[static_cast<std::size_t>(kind_)]));
        try {
            writeFile(file, whole().csvFile(document_.project()));
            notices_.show(Notice::saved(file));
        } catch (const Error& error) {
            notices_.show({Severity::Error, error.what()});
        }
    }
    ImGui::SameLine();
    ui::fitted(counted(listed.table.rows.size(), "row"), ui::dimColor);
}

void TablePanel::drawHeaders(Listed& listed, std::size_t columns) {
    Table& table = listed.table;
    using enum Table::Order;
    for (std::size_t column = 0; column < columns; ++column)
        ImGui::TableSetupColumn("", 0, static_cast<float>(listed.widths[column]));
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (std::size_t column = 0; column < columns; ++column) {
        const bool isKey = sorting_ && sorting_->column == column;
        const std::string_view arrow = isKey && sorting_->order == Descending ? "↓" : "↑";
        if (ImGui::TableNextColumn() &&
            ui::row(column, {table.columns[column], isKey ? arrow : "", false, ui::accentColor})) {
            sorting_ = {column, isKey && sorting_->order == Ascending ? Descending : Ascending};
            table.sortBy(document_.project(), column, sorting_->order);
        }
    }
}

void TablePanel::drawRows(Listed& listed) {
    const Table& table = listed.table;
    constexpr std::size_t mostColumns = 64; // Dear ImGui's limit; the CSV has all
    const std::size_t columns = std::min(table.columns.size(), mostColumns);
    const ui::Scope kind = ui::withId(hashText(join(table.columns))); // so that other columns get their own widths
    const ui::Scope grid = ui::table("rows", static_cast<int>(columns),
                                     ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                                         ImGuiTableFlags_Resizable | ImGuiTableFlags_SizingFixedFit);
    if (!grid)
        return;
    drawHeaders(listed, columns);
    ui::forVisibleRows(table.rows.size(), [&](std::size_t row) {
        const Item& item = table.rows[row];
        const auto cells = table.cellsOf(document_.project(), item);
        const ui::Scope id = ui::withId(row + mostColumns);
        ImGui::TableNextRow();
        for (std::size_t column = 0; column < columns; ++column) {
            const std::optional<ItemField>& cell = cells[column];
            const bool overridden = cell && cell->overridden;
            if (ImGui::TableNextColumn() &&
                ui::row(column, {cell ? textOf(cell->value) : "", overridden ? "*" : "", navigator_.selection.is(item),
                                 overridden ? palette::orange : ui::textColor})) {
                navigator_.reveal(item);
                navigator_.tab = Tab::Table;
            }
        }
    });
}

void TablePanel::draw() {
    drawControls();
    Listed& listed = listed_.get({document_.revision(), kind_, entered_}, [&] { return list(); });
    if (!listed.problem.empty())
        return ui::wrapped(listed.problem, palette::vermilion);
    drawActions(listed);
    if (!listed.table.columns.empty())
        drawRows(listed);
}

} // namespace tilescope
