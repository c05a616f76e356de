#pragma once

#include "model/inspect/description.hpp"
#include "model/inspect/fields.hpp"

namespace tilescope {

struct SearchResult {
    Item item;
    /// What matched, such as "value = 5"; empty if it is the name.
    std::string match;
};

/// Searches names, types, ids, property values and tile ids in all maps. The project must outlive it.
class SearchIndex {
public:
    explicit SearchIndex(const Project& project);

    /// Ignores case. Whole matches come before partial ones. A query that is a `Condition` finds what that holds for.
    std::vector<SearchResult> find(std::string_view query, std::size_t limit) const;

    /// All that can be searched for, in no stated form.
    std::string_view text() const { return text_; }

private:
    std::vector<SearchResult> findWhere(const Condition& condition, std::size_t limit) const;
    /// The first cell of each type in each layer.
    void findCells(std::string_view query, std::size_t limit, std::vector<SearchResult>& results) const;
    void findTiles(std::string_view query, std::size_t limit, std::vector<SearchResult>& results) const;

    const Project& project_;
    std::vector<Item> items_;
    /// Every item's terms in lower case, each between two line breaks.
    std::string text_;
    /// Where each item's terms end in `text_`.
    std::vector<std::size_t> ends_;
};

} // namespace tilescope
