#include "model/lost/lost_reader.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/lost/assumptions.hpp"
#include "model/lost/tile_ids.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

/// One of the manifest's lists of files.
struct Section {
    std::string_view key;
    std::string_view suffix;
    FileKind kind;
    bool (*read)(Context&, const std::string&);
};

std::vector<std::string> filesEndingIn(const Reading& reading, std::string_view suffix) {
    return reading.files([&](std::string_view path) { return paths::hasSuffix(path, suffix); });
}

/// An export into a folder leaves the old manifest behind when the first map is renamed. The current one is named after
/// a map that exists.
std::optional<std::string> chooseManifest(Reading& reading, const std::optional<std::string>& openedFile) {
    std::vector<std::string> manifests = filesEndingIn(reading, ".lostproj");
    std::erase_if(manifests, [](const std::string& path) { return !paths::folderOf(path).empty(); });
    if (manifests.empty())
        return std::nullopt;
    std::string chosen = *std::ranges::max_element(manifests, {}, [&](const std::string& path) {
        return std::pair(path == openedFile,
                         reading.resolver().find(fmt::format("maps/{}.lostmap", paths::stemOf(path))).has_value());
    });
    for (const std::string& other : manifests) {
        if (other == chosen)
            continue;
        reading.mark(other, FileKind::Manifest, FileStatus::Unlisted);
        reading.sink().add({Code::FileUnlisted,
                            {other},
                            fmt::format("An export has one manifest, and \"{}\" was read; delete the other", chosen)});
    }
    return chosen;
}

void readPhysicsLayers(Context& context, const Field& list) {
    std::vector<std::int64_t> defined;
    for (const Field& entry : list.array()) {
        const auto index = entry.requireObject() ? entry["index"].integer() : std::nullopt;
        if (!index)
            continue;
        if (contains(defined, *index))
            entry["index"].report(Code::IdDuplicate,
                                  fmt::format("Two physics layers have the index {}; give one another", *index));
        defined.push_back(*index);
        LayerFilter filter{*index};
        for (const Field& other : entry["collidesWith"].array())
            if (const auto otherIndex = other.integer())
                filter.collidesWith.push_back(*otherIndex);
        context.project.physics.push_back(
            {entry["name"].text(fmt::format("Layer {}", *index)), GroupKind::Layer, filter, entry.source()});
    }
    for (const PhysicsGroup& group : context.project.physics) {
        const std::vector<std::int64_t>& others = std::get<LayerFilter>(group.filter).collidesWith;
        for (std::size_t i = 0; i < others.size(); ++i)
            if (!contains(defined, others[i]))
                context.reading.sink().add({Code::PhysicsLayerUndefined, group.source.child("collidesWith").child(i),
                                            fmt::format("\"{}\" collides with physics layer {}, which is not defined; "
                                                        "define it or remove it from the list",
                                                        group.name, others[i]),
                                            std::to_string(others[i]), group.name});
    }
}

/// Reads the section's files, and returns whether all loaded. Without a list, every file with its suffix is read.
bool readSection(Context& context, const Section& section, const std::optional<Field>& list,
                 const std::optional<std::string>& openedFile) {
    std::vector<std::string> listed;
    bool complete = true;
    if (list) {
        for (const Field& entry : *list) {
            const auto path = context.resolve(entry, section.kind);
            complete = complete && path;
            if (path && !contains(listed, *path))
                listed.push_back(*path);
        }
    }
    for (const std::string& path : filesEndingIn(context.reading, section.suffix)) {
        if (contains(listed, path))
            continue;
        if (list) {
            context.reading.mark(path, section.kind, FileStatus::Unlisted);
            context.reading.sink().add(
                {Code::FileUnlisted,
                 {path},
                 fmt::format("The manifest does not list this {}, so a game never loads it; delete it or export again",
                             nameOf(section.kind))});
        }
        if (!list || path == openedFile)
            listed.push_back(path);
    }
    if (section.kind == FileKind::Tileset)
        context.listedTilesets = std::max(listed.size(), list ? list->size() : 0);
    for (const std::string& path : listed)
        complete = section.read(context, path) && complete;
    return complete;
}

void checkTilesetOrders(Context& context) {
    std::vector<const Tileset*> sorted;
    for (const Tileset& tileset : context.project.tilesets)
        sorted.push_back(&tileset);
    std::ranges::stable_sort(sorted, {}, &Tileset::number);
    // How the editor compares names is not published. Any of the usual ways will do.
    const auto mayPrecede = [](const std::string& a, const std::string& b) {
        const auto [left, right] = std::ranges::mismatch(a, b);
        const auto plain = [](char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; };
        const bool decidedByLetters = right == b.end() || (left != a.end() && plain(*left) && plain(*right));
        return a <= b || lowercase(a) <= lowercase(b) || !decidedByLetters;
    };
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        const Tileset& before = *sorted[i - 1];
        const Tileset& after = *sorted[i];
        Defect defect{.code = Code::TilesetOrder, .source = after.source.child("order"), .subject = before.name};
        if (before.number == after.number) {
            defect.message =
                fmt::format(R"("{}" and "{}" both have order {}, so tile ids cannot tell them apart; export again)",
                            before.name, after.name, after.number);
        } else if (!mayPrecede(before.name, after.name)) {
            defect.message = fmt::format(
                R"("{}" has order {} and "{}" has {}, but orders follow the names; the next export will renumber the tiles)",
                before.name, before.number, after.name, after.number);
            defect.severity = Severity::Warning;
        } else {
            continue;
        }
        context.reading.sink().add(std::move(defect));
    }
}

void readProject(Reading& reading, const std::optional<std::string>& openedFile) {
    Context context{reading, reading.project()};
    const auto path = chooseManifest(reading, openedFile);
    JsonFile manifest = context.file(path.value_or("*.lostproj"));
    if (!path) {
        reading.mark(manifest.path, FileKind::Manifest, FileStatus::Missing);
        reading.sink().add({Code::FileMissing,
                            {manifest.path},
                            "The export has no .lostproj manifest; export the whole project again"});
    }
    context.losses.manifest = !path || !context.parse(manifest, FileKind::Manifest, "2.1");

    std::optional<Field> resources;
    if (!context.losses.manifest) {
        const Field root(manifest);
        context.project.name = root["name"].text("");
        readPhysicsLayers(context, root["physicsLayers"]);
        if (root["resources"].requireObject())
            resources = root["resources"];
    }
    const auto read = [&](const Section& section) {
        return readSection(context, section,
                           resources ? std::optional((*resources)[section.key].array()) : std::nullopt, openedFile);
    };
    readTextures(context);
    context.losses.tilesets = !read({"tilesets", ".lostset", FileKind::Tileset, readTileset});
    checkTilesetOrders(context);
    context.losses.definitions = !read({"entities", ".lostentity", FileKind::Entity, readDefinition});
    read({"maps", ".lostmap", FileKind::Map, readMap});
    settleTintRange(context.project);
}

bool owns(std::string_view path) {
    constexpr std::array suffixes{".lostproj", ".lostmap", ".lostset", ".lostentity", ".lostanim"};
    return std::ranges::any_of(suffixes, [&](const char* suffix) { return paths::hasSuffix(path, suffix); });
}

bool marksRoot(const FileSource& /*source*/, const FileEntry& entry) {
    return paths::hasSuffix(entry.path, ".lostproj");
}

std::string_view rootOf(std::string_view path) {
    return paths::outOf(paths::folderOf(path), {"maps", "tilesets", "entities", "animations"});
}

} // namespace

Reader reader() {
    return {.format = {.id = "lost",
                       .words = {.editor = "Lost Editor",
                                 .project = "export",
                                 .entity = "entity",
                                 .definition = "entity definition",
                                 .placedEntities = "Placed entities",
                                 .tileNumber = "tile id",
                                 .terrain = "Terrain"},
                       .tileNumbers = tileNumbers()},
            .extent = ProjectExtent::Export,
            .owns = owns,
            .recognises = [](const FileSource&, const FileEntry&) { return true; },
            .marksRoot = marksRoot,
            .rootOf = rootOf,
            .plainlyNamedFile = "index.json",
            .read = readProject};
}

} // namespace tilescope::lost
