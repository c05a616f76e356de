#include "app/command_line.hpp"
#include "model/system/platform.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace tilescope;
    const Console console{std::cout, std::cerr, platform::isTerminal(stdout), platform::isTerminal(stderr)};
    return static_cast<int>(runCommandLine({argv + 1, argv + argc}, console));
}
