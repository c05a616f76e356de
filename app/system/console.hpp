#pragma once

#include <iosfwd>

namespace tilescope {

enum class Exit {
    Fine = 0,
    /// Findings at the failing severity, differences, or a failed expectation.
    Found = 1,
    /// Wrong usage, nothing to open, or output that cannot be written.
    Failed = 2
};

/// Where a command prints.
struct Console {
    std::ostream& out;
    std::ostream& err;
    bool outIsTerminal = false;
    bool errIsTerminal = false;
};

} // namespace tilescope
