#pragma once

#include "model/files/native_path.hpp"

// What each system does its own way with files. system_files.cpp is the Linux version.

namespace tilescope::system {

/// Whether it is what git passes for a file that does not exist.
bool isNullDevice(const std::filesystem::path& path);

/// For a name such as /dev/stdout, a stream that writes where the program's own does. Null for any other path.
Stream openInherited(const std::filesystem::path& path);

/// A new file in `folder` that has no name, and so is gone however the program ends. Null where the file system has no
/// such thing.
Stream openUnnamed(const std::filesystem::path& folder);
/// Gives such a file a name that is not taken. Returns false after a failure, whose cause is in `errno`.
bool giveName(std::FILE& unnamed, const std::filesystem::path& path);

} // namespace tilescope::system
