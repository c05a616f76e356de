#pragma once

#include "app/system/console.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace tilescope {

/// Has `print` write to the console; or, given a file, to that, whole or not at all. A shell's `>` is no way to keep
/// what a command prints, since that of Windows PowerShell turns it into UTF-16.
void printTo(const std::optional<std::filesystem::path>& file, const Console& console,
             const std::function<void(const Console&)>& print);

} // namespace tilescope
