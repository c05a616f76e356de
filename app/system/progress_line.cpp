#include "app/system/progress_line.hpp"

#include <fmt/core.h>

#include <ostream>

namespace tilescope {

ProgressLine::ProgressLine(const Console& console, std::string doing, std::chrono::milliseconds delay) {
    if (!console.errIsTerminal)
        return;
    printer_ = std::jthread([this, &err = console.err, label = std::move(doing), delay](const std::stop_token& stop) {
        using namespace std::chrono;
        const auto start = steady_clock::now();
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::size_t width = 0;
        for (auto wait = delay;
             !std::condition_variable_any().wait_for(lock, stop, wait, [&] { return stop.stop_requested(); });
             wait = 200ms) {
            const double done = progress_.fraction();
            const std::string line =
                done > 0 ? fmt::format("{}: {:.0f} %", label, 100 * done)
                         : fmt::format("{}: {} s", label, duration_cast<seconds>(steady_clock::now() - start).count());
            width = std::max(width, line.size());
            err << fmt::format("\r{:{}}", line, width) << std::flush;
        }
        if (width > 0)
            err << fmt::format("\r{:{}}\r", "", width) << std::flush;
    });
}

} // namespace tilescope
