#include "model/load/readers.hpp"

#include "model/base/text.hpp"
#include "model/lost/lost_reader.hpp"
#include "model/tilemap/tilemap_reader.hpp"

namespace tilescope {

std::vector<const Reader*> allReaders() {
    return {&lost::reader(), &tilemap::reader()};
}

const Reader& readerFor(std::string_view path) {
    const std::vector<const Reader*> readers = allReaders();
    return **std::find_if(readers.begin(), readers.end() - 1, [&](const Reader* reader) { return reader->owns(path); });
}

std::string editorNames() {
    std::vector<std::string> names;
    for (const Reader* reader : allReaders())
        names.emplace_back(reader->format.words.editor);
    return join(names, " or ");
}

} // namespace tilescope
