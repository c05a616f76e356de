#include "model/tiled/file_roles.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/paths.hpp"

#include <algorithm>
#include <array>

namespace tilescope::tiled {
namespace {

struct Extension {
    std::string_view suffix;
    Syntax syntax;
    Role role;
};

constexpr std::array<Extension, 10> extensions{{{".tmx", Syntax::Xml, Role::Map},
                                                {".tsx", Syntax::Xml, Role::Tileset},
                                                {".tx", Syntax::Xml, Role::Template},
                                                {".xml", Syntax::Xml, Role::None},
                                                {".tmj", Syntax::Json, Role::Map},
                                                {".tsj", Syntax::Json, Role::Tileset},
                                                {".tj", Syntax::Json, Role::Template},
                                                {".world", Syntax::Json, Role::World},
                                                {".tiled-project", Syntax::Json, Role::Project},
                                                {".json", Syntax::Json, Role::None}}};

constexpr std::size_t headBytes = 4096;

const Extension* extensionOf(std::string_view path) {
    const auto* found = std::ranges::find_if(
        extensions, [&](const Extension& extension) { return paths::hasSuffix(path, extension.suffix); });
    return found == extensions.end() ? nullptr : found;
}

/// The name of the first element; empty if the text is no XML.
std::string_view rootElement(std::string_view head) {
    const std::size_t first = head.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    if (first == std::string_view::npos || head[first] != '<')
        return {};
    for (std::size_t at = first; at != std::string_view::npos; at = head.find('<', at + 1)) {
        const std::string_view rest = head.substr(at + 1);
        if (rest.starts_with("!--"))
            at = std::min(head.find("-->", at), head.size());
        else if (!rest.starts_with('?') && !rest.starts_with('!'))
            return rest.substr(0, rest.find_first_of(" \t\r\n/>"));
    }
    return {};
}

Role roleOfXml(Role byName, std::string_view head) {
    const std::string_view root = rootElement(head);
    // Translation memories end in ".tmx" too. Any other such file is a map, if perhaps a broken one.
    if (byName == Role::Map)
        return root == "tmx" ? Role::None : Role::Map;
    if (root == "objecttypes")
        return Role::ObjectTypes;
    if (root == "template" && byName == Role::Template)
        return Role::Template;
    if (head.find("tilewidth") == std::string_view::npos)
        return Role::None;
    return root == "map" ? Role::Map : root == "tileset" ? Role::Tileset : Role::None;
}

Role roleOfJson(std::string text, ByteStream& rest) {
    const auto has = [&](std::string_view key) { return text.find(inQuotes(key)) != std::string::npos; };
    if (has("layers") && (has("compressionlevel") || has("tiledversion") || has("tilelayer") || has("objectgroup")))
        return Role::Map;
    // The keys that tell may come after all the cells, or the layers after a long tileset.
    if ((has("layers") && has("height")) || has("firstgid") || has("nextobjectid") || has("compressionlevel"))
        while (text.size() < limits::fileBytes && !(has("layers") && has("tilewidth"))) {
            const std::string more = readSome(rest, text.size());
            if (more.empty())
                break;
            text += more;
        }
    if (has("layers"))
        return has("tilewidth") ? Role::Map : Role::None;
    if (has("object") && has("template") && has("rotation"))
        return Role::Template;
    return has("tileheight") && (has("tilecount") || has("imagewidth")) && !has("firstgid") ? Role::Tileset
                                                                                            : Role::None;
}

} // namespace

bool isTiledName(std::string_view path) {
    return extensionOf(path) != nullptr;
}

Syntax syntaxOf(std::string_view path) {
    const Extension* extension = extensionOf(path);
    return extension != nullptr ? extension->syntax : Syntax::Xml;
}

Role roleByName(std::string_view path) {
    const Extension* extension = extensionOf(path);
    return extension != nullptr ? extension->role : Role::None;
}

Role roleOf(std::string_view path, const std::function<std::unique_ptr<ByteStream>()>& open) {
    const Role byName = roleByName(path);
    if (!isTiledName(path) || (syntaxOf(path) == Syntax::Json && byName != Role::None && byName != Role::World))
        return byName;
    if (lowercase(paths::nameOf(path)) == "objecttypes.json")
        return Role::ObjectTypes;
    try {
        const std::unique_ptr<ByteStream> stream = open();
        std::string head = readSome(*stream, headBytes);
        if (syntaxOf(path) == Syntax::Xml)
            return roleOfXml(byName, head);
        // Robot simulators keep their worlds in XML.
        if (byName == Role::World)
            return rootElement(head).empty() ? Role::World : Role::None;
        return roleOfJson(std::move(head), *stream);
    } catch (const Error&) {
        return byName; // Reading it will name the cause.
    }
}

} // namespace tilescope::tiled
