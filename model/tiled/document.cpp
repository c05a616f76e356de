#include "model/tiled/document.hpp"

#include "model/tiled/file_roles.hpp"

#include <array>
#include <utility>

namespace tilescope::tiled {

std::unique_ptr<Document> Document::read(Reading& reading, const std::string& path, FileKind kind) {
    auto document = std::make_unique<Document>();
    JsonFile& file = document->file_;
    file.path = path;
    file.typing = Typing::Textual;
    file.sink = &reading.sink();

    const auto take = [&](JsonTree::NodeIndex element) { document->takeCell(element); };
    const std::array<BulkRoute, 2> routes{
        {{{"**", "layers", "*", "data"}, take}, {{"**", "chunks", "*", "data"}, take}}};
    const bool parsed = syntaxOf(path) == Syntax::Xml
                            ? reading.parseXml(file)
                            : reading.parse(file, std::span(routes).first(kind == FileKind::Map ? routes.size() : 0)) &&
                                  (kind == FileKind::Settings || document->root().requireObject());
    FileRecord& record = reading.mark(path, kind, parsed ? FileStatus::Used : FileStatus::Broken);
    if (!parsed)
        return nullptr;
    if (const Field version = document->root()["version"]; version.present())
        record.version = textOf(version.value());
    return document;
}

const Document::Cells& Document::cellsOf(const Field& array) const {
    const auto found = cells_.find(array.index());
    return found == cells_.end() ? noCells_ : found->second;
}

void Document::takeCell(JsonTree::NodeIndex element) {
    const Field value(file_, element);
    Cells& cells = cells_.try_emplace(cells_.end(), value.parent().index())->second;
    const auto gid = value.asUnsigned();
    cells.hasOtherValue = cells.hasOtherValue || !gid || !std::in_range<std::uint32_t>(*gid);
    if (!cells.hasOtherValue)
        cells.gids.push_back(static_cast<std::uint32_t>(*gid));
}

} // namespace tilescope::tiled
