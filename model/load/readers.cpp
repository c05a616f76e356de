#include "model/load/readers.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/ldtk/ldtk_reader.hpp"
#include "model/lost/lost_reader.hpp"
#include "model/tiled/tiled_reader.hpp"
#include "model/tilemap/tilemap_reader.hpp"

namespace tilescope {

std::vector<Reader> allReaders() {
    return {lost::reader(), tilemap::reader(), tiled::reader(), ldtk::reader()};
}

Reader fallbackReader() {
    return tilemap::reader();
}

std::optional<Reader> readerFor(const FileSource& source, const FileEntry& entry) {
    std::vector<Reader> readers = allReaders();
    std::erase_if(readers, [&](const Reader& reader) { return !reader.owns(entry.path); });
    if (readers.empty())
        return std::nullopt;
    return readers[indexWhere(readers, [&](const Reader& reader) {
                       return reader.recognises(source, entry);
                   }).value_or(0)];
}

std::string editorNames() {
    std::vector<std::string> names;
    for (const Reader& reader : allReaders())
        names.emplace_back(reader.format.words.editor);
    return join(std::span(names).first(names.size() - 1)) + " or " + names.back();
}

} // namespace tilescope
