#pragma once

#include "model/json/field.hpp"
#include "model/reading/reading.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tilescope::tiled {

/// One parsed file, in either syntax.
class Document {
public:
    /// The elements of a JSON array of cells, which are kept out of the tree.
    struct Cells {
        /// Up to the first element that is no gid.
        std::vector<std::uint32_t> gids;
        bool hasOtherValue = false;
    };

    /// Null if the file does not parse, which is reported. Either way the file is noted as being of `kind`.
    static std::unique_ptr<Document> read(Reading& reading, const std::string& path, FileKind kind);

    Field root() const { return Field(file_); }
    const std::string& path() const { return file_.path; }
    const Cells& cellsOf(const Field& array) const;

private:
    void takeCell(JsonTree::NodeIndex element);

    JsonFile file_;
    /// By the node of the array.
    std::map<JsonTree::NodeIndex, Cells> cells_;
    Cells noCells_;
};

} // namespace tilescope::tiled
