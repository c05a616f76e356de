#include "app/commands/printing.hpp"

#include "model/files/output_file.hpp"

#include <sstream>

namespace tilescope {

void printTo(const std::optional<std::filesystem::path>& file, const Console& console,
             const std::function<void(const Console&)>& print) {
    if (!file)
        return print(console);
    std::ostringstream text;
    text.exceptions(std::ios::badbit);
    print({.out = text, .err = console.err, .errIsTerminal = console.errIsTerminal});
    writeFile(*file, text.view());
}

} // namespace tilescope
