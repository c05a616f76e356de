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

/// What both readers share: the project being built, and file access that keeps the manifest view up to date and turns
/// every failure into a finding.
class Reading {
public:
    /// `willRead` tells the files other than images that count for the progress.
    Reading(Project& project, Progress& progress, bool (*willRead)(std::string_view path));

    Project& project() { return project_; }
    FindingSink& sink() { return project_.readerFindings; }
    /// The paths below the root, in order.
    std::vector<std::string> files(const std::function<bool(std::string_view path)>& wanted) const;
    Resolver& resolver() { return resolver_; }
    /// Follows the path in `reference` from a folder, and notes who refers to the file. Nothing if there is none.
    std::optional<std::string> resolve(const Field& reference, std::string_view from, FileKind kind,
                                       Lookup lookup = Lookup::FromFolder);
    /// Decodes each image once. Null if it is damaged.
    const Image* image(const std::string& path);
    /// Fills `file.tree` from `file.path`. If that fails, it reports to `file.sink` and returns false.
    bool parse(JsonFile& file, std::span<const BulkRoute> routes = {});
    enum class Parsed { Whole, Broken, NotFinite };
    /// As `parse`, and tells a file that only needs `nonFinite` from a broken one.
    Parsed tryParse(JsonFile& file, std::span<const BulkRoute> routes, const NonFiniteHandler& nonFinite);

    /// Notes what a file is; a broken file stays broken.
    FileRecord& mark(const std::string& path, FileKind kind, FileStatus status = FileStatus::Used);
    FileStatus statusOf(const std::string& path) const;
    /// Marks and reports the images that nothing referred to, and moves the records into the project.
    void finish();

private:
    std::unique_ptr<ByteStream> open(const std::string& path);

    Project& project_;
    Progress& progress_;
    Resolver resolver_;
    std::map<std::string, FileRecord> records_;
    std::map<std::string, const Image*> images_;
    std::uint64_t archiveBytesRead_ = 0;
};

} // namespace tilescope
