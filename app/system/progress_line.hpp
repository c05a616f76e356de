#pragma once

#include "app/system/console.hpp"
#include "app/system/ticker.hpp"
#include "model/base/progress.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace tilescope {

/// Once some work has taken a while, one line on a terminal says how far it is, and is wiped when this is destroyed.
/// Nothing is written where standard error is no terminal. Print nothing else meanwhile.
class ProgressLine {
public:
    ProgressLine(const Console& console, std::string doing,
                 std::chrono::milliseconds delay = std::chrono::milliseconds(800));

    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    Progress& progress() { return progress_; }

private:
    void print();

    std::ostream& err_;
    std::string doing_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Progress progress_;
    /// Of the longest line so far.
    std::size_t width_ = 0;
    std::optional<Ticker> printer_;
};

/// Returns `work(progress)`, with a line while it runs.
template <class Work>
auto withProgress(const Console& console, std::string doing, Work work) {
    ProgressLine line(console, std::move(doing));
    return work(line.progress());
}

} // namespace tilescope
