#include "app/system/progress_line.hpp"

#include <fmt/core.h>

#include <ostream>

namespace tilescope {

ProgressLine::ProgressLine(const Console& console, std::string doing, std::chrono::milliseconds delay)
    : err_(console.err), doing_(std::move(doing)) {
    if (console.errIsTerminal)
        printer_.emplace(delay, std::chrono::milliseconds(200), [this] { print(); });
}

ProgressLine::~ProgressLine() {
    printer_.reset();
    if (width_ > 0)
        err_ << '\r' << std::string(width_, ' ') << '\r' << std::flush;
}

void ProgressLine::print() {
    const double done = progress_.fraction();
    const auto spent = std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - start_);
    const std::string line =
        done > 0 ? fmt::format("{}: {:.0f} %", doing_, 100 * done) : fmt::format("{}: {} s", doing_, spent.count());
    width_ = std::max(width_, line.size());
    err_ << fmt::format("\r{:{}}", line, width_) << std::flush;
}

} // namespace tilescope
