#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// The search field at the end of the top bar, and its list of results.
class SearchBox {
public:
    SearchBox(const OpenDocument& document, Navigator& navigator) : document_(document), navigator_(navigator) {}

    void draw();
    void focus() { wantsFocus_ = true; }
    /// Takes the keys that steer the list while it is open.
    bool press(std::string_view chord);

private:
    void drawResults(const std::vector<SearchResult>& results, const Rect& field);

    const OpenDocument& document_;
    Navigator& navigator_;
    std::string query_;
    Memo<std::pair<std::uint64_t, std::string>, std::vector<SearchResult>> results_;
    std::size_t highlighted_ = 0;
    bool followHighlight_ = false;
    bool wantsFocus_ = false;
    bool listOpen_ = false;
};

} // namespace tilescope
