#pragma once

#include "model/reading/reader.hpp"

namespace tilescope {

/// Where a folder has files of several formats, the first counts.
std::vector<Reader> allReaders();
/// The first that knows the file by its name and its start; or else the first that its name suits.
std::optional<Reader> readerFor(const FileSource& source, const FileEntry& entry);
/// For files that no reader knows, which may yet be the broken remains of a project.
Reader fallbackReader();
/// "Lost Editor, tilemap-editor or Tiled"
std::string editorNames();

} // namespace tilescope
