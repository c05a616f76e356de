#pragma once

#include "model/tiled/document.hpp"
#include "model/tiled/types.hpp"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace tilescope::tiled {

/// Finds the classes and enums that hold for each file. Maps do not name their project, so places decide.
class TypeLibrary {
public:
    /// `projects` and `objectTypes` are the files of those two roles in the whole tree.
    TypeLibrary(Reading& reading, std::vector<std::string> projects, std::vector<std::string> objectTypes);

    /// Those of the nearest project above the file, or else of the projects that list its folder; and those of the
    /// nearest list of object types.
    const Types& typesFor(const std::string& path);

    /// The folders that a project's file lists, from the root.
    std::vector<std::string> foldersOf(const std::string& project);

private:
    /// Null if it does not parse.
    const Document* documentAt(const std::string& path);
    std::vector<std::string> filesFor(const std::string& path);
    Types read(const std::vector<std::string>& files);

    Reading& reading_;
    std::vector<std::string> projects_, objectTypes_;
    std::map<std::string, std::unique_ptr<Document>> documents_;
    /// By the files that they were read from.
    std::map<std::vector<std::string>, Types> types_;
    /// The file and name of each type that the project lists already.
    std::set<std::pair<std::string, std::string>> listed_;
};

} // namespace tilescope::tiled
