#pragma once

#include "model/system/native_path.hpp"

#include <optional>
#include <string>
#include <vector>

// All that is specific to the operating system. Each system has a platform_*.cpp.
namespace tilescope::platform {

bool isTerminal(std::FILE* stream);
/// Whether the user has asked all programs not to colour their output.
bool forbidsColor();
/// Nothing if the user has no home.
std::optional<std::filesystem::path> settingsFile();
/// Where screenshots go until the user chooses a folder.
std::filesystem::path picturesFolder();
/// Where fonts are installed, the user's own first.
std::vector<std::filesystem::path> fontFolders();
/// Empty if it cannot be told.
std::filesystem::path programFolder();

// These start a program with no shell, and do not wait for it. They throw `Error` with the cause.
void launch(std::vector<std::string> arguments);
/// With whatever the desktop opens such a file or folder with.
void openWithDesktop(const std::filesystem::path& path);

/// Whether it is what git passes for a file that does not exist.
bool isNullDevice(const std::filesystem::path& path);

/// For a name such as /dev/stdout, a stream that writes where the program's own does. Null for any other path.
Stream openInherited(const std::filesystem::path& path);

/// A new file in `folder` that has no name, and so is gone however the program ends. Null where the file system has no
/// such thing.
Stream openUnnamed(const std::filesystem::path& folder);
/// Gives such a file a name that is not taken. Returns false after a failure, whose cause is in `errno`.
bool giveName(std::FILE& unnamed, const std::filesystem::path& path);

} // namespace tilescope::platform
