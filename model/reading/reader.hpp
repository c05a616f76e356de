#pragma once

#include "model/files/file_source.hpp"
#include "model/project/format.hpp"
#include "model/reading/reading.hpp"

#include <string_view>

namespace tilescope {

/// All that the rest of the program knows of one format. `model/load/readers.cpp` lists them.
struct Reader {
    Format format;
    ProjectExtent extent = ProjectExtent::OwnFolder;
    /// Whether a file's name suits the format.
    bool (*owns)(std::string_view path) = nullptr;
    /// Whether a file with such a name is of the format, as far as a look at its start can tell.
    bool (*recognises)(const FileSource& source, const FileEntry& entry) = nullptr;
    /// Whether a file with such a name marks its folder as the root of a project.
    bool (*marksRoot)(const FileSource& source, const FileEntry& entry) = nullptr;
    /// The root that a file implies by sitting in a folder of the editor's making.
    std::string_view (*rootOf)(std::string_view path) = nullptr;
    /// A file in the root whose name would suit another format too; empty if there is none.
    std::string_view plainlyNamedFile;
    /// Fills in the project. `openedFile` is loaded even if nothing in the project leads to it.
    void (*read)(Reading& reading, const std::optional<std::string>& openedFile) = nullptr;
};

} // namespace tilescope
