#pragma once

#include "model/inspect/table.hpp"
#include "panels/state/highlights.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/screenshots.hpp"

namespace tilescope {

/// `list`, to sort, to see on the map, and to take away.
class TablePanel {
public:
    TablePanel(const OpenDocument& document, Navigator& navigator, Highlights& highlights, Screenshots& screenshots,
               Notices& notices)
        : document_(document), navigator_(navigator), highlights_(highlights), screenshots_(screenshots),
          notices_(notices) {}

    void draw();

private:
    struct Listed {
        Table table;
        /// For the CSV, which has room for them.
        std::vector<std::string> allColumns;
        /// Of the table's columns, until the user drags them.
        std::vector<double> widths;
        /// Why the conditions cannot be used; empty if they can.
        std::string problem;
    };
    struct Sorting {
        std::size_t column = 0;
        Table::Order order = Table::Order::Ascending;
    };

    Listed list();
    void drawControls();
    void drawActions(const Listed& listed);
    void drawHeaders(Listed& listed, std::size_t columns);
    void drawRows(Listed& listed);

    const OpenDocument& document_;
    Navigator& navigator_;
    Highlights& highlights_;
    Screenshots& screenshots_;
    Notices& notices_;
    TableKind kind_ = TableKind::Entities;
    /// As it is being typed, and as it was last entered. Conditions are separated by semicolons.
    std::string typed_, entered_;
    std::optional<Sorting> sorting_;
    Memo<std::tuple<std::uint64_t, TableKind, std::string>, Listed> listed_;
};

} // namespace tilescope
