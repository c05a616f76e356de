#include "app/commands/commands.hpp"
#include "app/system/platform.hpp"
#include "app/window/application.hpp"
#include "model/base/error.hpp"
#include "model/files/native_path.hpp"

#include <fmt/core.h>

namespace tilescope {

Exit runWindow(const WindowOptions& options) {
    std::error_code error;
    if (options.path && !std::filesystem::exists(*options.path, error))
        throw Error(fmt::format("{}: is neither a command nor a file or folder that exists; see --help",
                                toText(*options.path)));
    Application application(platform::settingsFile(),
                            options.uiScale > 0 ? std::optional(options.uiScale) : std::nullopt);
    if (options.path)
        application.open(*options.path);
    application.run();
    return Exit::Fine;
}

} // namespace tilescope
