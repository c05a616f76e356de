#pragma once

#include "model/reading/reader.hpp"

namespace tilescope {

/// Those with the most distinctive file names first. The last also gets what no other owns.
std::vector<const Reader*> allReaders();
/// The first that owns the file, or else the last.
const Reader& readerFor(std::string_view path);

/// "Lost Editor or tilemap-editor"
std::string editorNames();

} // namespace tilescope
