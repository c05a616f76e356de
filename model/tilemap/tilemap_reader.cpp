#include "model/tilemap/tilemap_reader.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/reading/gids.hpp"
#include "model/tilemap/emitter_settings.hpp"
#include "model/tilemap/runtime_checks.hpp"
#include "model/tilemap/schema.hpp"
#include "model/tilemap/tile_stream.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

/// A kind of file, known by its root keys, or by its name if those are damaged.
struct Recogniser {
    FileKind kind;
    std::array<std::string_view, 2> keys;
    std::string_view suffix;
    /// Null for maps, which also need their streamed tiles.
    void (*read)(Context&, const Field&);
    /// Nothing where the runtime does not read such a file, or puts up with anything.
    std::optional<Schema> schema;
};

/// In the order in which they are read.
constexpr auto recognisers = std::to_array<Recogniser>({
    {FileKind::Collision, {"tileset_name", "tile_size"}, "", readTileShapes, Schema::TileShapes},
    {FileKind::Collision, {"regions", "regions"}, ".object_collision.json", readRegionShapes, Schema::RegionShapes},
    {FileKind::Collision, {"character_name", "clips"}, ".hitbox.json", readHitboxes},
    {FileKind::Animation, {"clips", "clips"}, ".tanim.json", readTileClips},
    {FileKind::Nodes, {"nodes", "nodes"}, ".nodes.json", readNodes, Schema::NodesFile},
    {FileKind::Particles, {"particle_systems", "particle_systems"}, ".particles.json", readParticleLibrary},
    {FileKind::Animation, {"animations", "animations"}, ".anim.json", readSpriteClips, Schema::SpriteClips},
    {FileKind::Collision, {"name", "shape"}, ".collision.json", readCharacter, Schema::Character},
    {FileKind::Map, {"meta", "data"}, "", nullptr, Schema::Map},
});

/// A parsed file. Its findings wait in a sink of its own until it proves to be one of the editor's.
struct Candidate {
    explicit Candidate(std::string path) : file{std::move(path), Typing::Coercing, &findings}, tiles(file) {}

    FindingSink findings;
    JsonFile file;
    TileStream tiles;
    const Recogniser* recogniser = nullptr;
};

bool isEditorOnly(std::string_view path) {
    constexpr std::array<std::string_view, 4> names{"settings.json", "tileset_hierarchy.json", "recents.json",
                                                    "filemanager_prefs.json"};
    return contains(names, lowercase(paths::nameOf(path))) || paths::hasSuffix(path, ".alias.json");
}

const Recogniser* recogniseByName(std::string_view path) {
    const auto index = indexWhere(recognisers, [&](const Recogniser& kind) {
        return !kind.suffix.empty() && paths::hasSuffix(path, kind.suffix);
    });
    if (index)
        return &recognisers[*index];
    return lowercase(paths::nameOf(paths::folderOf(path))) == "maps" ? &recognisers.back() : nullptr;
}

/// A game keeps JSON of its own too, and one common key such as "nodes" does not make that the editor's.
bool resemblesEditorFile(const Recogniser& kind, const Field& root) {
    if (kind.kind == FileKind::Map)
        return root["meta"]["tile_size"].exists() || root["data"]["layers"].exists() || root["data"]["ongrid"].exists();
    const Field content = root[kind.keys[1]];
    if (kind.read == readCharacter)
        return content["type"].exists();
    if (kind.keys[0] != kind.keys[1] || kind.kind == FileKind::Particles)
        return true;
    const Field first = content.size() > 0 ? *content.begin() : content["?"];
    return root["spritesheet_path"].exists() || root["tileset_name"].exists() || first["node_id"].exists() ||
           first["region_rect"].exists() ||
           (first["frames"].size() > 0 &&
            ((*first["frames"].begin())["variant_id"].exists() || (*first["frames"].begin())["variant"].exists()));
}

const Recogniser* recognise(const Field& root, std::string_view path) {
    for (const Recogniser& kind : recognisers)
        if (root[kind.keys[0]].exists() && root[kind.keys[1]].exists() && resemblesEditorFile(kind, root))
            return &kind;
    const Recogniser* named = recogniseByName(path);
    if (named != nullptr && named->read == readCharacter && (root["tiles"].exists() || root["tileset_name"].exists()))
        return &recognisers.front(); // the two share a suffix
    if (named != nullptr && named->kind == FileKind::Map && !root["meta"].exists() && !root["data"]["layers"].exists())
        return nullptr;
    return named;
}

void readSettings(Context& context) {
    const bool hasDataFolder =
        !context.reading.files([](std::string_view path) { return paths::isInside(path, "data"); }).empty();
    context.dataFolder = hasDataFolder ? "data" : "";
    std::string nodes = "nodes";
    if (const auto path = context.reading.resolver().find("settings.json")) {
        JsonFile file{*path, Typing::Coercing, &context.reading.sink()};
        if (!context.reading.parse(file)) {
            context.reading.mark(*path, FileKind::Settings, FileStatus::Broken);
        } else if (const Field root(file); root["data_path"].exists() || root["base_path"].exists()) {
            context.reading.mark(*path, FileKind::Settings);
            context.dataFolder = paths::joined("", paths::withForwardSlashes(root["data_path"].text("data")));
            nodes = paths::withForwardSlashes(root["nodes_path"].text(nodes));
        }
    }
    context.nodesFolder = paths::joined(context.dataFolder, nodes);
}

void reportBom(Context& context, const Candidate& candidate) {
    const bool isMap = candidate.recogniser->kind == FileKind::Map;
    context.report({.code = Code::JsonBom,
                    .source = {candidate.file.path},
                    .message = fmt::format("The file starts with a byte order mark, {}; save it as UTF-8 without one",
                                           isMap ? "so the runtime refuses the map" : "which the runtime may refuse"),
                    .severity = isMap ? Severity::Error : Severity::Warning});
}

/// Whether a file, which need not parse, has the words of a map near its start, in UTF-8 or UTF-16.
template <class Files>
bool resemblesMap(const Files& files, const std::string& path) {
    std::string start;
    try {
        start = readSome(*files.open(path), std::size_t{1} << 16);
    } catch (const Error&) {
        return false;
    }
    std::erase(start, '\0');
    const auto has = [&](std::string_view key) { return start.find(inQuotes(key)) != std::string::npos; };
    return has("ttype") || has("ongrid") || (has("meta") && has("tile_size")) ||
           (has("layers") && has("z_index") && has("tiles"));
}

/// Null unless the file is one of the editor's and parses.
std::unique_ptr<Candidate> parseCandidate(Context& context, const std::string& path, bool wasOpened) {
    auto candidate = std::make_unique<Candidate>(path);
    Reading::Parsed parsed = context.reading.tryParse(candidate->file, candidate->tiles.routes(), nullptr);
    if (parsed == Reading::Parsed::NotFinite) {
        candidate = std::make_unique<Candidate>(path);
        parsed = context.reading.tryParse(candidate->file, candidate->tiles.routes(),
                                          [&](JsonTree::NodeIndex node) { candidate->tiles.takeNonFinite(node); });
    }
    if (parsed == Reading::Parsed::Whole) {
        candidate->recogniser = recognise(Field(candidate->file), path);
        if (candidate->recogniser == nullptr)
            return nullptr;
        context.reading.sink().merge(candidate->findings);
        return candidate;
    }

    const Recogniser* named = recogniseByName(path);
    const JsonTree& begun = candidate->file.tree;
    const bool isMap = (begun.nodes.size() > 1 && begun.view(begun.nodes[1].key) == "meta") ||
                       resemblesMap(*context.project.tree, path);
    if (named != nullptr || isMap || wasOpened ||
        (!context.dataFolder.empty() && paths::isInside(path, context.dataFolder))) {
        const FileKind guessed = isMap ? FileKind::Map : FileKind::Other;
        context.reading.mark(path, named != nullptr ? named->kind : guessed, FileStatus::Broken);
        context.reading.sink().merge(candidate->findings);
        context.lostFiles = true;
    }
    return nullptr;
}

void readProject(Reading& reading, const std::optional<std::string>& openedFile) {
    Context context{reading, reading.project()};
    readSettings(context);

    std::vector<std::string> files =
        reading.files([](std::string_view path) { return paths::hasSuffix(path, ".json") && !isEditorOnly(path); });
    if (openedFile && paths::hasSuffix(*openedFile, ".json") && !isEditorOnly(*openedFile) &&
        !contains(files, *openedFile))
        files.push_back(*openedFile);
    std::vector<std::unique_ptr<Candidate>> candidates;
    for (const std::string& path : files) {
        auto candidate = parseCandidate(context, path, path == openedFile);
        if (candidate && candidate->recogniser->read == readSpriteClips)
            for (const std::string& slug : slugsOfSheet(path))
                context.sheetSlugs.insert(slug);
        if (candidate)
            candidates.push_back(std::move(candidate));
    }

    for (const Recogniser& kind : recognisers) {
        for (const auto& parsed : candidates) {
            Candidate& candidate = *parsed;
            if (candidate.recogniser != &kind)
                continue;
            candidate.file.sink = &reading.sink();
            const Field root(candidate.file);
            const Field version = kind.kind == FileKind::Map ? root["meta"]["version"] : root["version"];
            reading.mark(candidate.file.path, kind.kind).version = version.present() ? textOf(version.value()) : "";
            if (candidate.file.tree.hasBom)
                reportBom(context, candidate);
            if (!root.requireObject())
                continue;
            if (kind.schema)
                checkTypes(root, *kind.schema);
            if (kind.read != nullptr)
                kind.read(context, root);
            else
                readMap(context, root, candidate.tiles);
        }
    }
}

bool owns(std::string_view path) {
    return paths::hasSuffix(path, ".json");
}

/// Other programs write a settings.json too, so its keys decide.
bool marksRoot(const FileSource& source, const FileEntry& entry) {
    if (lowercase(paths::nameOf(entry.path)) != "settings.json" || entry.bytes > 1 << 20)
        return false;
    try {
        JsonFile file;
        parseJson(*source.open(entry.path), file.tree, {});
        const Field settings(file);
        return settings["data_path"].exists() || settings["base_path"].exists() || settings["collision_paths"].exists();
    } catch (const Error&) {
        // Damaged: the folder that the editor makes beside it must vouch for it.
        const std::string data = paths::joined(paths::folderOf(entry.path), "data");
        return std::ranges::any_of(source.entries(),
                                   [&](const FileEntry& other) { return paths::isInside(other.path, data); });
    }
}

std::string_view rootOf(std::string_view path) {
    const std::string_view data =
        paths::outOf(paths::folderOf(path), {"maps", "tilesets", "entities", "animations", "collision", "nodes",
                                             "particles", "character_collision"});
    return paths::outOf(data, {"data"});
}

} // namespace

Reader reader() {
    return {
        .format = {.id = "tilemap-editor",
                   .words = {.editor = "tilemap-editor",
                             .project = "project",
                             .entity = "object",
                             .definition = "object type",
                             .placedEntities = "Objects",
                             .tileNumber = "gid",
                             .localTile = "variant",
                             .terrain = "Autotile"},
                   .tileNumbers = {{}, tileWithGid, gidOfTile},
                   .runtime = Runtime::TilemapParser,
                   .emitters = {settingsJson, emitterFrom},
                   .check = checkRuntimeLayers},
        .extent = ProjectExtent::OwnFolder,
        .owns = owns,
        .recognises = [](const FileSource& source, const FileEntry& entry) { return resemblesMap(source, entry.path); },
        .marksRoot = marksRoot,
        .rootOf = rootOf,
        .read = readProject};
}

} // namespace tilescope::tilemap
