#pragma once

#include "model/inspect/description.hpp"

namespace tilescope {

/// The one selection that the map, the lists and the Inspector share, with its history.
class Selection {
public:
    struct Entry {
        Item item;
        /// The part of its JSON that is of interest, if not all of it.
        std::optional<Source> focus;
        bool operator==(const Entry&) const = default;
    };

    /// Null if nothing is selected.
    const Entry* entry() const { return cleared_ ? nullptr : &history_[position_]; }
    std::optional<Item> item() const { return cleared_ ? std::nullopt : std::optional(history_[position_].item); }
    bool is(const Item& item) const { return !cleared_ && history_[position_].item == item; }

    void select(const Entry& entry) {
        if (history_.empty() || history_[position_] != entry) {
            history_.erase(history_.begin() + static_cast<std::ptrdiff_t>(std::min(position_ + 1, history_.size())),
                           history_.end());
            history_.push_back(entry);
            position_ = history_.size() - 1;
        }
        cleared_ = false;
    }
    void clear() { cleared_ = true; }

    bool canGoBack() const { return cleared_ ? !history_.empty() : position_ > 0; }
    bool canGoForward() const { return position_ + 1 < history_.size(); }
    /// After `clear`, the first step back returns to what was selected.
    void goBack() {
        if (canGoBack() && !std::exchange(cleared_, false))
            --position_;
    }
    void goForward() {
        if (canGoForward()) {
            ++position_;
            cleared_ = false;
        }
    }

private:
    std::vector<Entry> history_;
    std::size_t position_ = 0;
    bool cleared_ = true;
};

} // namespace tilescope
