#pragma once

#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"

namespace tilescope {

/// The search field at the end of the top bar, and its list of results.
class SearchBox {
public:
    SearchBox(const OpenDocument& document, MapView& view, Navigator& navigator)
        : document_(document), view_(view), navigator_(navigator) {}

    void draw();
    void focus() { wantsFocus_ = true; }
    /// Takes the keys that steer the list while it is open.
    bool press(std::string_view chord);

private:
    /// Where the query points, if it is "X,Y" or "cell X,Y".
    std::optional<Rect> typedPlace() const;
    void drawResults(const std::vector<SearchResult>& results, const Rect& field);

    const OpenDocument& document_;
    MapView& view_;
    Navigator& navigator_;
    std::string query_;
    Memo<std::pair<std::uint64_t, std::string>, std::vector<SearchResult>> results_;
    std::size_t highlighted_ = 0;
    bool followHighlight_ = false;
    bool wantsFocus_ = false;
    bool listOpen_ = false;
};

} // namespace tilescope
