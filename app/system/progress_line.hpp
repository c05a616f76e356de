#pragma once

#include "app/system/console.hpp"
#include "model/base/progress.hpp"

#include <chrono>
#include <condition_variable>
#include <string>
#include <thread>

namespace tilescope {

/// Once some work has taken a while, one line on a terminal says how far it is, and is wiped when this is destroyed.
/// Nothing is written where standard error is no terminal. Print nothing else meanwhile.
class ProgressLine {
public:
    ProgressLine(const Console& console, std::string doing,
                 std::chrono::milliseconds delay = std::chrono::milliseconds(800));

    Progress& progress() { return progress_; }

private:
    Progress progress_;
    std::jthread printer_;
};

/// Returns `work(progress)`, with a line while it runs.
template <class Work>
auto withProgress(const Console& console, std::string doing, Work work) {
    ProgressLine line(console, std::move(doing));
    return work(line.progress());
}

} // namespace tilescope
