#pragma once

#include "model/inspect/fields.hpp"

namespace tilescope {

enum class TableKind { Entities, Points, Nodes, Colliders, Tiles, Cells, Clips };
constexpr std::array<std::string_view, 7> tableKindNames{"entities", "points", "nodes", "colliders",
                                                         "tiles",    "cells",  "clips"};

/// Visits the things of one kind on a map, in the order of the file.
void forEachRow(const Project& project, TableKind kind, std::size_t map, const std::function<void(const Item&)>& visit);

/// Things of one kind. Their values are worked out when they are asked for, so that a row costs only its item.
struct Table {
    /// The keys, and then the properties as they first occur.
    std::vector<std::string> columns;
    std::vector<Item> rows;
    /// The column that lists all of a row's overrides with their values, if `narrow` has added one.
    std::optional<std::size_t> overrides;

    /// In file order; from all maps unless one is given. Throws `Error` with the choices for a condition that is none,
    /// or whose name no row has.
    static Table of(const Project& project, TableKind kind, std::optional<std::size_t> map,
                    std::span<const std::string> conditions);

    /// One for each column; nothing where the row lacks it.
    std::vector<std::optional<ItemField>> cellsOf(const Project& project, const Item& row) const;

    /// For a screen, which has little room: drops the columns that no row has a value in, and those of the source. What
    /// `conditions` ask about comes right after the columns that say which thing a row is. If they ask for overrides,
    /// and those are of several properties, one column there lists them all.
    void narrow(const Project& project, std::span<const std::string> conditions);

    enum class Order { Ascending, Descending };
    /// Rows without the column come last.
    void sortBy(const Project& project, std::size_t column, Order order);

    /// RFC 4180, with the further columns `line` and `overridden`. Text that a spreadsheet would run as a formula gets
    /// a leading apostrophe.
    std::string csv(const Project& project) const;
    /// The same after a byte order mark, by which spreadsheets know a file as UTF-8.
    std::string csvFile(const Project& project) const { return "\xEF\xBB\xBF" + csv(project); }
};

} // namespace tilescope
