#pragma once

#include "model/findings/codes.hpp"

#include <string>

namespace tilescope {

struct Notice {
    enum class Offer { None, ShowHeldReload };

    /// A note goes away by itself.
    Severity severity = Severity::Note;
    std::string text;
    Offer offer = Offer::None;
};

/// The one message that floats over the map.
class Notices {
public:
    const std::optional<Notice>& current() const { return current_; }
    /// Until it goes away by itself, if it will.
    std::optional<double> secondsLeft() const {
        return current_ && current_->severity == Severity::Note ? std::optional(noteSeconds - ageSeconds_)
                                                                : std::nullopt;
    }

    void show(Notice notice) {
        current_ = std::move(notice);
        ageSeconds_ = 0;
    }
    void clear() { current_.reset(); }
    void advance(double seconds) {
        ageSeconds_ += seconds;
        if (secondsLeft().value_or(0) < 0)
            clear();
    }

private:
    static constexpr double noteSeconds = 5;

    std::optional<Notice> current_;
    double ageSeconds_ = 0;
};

} // namespace tilescope
