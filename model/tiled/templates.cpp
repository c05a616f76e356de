#include "model/tiled/templates.hpp"

#include "model/files/paths.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"

namespace tilescope::tiled {
namespace {

std::optional<Template> readTemplate(Context& context, const std::string& path) {
    const auto document = Document::read(context.reading, path, FileKind::Template);
    if (!document || !document->root()["object"].requireObject())
        return std::nullopt;
    const Field object = document->root()["object"];
    const Field tileset = document->root()["tileset"];
    Template result{.object = readObjectData(object),
                    .properties = std::make_shared<const Properties>(
                        PropertyReader(context.types.typesFor(path), context.reading.sink()).of(object)),
                    .firstGid = tileset["firstgid"].integer(naturals, 1)};
    if (result.object.kind == FigureKind::Tile && !isBuiltIn(tileset["source"].asText()))
        result.tileset =
            context.reading.resolve(tileset["source"], paths::folderOf(path), FileKind::Tileset).value_or("");
    return result;
}

} // namespace

const Template* templateAt(Context& context, const std::string& path) {
    const auto [entry, isNew] = context.templates.try_emplace(path);
    if (isNew)
        entry->second = readTemplate(context, path);
    return entry->second ? &*entry->second : nullptr;
}

const Template* templateOf(Context& context, const Field& object) {
    const Field link = object["template"];
    if (link.text("").empty())
        return nullptr;
    const auto path = context.reading.resolve(link, paths::folderOf(link.source().file), FileKind::Template);
    return path ? templateAt(context, *path) : nullptr;
}

} // namespace tilescope::tiled
