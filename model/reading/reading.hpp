#pragma once

#include "model/json/field.hpp"
#include "model/project/project.hpp"

#include <map>

namespace tilescope {

class ByteStream;
class Progress;

/// A file that a reference led to.
struct Resolved {
    std::string path;
    /// Which of the folders given held it.
    std::size_t folder = 0;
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
    /// The path as the file is really spelled, if it exists.
    std::optional<std::string> find(const std::string& path) const;

    /// Follows the path in `reference` from the first of `folders` that has it.
    std::optional<Resolved> resolve(const Field& reference, std::span<const std::string> folders, FileKind kind);
    /// Decodes each image once. Null if it is damaged.
    const Image* image(const std::string& path);
    /// Fills `file.tree` from `file.path`. If that fails, it reports to `file.sink` and returns false.
    bool parse(JsonFile& file, std::span<const BulkRoute> routes = {});

    /// Notes what a file is; a broken file stays broken.
    FileRecord& mark(const std::string& path, FileKind kind, FileStatus status = FileStatus::Used);
    FileStatus statusOf(const std::string& path) const;
    /// Marks and reports the images that nothing referred to, and moves the records into the project.
    void finish();

private:
    std::unique_ptr<ByteStream> open(const std::string& path);
    bool escapes(const std::string& path) const;

    Project& project_;
    Progress& progress_;
    std::map<std::string, FileRecord> records_;
    std::map<std::string, const Image*> images_;
    std::uint64_t archiveBytesRead_ = 0;
};

} // namespace tilescope
