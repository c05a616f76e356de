#include "app/command_line.hpp"
#include "model/system/platform.hpp"

#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    using namespace tilescope;
    const platform::Process process(argc, argv);
    std::ostringstream unseen;
    const Console console{std::cout, process.hasConsole() ? std::cerr : unseen, platform::isTerminal(stdout),
                          platform::isTerminal(stderr)};
    const Exit status = runCommandLine(process.arguments(), console);
    if (status == Exit::Failed && !process.hasConsole())
        platform::alert(unseen.str());
    return static_cast<int>(status);
}
