#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

// All that is specific to the operating system. platform.cpp is the Linux version.
namespace tilescope::platform {

bool isTerminal(std::FILE* stream);
/// Whether the user has asked all programs not to colour their output.
bool forbidsColor();
/// Nothing if the user has no home.
std::optional<std::filesystem::path> settingsFile();
/// Where screenshots go until the user chooses a folder.
std::filesystem::path picturesFolder();
/// Empty if it cannot be told.
std::filesystem::path programFolder();

} // namespace tilescope::platform
