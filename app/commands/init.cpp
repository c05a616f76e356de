#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "model/base/error.hpp"
#include "model/base/unicode.hpp"
#include "model/files/output_file.hpp"
#include "model/game/guess.hpp"
#include "model/system/disk.hpp"
#include "model/system/native_path.hpp"

namespace tilescope {

Exit runInit(const InitOptions& options, const Console& console) {
    const auto project =
        withProgress(console, "Reading", [&](Progress& progress) { return loadProject(options.path, progress); });
    requireMap(*project, options.path);
    const std::string text = guessedRulesText(*project);
    if (options.output == toPath("-")) {
        console.out << text;
        return Exit::Fine;
    }

    // A new file in the root would take the place of one in a folder above.
    const auto existing = options.output ? std::nullopt : findRules(*project, options.path, {});
    const std::filesystem::path file =
        existing ? existing->place.path
                 : options.output.value_or(placesForSideFile(*project, options.path, rulesFileName).front());
    if (existing || disk::infoOf(file).kind == disk::Kind::File)
        throw Error(fmt::format("{}: exists already, and is left as it is; `-o -` prints the guesses", toText(file)));
    writeFile(file, text);
    console.out << oneLine(fmt::format("Wrote {}. Its rules are guesses: check them, and then run `tilescope test`.",
                                       toText(file)))
                << '\n';
    return Exit::Fine;
}

} // namespace tilescope
