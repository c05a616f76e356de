#pragma once

#include "app/command_line.hpp"
#include "tests/support/test_project.hpp"

#include <sstream>

namespace tilescope::test {

class Commands : public testing::Test {
protected:
    /// Runs with "@" standing for the project as it is now, and "@name" for a file beside it.
    Exit run(std::vector<std::string> arguments, bool terminal = false) {
        lost.writeZip(folder / "level.zip");
        for (std::string& argument : arguments)
            if (argument.starts_with('@'))
                argument = (folder / (argument == "@" ? "level.zip" : argument.substr(1))).string();
        std::ostringstream outStream;
        std::ostringstream errStream;
        const Exit status = runCommandLine(std::move(arguments), {outStream, errStream, terminal, terminal});
        out = outStream.str();
        err = errStream.str();
        return status;
    }
    std::string printed(const std::string& pointer) const { return TestProject{{{"out", out}}}.get("out", pointer); }

    TemporaryFolder folder;
    L lost = L().paint({0, 0}, {0, 0, 1}).place(8, L::gateId, {40, 40});
    std::string out, err;
};

} // namespace tilescope::test
