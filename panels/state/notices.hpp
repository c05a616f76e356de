#pragma once

#include "model/findings/codes.hpp"
#include "model/system/native_path.hpp"

#include <string>

namespace tilescope {

struct Notice {
    enum class Offer { None, ShowHeldReload, ShowFile };

    /// A note goes away by itself.
    Severity severity = Severity::Note;
    std::string text;
    Offer offer = Offer::None;
    /// Of `ShowFile`.
    std::filesystem::path file;

    static Notice saved(const std::filesystem::path& file) {
        return {Severity::Note, "Saved " + toText(file), Offer::ShowFile, file};
    }
};

/// The one message that floats over the map.
class Notices {
public:
    const std::optional<Notice>& current() const { return current_; }
    /// Until it goes away by itself, if it will.
    std::optional<double> secondsLeft() const {
        if (!current_ || current_->severity != Severity::Note)
            return std::nullopt;
        return (current_->offer == Notice::Offer::None ? noteSeconds : offerSeconds) - ageSeconds_;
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
    static constexpr double noteSeconds = 5, offerSeconds = 10;

    std::optional<Notice> current_;
    double ageSeconds_ = 0;
};

} // namespace tilescope
