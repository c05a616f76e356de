#include "app/commands/commands.hpp"
#include "app/window/application.hpp"
#include "model/base/error.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"

#include <fmt/core.h>

namespace tilescope {

Exit runWindow(const WindowOptions& options) {
    if (options.path && !disk::exists(*options.path))
        throw Error(fmt::format("{}: is neither a command nor a file or folder that exists; see --help",
                                toText(*options.path)));
    const View view = options.view.view();
    const auto at = options.at ? std::optional(parsePointOption("--at", *options.at)) : std::nullopt;
    Application application(platform::settingsFile(),
                            options.uiScale > 0 ? std::optional(options.uiScale) : std::nullopt);
    if (options.path)
        application.openAt(
            *options.path,
            {view, at, options.walk, options.since, options.view.has("--map") ? std::nullopt : options.view.like},
            options.sideFiles);
    application.run();
    return Exit::Fine;
}

} // namespace tilescope
