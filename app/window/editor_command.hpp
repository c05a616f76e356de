#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tilescope {

/// The words of `command` with {file} and {line} filled in. The file is added if no word has it, and is never split.
std::vector<std::string> editorArguments(const std::string& command, const std::filesystem::path& file,
                                         std::size_t line);

} // namespace tilescope
