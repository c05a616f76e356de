#include "model/ldtk/ldtk_reader.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/ldtk/checks.hpp"
#include "model/ldtk/levels.hpp"
#include "model/ldtk/project_files.hpp"
#include "model/ldtk/worlds.hpp"
#include "model/project/item.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

void checkVersion(const Field& version) {
    const std::vector<std::string_view> parts = split(version.asText(), '.');
    const auto partAt = [&](std::size_t index) {
        return index < parts.size() ? parseInteger(parts[index]).value_or(-1) : -1;
    };
    using Version = std::pair<std::int64_t, std::int64_t>;
    if (const Version number{partAt(0), partAt(1)}; number < Version{0, 8} || number > Version{1, 5})
        version.report(Code::VersionUnknown,
                       fmt::format("The project's version is {}; tilescope knows 0.8 to 1.5, and reads it as those",
                                   version.shown()));
}

/// Reads each level as soon as it has been parsed, and then drops it from the tree. So the memory that a project takes
/// is that of its model and one level, however large the file is.
class ProjectReader {
public:
    ProjectReader(Reading& reading, const std::string& path)
        : reading_(reading), file_{path, Typing::Exact, &reading.sink()} {}

    /// False if the file is broken, which is reported.
    bool read() {
        const Field root(file_);
        if (!parse() || !root.requireObject() || !root["defs"].requireObject())
            return false;
        if (!context_) {
            define(root["defs"]);
            // Some tool has put the definitions after the levels, so those went by unread.
            if (!parse())
                return false;
        }
        root["levels"].array();
        reading_.mark(file_.path, FileKind::Manifest).version = root["jsonVersion"].asText();
        checkVersion(root["jsonVersion"]);
        arrangeWorlds(*context_, root);
        checkLevels(*context_);
        checkEntities(*context_, root["toc"]);
        return true;
    }

private:
    bool parse() {
        file_.tree = {};
        std::vector<BulkRoute> routes = bulk_.routes();
        routes.push_back({{"levels"}, [this](JsonTree::NodeIndex level) { take(Field(file_, level), std::nullopt); }});
        routes.push_back({{"worlds", "*", "levels"}, [this](JsonTree::NodeIndex level) {
                              take(Field(file_, level), Field(file_, level).parent().parent().position());
                          }});
        return reading_.parse(file_, routes);
    }

    void define(const Field& defs) { context_.emplace(reading_, defs, paths::folderOf(file_.path), looks_); }

    void take(const Field& level, std::optional<std::size_t> world) {
        // The root cannot be asked for a member until it ends, but the members before this level are whole.
        for (JsonTree::NodeIndex node = 1; !sawLevel_ && node < level.index(); node = file_.tree.nodes[node].end)
            if (const Field member(file_, node);
                member.key() == "defs" && member.isObject() && member.parent().index() == 0 && !context_)
                define(member);
        sawLevel_ = true;
        if (context_)
            readLevel(*context_, level, bulk_, world);
        bulk_.clear();
    }

    Reading& reading_;
    JsonFile file_;
    TileLooks looks_;
    Bulk bulk_{file_, looks_};
    std::optional<Context> context_;
    bool sawLevel_ = false;
};

void readProject(Reading& reading, const std::optional<std::string>& openedFile) {
    Project& project = reading.project();
    const std::string path = chooseProjectFile(*project.tree, openedFile);
    project.name = paths::stemOf(path);
    project.sharesLayers = true;
    if (!ProjectReader(reading, path).read()) {
        reading.mark(path, FileKind::Manifest, FileStatus::Broken);
        project.maps.clear();
        if (openedFile && isLevelFile(*openedFile))
            reading.mark(*openedFile, FileKind::Map, FileStatus::Unlisted);
    } else if (openedFile && isLevelFile(*openedFile) && reading.statusOf(*openedFile) == FileStatus::Ignored) {
        throw Error(fmt::format("is not among the levels of \"{}\"", path));
    }
}

/// An id names a tile only with a tileset, so this takes the first one that the map uses and that has the id.
std::optional<SheetTileRef> tileWithId(const Project& project, std::size_t map, std::uint64_t id) {
    if (map >= project.maps.size() || !std::in_range<int>(id))
        return std::nullopt;
    for (const TileKind& kind : project.maps[map].tileKinds)
        if (const Tileset* tileset = kind.tileset ? &project.tilesets[*kind.tileset] : nullptr;
            tileset != nullptr && std::cmp_less(id, std::int64_t{tileset->grid().x} * tileset->grid().y))
            return SheetTileRef{*kind.tileset, tileset->rectOf(static_cast<std::int64_t>(id))};
    return std::nullopt;
}

} // namespace

Reader reader() {
    return {.format = {.id = "ldtk",
                       .words = {.editor = "LDtk",
                                 .project = "project",
                                 .entity = "entity",
                                 .definition = "entity definition",
                                 .placedEntities = "Placed entities",
                                 .tileNumber = "tile id",
                                 .localTile = "tile",
                                 .ownProperty = "instance",
                                 .idKey = "iid",
                                 .definitionIdKey = "uid"},
                       .tileNumbers = {{},
                                       tileWithId,
                                       [](const Project&, std::size_t, const SheetTileRef&) {
                                           return std::optional<std::uint64_t>();
                                       }},
                       .runtime = Runtime::Various},
            .extent = ProjectExtent::AmongOtherFiles,
            .owns = [](std::string_view path) { return isProjectFile(path) || isLevelFile(path); },
            .recognises = [](const FileSource&, const FileEntry&) { return true; },
            .marksRoot = [](const FileSource&,
                            const FileEntry& entry) { return isProjectFile(entry.path) && !isBackup(entry.path); },
            .rootOf = paths::folderOf,
            .read = readProject};
}

} // namespace tilescope::ldtk
