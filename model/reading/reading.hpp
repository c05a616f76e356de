#pragma once

#include "model/json/field.hpp"
#include "model/project/project.hpp"
#include "model/reading/resolver.hpp"

#include <map>

namespace tilescope {

class Progress;

enum class Lookup {
    FromFolder,
    /// A file that is found only from the project's root is taken too, and reported.
    OrFromRoot
};

/// What lies in a project's folder.
enum class ProjectExtent {
    /// All of the project and nothing else, so no path may lead out.
    Export,
    /// Only the project, though paths may lead out.
    OwnFolder,
    /// Also the rest of a game, so an image that no map uses is no defect.
    AmongOtherFiles
};

/// Names the maps that must be read, given a project in which they may all be deferred.
/// It returns nothing to ask for the whole project.
using MapChoice = std::function<std::optional<std::vector<std::size_t>>(const Project& project)>;

/// What was asked for.
struct Request {
    /// A file or else a folder, relative to the root. A folder keeps the project to what is in it.
    std::optional<std::string> file;
    std::string folder;
    /// Null for all maps. A reader is free to read more.
    MapChoice maps;
};

/// What the readers share: the project being built, and file access that keeps the manifest view up to date and turns
/// every failure into a finding.
class Reading {
public:
    /// `willRead` tells the files other than images that count for the progress.
    Reading(Project& project, Progress& progress, Request request, ProjectExtent extent,
            bool (*willRead)(std::string_view path));

    Project& project() { return project_; }
    FindingSink& sink() { return project_.readerFindings; }
    bool wantsAllMaps() { return !wantedMaps(); }
    /// The first map that is deferred and was asked for, if any is.
    std::optional<std::size_t> nextWantedMap();
    /// The paths below the root, or in the folder that was asked for, in order.
    std::vector<std::string> files(const std::function<bool(std::string_view path)>& wanted) const;
    Resolver& resolver() { return resolver_; }
    /// Follows the path in `reference` from a folder, and notes who refers to the file. Nothing if there is none.
    std::optional<std::string> resolve(const Field& reference, std::string_view from, FileKind kind,
                                       Lookup lookup = Lookup::FromFolder);
    /// Decodes each image once. Null if it is damaged. Its pixels of the colour `clear` become transparent.
    const Image* image(const std::string& path, std::optional<Color> clear = std::nullopt);
    /// The same for a kind of image file that only one editor reads. `decoder` throws as `decodeImage` does.
    using Decoder = Image (*)(std::string_view bytes);
    const Image* image(const std::string& path, Decoder decoder, std::optional<Color> clear = std::nullopt);
    /// The same for an image that is stored inside another file.
    const Image* embeddedImage(const std::string& bytes, const Source& source, std::optional<Color> clear);
    /// As `parse`, for XML.
    bool parseXml(JsonFile& file);
    /// Fills `file.tree` from `file.path`. If that fails, it reports to `file.sink` and returns false.
    bool parse(JsonFile& file, std::span<const BulkRoute> routes = {});
    enum class Parsed { Whole, Broken, NotFinite };
    /// As `parse`, and tells a file that only needs `nonFinite` from a broken one.
    Parsed tryParse(JsonFile& file, std::span<const BulkRoute> routes, const NonFiniteHandler& nonFinite);

    /// Notes what a file is; a broken file stays broken.
    FileRecord& mark(const std::string& path, FileKind kind, FileStatus status = FileStatus::Used);
    FileStatus statusOf(const std::string& path) const;
    /// Marks and reports the images that nothing referred to, sets the start map, and moves the records into the
    /// project.
    void finish();

private:
    std::unique_ptr<ByteStream> open(const std::string& path);

    /// Reports a failure at `source`, and is null then.
    const Image* decode(const std::function<Image()>& make, const Source& source, std::optional<Color> clear);
    /// Starts on the map whose file was opened, or the first of the world that was, or else the first.
    void chooseStart();
    std::optional<std::vector<std::size_t>> wantedMaps();

    Project& project_;
    Progress& progress_;
    Request request_;
    ProjectExtent extent_;
    Resolver resolver_;
    std::map<std::string, FileRecord> records_;
    /// By path and clear colour.
    std::map<std::pair<std::string, std::string>, const Image*> images_;
    std::uint64_t archiveBytesRead_ = 0;
};

} // namespace tilescope
